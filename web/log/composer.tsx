import { useRef } from 'preact/hooks';
import { useTable } from '../table/table';
import { Button } from '../ui/button';
import { ChooseMany } from '../ui/choices';
import { DialogButton } from '../ui/dialog';
import { optionsOf, Select } from '../ui/fields';
import { useForm } from '../ui/form';
import { Icon } from '../ui/icon';
import { Problems } from '../ui/problems';
import { list } from '../ui/text';
import { FreeRoll } from './free-roll';

/** Narration, speech in character, and whispers. */
export function Composer() {
  const { playable, seats, viewer, isGm } = useTable();
  const form = useForm(
    'narration',
    { text: '', characterId: '', seatIds: [] as string[] },
    { keepDraft: true },
  );
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, characterId, seatIds } = form.values;
  const speaker = playable.find(({ id }) => id === characterId);
  const others = seats.filter(({ id }) => id !== viewer.id);
  const hearers = list(others.filter(({ id }) => seatIds.includes(id)).map(({ name }) => name));
  const whisper = seatIds.length > 0;
  const voice = speaker?.name ?? (isGm ? 'the narrator' : 'yourself');

  function send() {
    if (!text.trim()) return;
    const input = { text, characterId: speaker?.id, seatIds: whisper ? seatIds : undefined };
    // The next line may already be half typed when the answer comes.
    const onDone = () => form.set({ text: box.current?.value.replace(text, '').trimStart() ?? '' });
    form.send('narrationPost', input, { onDone });
  }

  return (
    <div class={whisper ? 'composer hushed' : 'composer'}>
      <details class="more">
        <summary>{`As ${voice}, ${whisper ? `whispering to ${hearers}` : 'to everyone'}`}</summary>
        <div class="stack">
          <Select
            field={form.field('characterId')}
            label="Speak as"
            blank={isGm ? 'The narrator' : 'Yourself'}
            options={optionsOf(playable)}
          />
          <ChooseMany
            field={form.field('seatIds')}
            label="Whisper to"
            hint="The GM hears every whisper."
            options={optionsOf(others)}
          />
        </div>
      </details>
      <Problems {...form} />
      <div class="composer-line">
        <DialogButton id="free-roll" label={<Icon name="die" />} name="Roll any dice" title="Roll any dice">
          <FreeRoll />
        </DialogButton>
        <textarea
          ref={box}
          aria-label="What you say"
          placeholder={whisper ? 'Whisper…' : 'Say something…'}
          rows={1}
          value={text}
          onInput={({ currentTarget }) => form.set({ text: currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            send();
          }}
        />
        <Button look="primary" busy={form.busy} onClick={send}>
          {whisper ? 'Whisper' : 'Say'}
        </Button>
      </div>
    </div>
  );
}
