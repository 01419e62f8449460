import { useRef, useState } from 'preact/hooks';
import { Button } from './button';

/** Text to take elsewhere, with a button that copies it. */
export function CopyBox({ label, text, rows = 3 }: { label: string; text: string; rows?: number }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ of: string; copied: boolean }>();

  async function copy() {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ of: text, copied: true });
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP and frames have no other way.
      setOutcome({ of: text, copied: document.execCommand('copy') });
    }
  }

  return (
    <div class="stack">
      <textarea ref={box} class="copy" aria-label={label} rows={rows} value={text} readOnly />
      <div class="row">
        <Button look="primary" onClick={() => void copy()}>
          Copy
        </Button>
        <span class="hint" role="status">
          {outcome?.of === text && (outcome.copied ? 'Copied.' : 'It is selected: copy it by hand.')}
        </span>
      </div>
    </div>
  );
}
