import { useEffect } from 'preact/hooks';
import type { InputOf } from 'rulekeeper/client';
import { randomKey } from '../api/commands';
import { useCommand } from '../api/use-command';
import { tabStorage, useStored } from '../browser/storage';
import { useMemoryKey } from '../table/memory';
import { Button } from '../ui/button';
import { Problems } from '../ui/problems';

/** A line that has left the box. It holds its own hearers, whatever is chosen for the next one. */
export type Line = { typed: string } & (
  { post: InputOf<'narrationPost'> } | { roll: InputOf<'diceRoll'>; caption?: string }
);

type Queued = Line & { id: string };

/** Sends lines one at a time and in order, however fast they are typed. They outlast a reload. */
export function useOutbox() {
  const key = useMemoryKey('outbox');
  const [lines = [], setLines] = useStored<Queued[]>(tabStorage, key);
  // Read afresh, since a line may be added while another is on its way.
  const stored = () => (tabStorage.get(key) ?? []) as Queued[];
  const remove = (line?: Queued) => setLines(stored().filter(({ id }) => id !== line?.id));
  const command = useCommand(undefined, 'outbox');
  const stalled = command.problems.length > 0 || command.unanswered !== undefined;

  function sendFirst() {
    const [first] = stored();
    if (!first) return;
    const onDone = () => remove(first);
    if ('post' in first) command.send('narrationPost', first.post, { onDone });
    else command.send('diceRoll', first.roll, { caption: first.caption, onDone });
  }

  useEffect(() => {
    if (!stalled && !command.busy) sendFirst();
  });

  function dropFirst() {
    remove(lines[0]);
    command.unanswered?.forget();
    command.dismiss();
  }

  const add = (line: Line) => setLines([...stored(), { ...line, id: randomKey() }]);
  return { lines, stalled, command, add, sendFirst, dropFirst };
}

interface Props {
  outbox: ReturnType<typeof useOutbox>;
  /** Puts a line back in the box. Absent while something else is typed there. */
  onEdit?: (line: Line) => void;
}

/** The lines that could not be sent, and the ways on from there. */
export function Unsent({ outbox: { lines, stalled, command, sendFirst, dropFirst }, onEdit }: Props) {
  const [first] = lines;
  if (!first || !stalled) return null;
  const { unanswered, goAhead, problems } = command;
  function edit(line: Line) {
    dropFirst();
    onEdit?.(line);
  }
  return (
    <div class="stack unsent" role="group" aria-label="Not sent yet">
      {lines.map(({ id, typed }) => (
        <p key={id} class="prose">
          {typed}
        </p>
      ))}
      <Problems problems={problems} goAhead={goAhead} />
      <div class="row">
        {!goAhead && <Button onClick={sendFirst}>Try again</Button>}
        {onEdit && !unanswered && <Button onClick={() => edit(first)}>Change it</Button>}
        <Button look="quiet" onClick={dropFirst}>
          Discard it
        </Button>
      </div>
    </div>
  );
}
