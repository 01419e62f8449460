import type { ComponentChildren } from 'preact';
import type { Entry, Roll } from '../api/journal';
import { useSession } from '../api/session';
import { useGame } from '../table/game';
import { isolated } from '../ui/bidi';
import { Secret, Tag } from '../ui/card';
import { RollView, rulesOf, Why } from '../ui/dice';
import { classes } from '../ui/text';
import { clockTime } from '../ui/time';
import { Words } from './words';

const STAMPS = {
  SUCCESS: <b class="stamp good">Success</b>,
  PARTIAL: <b class="stamp mixed">Partial success</b>,
  FAILURE: <b class="stamp bad">Failure</b>,
};

interface EntryProps {
  entry: Entry;
  /** False for the later events of a command, which all have the same caption and reason. */
  leads?: boolean;
  /** Buttons for its margin. */
  tools?: ComponentChildren;
}

export function EntryView({ entry, leads = true, tools }: EntryProps) {
  const { rolls, secret, undone, struck, edited, caption, reason, onBehalfOf, occurredAt } = entry;
  const { outcomeOf, quietRules } = useGame();
  const outcome = outcomeOf?.(entry);
  const quiet = rolls.filter(({ rule }) => rule && quietRules?.includes(rule.id));
  const drawRolls = (some: Roll[]) =>
    some.map((roll, index) => <RollView key={index} roll={roll} labelled={rolls.length > 1} />);
  return (
    <article
      class={classes(
        'entry',
        entry.bookkeeping && 'bookkeeping',
        secret && 'hushed',
        (undone || struck) && 'undone',
        entry.outOfCharacter && 'table-talk',
        entry.live && 'live',
      )}
    >
      <span class="margin">
        {secret && <Secret>Secret</Secret>}
        {tools && <span class="tools-of-entry">{tools}</span>}
        <time dateTime={occurredAt}>{clockTime(occurredAt)}</time>
      </span>
      {leads && caption && (
        <p class="caption" dir="auto">
          {caption}
        </p>
      )}
      <Words entry={entry} />
      {leads && reason && !entry.summary.includes(reason) && (
        <p class="detail" dir="auto">
          {reason}
        </p>
      )}
      {drawRolls(rolls.filter((roll) => !quiet.includes(roll)))}
      <div class="row">
        {outcome && STAMPS[outcome]}
        {undone && <Tag>Undone</Tag>}
        {struck && !undone && <Tag>Struck</Tag>}
        {edited && !struck && <Tag>Edited</Tag>}
        {onBehalfOf && <Tag>GM, for {isolated(onBehalfOf.name)}</Tag>}
        <Why rules={rulesOf(rolls)}>{drawRolls(quiet)}</Why>
      </div>
    </article>
  );
}

/** What a command did, as it now stands: a roll may have been improved since. Pass its payload's `events`. */
export function Results({ events }: { events: readonly { id: string; summary: string }[] }) {
  const entries = useSession().journal.entries.value;
  const { subjectOf } = useGame();
  function latest(id: string): Entry | undefined {
    const first = entries.find((entry) => entry.id === id);
    const subject = first && subjectOf?.(first);
    const retold = (entry: Entry) => subjectOf?.(entry) === subject && !entry.undone && !entry.bookkeeping;
    return (subject && entries.findLast(retold)) || first;
  }
  const shown = new Map(events.map((event) => [latest(event.id) ?? event.id, event]));
  return (
    <div class="results" role="status">
      {[...shown].map(([entry, { id, summary }]) =>
        typeof entry === 'string' ? <p key={id}>{summary}</p> : <EntryView key={id} entry={entry} />,
      )}
    </div>
  );
}
