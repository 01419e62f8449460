import type { Entry } from '../api/journal';
import { useSession } from '../api/session';
import { useStore } from '../api/store';
import { useTable } from '../table/table';
import { CommandButton } from '../ui/button';
import { Secret, Tag } from '../ui/card';
import { RollView, rulesOf, Why } from '../ui/dice';
import { classes, list } from '../ui/text';
import { clockTime } from '../ui/time';

/** The dice are drawn beside the words, which need only give each total. */
export const linesOf = ({ lines, rolls }: Entry) =>
  lines.map((line) => rolls.reduce((words, { text, total }) => words.replace(text, String(total)), line));

function Words({ entry }: { entry: Entry }) {
  const [outcome, ...details] = linesOf(entry);
  if (entry.__typename === 'EpisodeBeganEvent') return <h2 class="episode">{outcome}</h2>;
  if (entry.__typename === 'NarrationPostedEvent') {
    const { speakerName = '', speaker, text = '', whisperedTo } = entry;
    const hearers = whisperedTo?.map(({ name }) => name);
    return (
      <>
        <p class="speaker">
          {hearers ? `${speakerName} whispers to ${list(hearers) || 'the GM'}` : speakerName}
        </p>
        <p class="prose">{speaker ? `“${text}”` : text}</p>
      </>
    );
  }
  return (
    <>
      <p class="outcome">{outcome}</p>
      {details.map((line, index) => (
        <p key={index} class="detail">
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
  const { entries } = useStore(useSession().journal);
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
  const outcome = entry.outcome ?? entry.con?.check.outcome;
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
      {captioned && caption && <p class="caption">{caption}</p>}
      <Words entry={entry} />
      {rolls.map((roll, index) => (
        <RollView key={index} roll={roll} labelled={rolls.length > 1} />
      ))}
      <div class="row">
        {outcome && STAMPS[outcome]}
        {undone && <Tag>Undone</Tag>}
        {onBehalfOf && <Tag>GM, for {onBehalfOf.name}</Tag>}
        {isGm && secret && !undone && rolls.length > 0 && <RevealButton eventId={entry.id} />}
        <Why rules={rulesOf(rolls)} />
      </div>
    </article>
  );
}

/** What a command did, to show beside its button. Pass the `events` that `onDone` is given. */
export function Results({ events }: { events: readonly { id: string; summary: string }[] }) {
  const { entries } = useStore(useSession().journal);
  return (
    <div class="results" role="status">
      {events.map(({ id, summary }) => {
        const entry = entries.find((one) => one.id === id);
        return entry ? <EntryView key={id} entry={entry} /> : <p key={id}>{summary}</p>;
      })}
    </div>
  );
}
