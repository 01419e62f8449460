import type { Entry } from '../api/journal';
import { useSession } from '../api/session';
import { useGame } from '../table/game';
import { useTable } from '../table/table';
import { isolated } from '../ui/bidi';
import { CommandButton } from '../ui/button';
import { Secret, Tag } from '../ui/card';
import { RollView, rulesOf, Why } from '../ui/dice';
import { classes } from '../ui/text';
import { clockTime } from '../ui/time';
import { Speaker } from './speaker';

/** The dice are drawn beside the words, which need only give each total. */
export const linesOf = ({ lines, rolls }: Entry) =>
  lines.map((line) =>
    isolated(rolls.reduce((words, { text, total }) => words.replace(text, String(total)), line)),
  );

function Words({ entry }: { entry: Entry }) {
  const [outcome, ...details] = linesOf(entry);
  if (entry.__typename === 'EpisodeBeganEvent') return <h2 class="episode">{outcome}</h2>;
  if (entry.__typename === 'NarrationPostedEvent') {
    const { speaker, text = '' } = entry;
    return (
      <>
        <p>
          <Speaker entry={entry} />
        </p>
        <p class="prose" dir="auto">
          {speaker ? `“${text}”` : text}
        </p>
      </>
    );
  }
  // After its first line, a note's event gives the note as it was written.
  const quoted = entry.type.startsWith('note.');
  return (
    <>
      <p class="outcome">{outcome}</p>
      {(quoted ? entry.lines.slice(1) : details).map((line, index) => (
        <p key={index} class="detail" dir={quoted ? 'auto' : undefined}>
          {line}
        </p>
      ))}
    </>
  );
}

const STAMPS = {
  SUCCESS: <b class="stamp good">Success</b>,
  PARTIAL: <b class="stamp mixed">Partial success</b>,
  FAILURE: <b class="stamp bad">Failure</b>,
};

function RevealButton({ eventId }: { eventId: string }) {
  const entries = useSession().journal.entries.value;
  if (entries.some(({ revealedId }) => revealedId === eventId)) return null;
  return (
    <CommandButton look="quiet" mutation="rollReveal" input={{ eventId }}>
      Reveal the roll
    </CommandButton>
  );
}

/** One event. `captioned` is false for the later events of a command, which all have the same caption. */
export function EntryView({ entry, captioned = true }: { entry: Entry; captioned?: boolean }) {
  const { isGm } = useTable();
  const { rolls, secret, undone, caption, onBehalfOf, occurredAt } = entry;
  const outcome = useGame().outcomeOf?.(entry);
  return (
    <article
      class={classes(
        'entry',
        entry.bookkeeping && 'bookkeeping',
        secret && 'hushed',
        undone && 'undone',
        entry.live && 'live',
      )}
    >
      <span class="margin">
        {secret && <Secret>Secret</Secret>}
        <time dateTime={occurredAt}>{clockTime(occurredAt)}</time>
      </span>
      {captioned && caption && (
        <p class="caption" dir="auto">
          {caption}
        </p>
      )}
      <Words entry={entry} />
      {rolls.map((roll, index) => (
        <RollView key={index} roll={roll} labelled={rolls.length > 1} />
      ))}
      <div class="row">
        {outcome && STAMPS[outcome]}
        {undone && <Tag>Undone</Tag>}
        {onBehalfOf && <Tag>GM, for {isolated(onBehalfOf.name)}</Tag>}
        {isGm && secret && !undone && rolls.length > 0 && <RevealButton eventId={entry.id} />}
        <Why rules={rulesOf(rolls)} />
      </div>
    </article>
  );
}

/** What a command did, to show beside its button. Pass the `events` that `onDone` is given. */
export function Results({ events }: { events: readonly { id: string; summary: string }[] }) {
  const entries = useSession().journal.entries.value;
  return (
    <div class="results" role="status">
      {events.map(({ id, summary }) => {
        const entry = entries.find((one) => one.id === id);
        return entry ? <EntryView key={id} entry={entry} /> : <p key={id}>{summary}</p>;
      })}
    </div>
  );
}
