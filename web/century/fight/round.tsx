import type { ComponentChildren } from 'preact';
import { useSession } from '../../api/session';
import { CommonAction } from '../../gm/common-action';
import { useTable } from '../../table/table';
import { Card, Tag } from '../../ui/card';
import { RollView, rulesOf, Why } from '../../ui/dice';
import { plural } from '../../ui/text';
import type { CenturyEntry } from '../entries';
import type { Fight } from '../scene';
import { FIGHT_ACTIONS } from '../terms';

type Round = NonNullable<Fight['lastRound']>;

function upshotOf({ target, hits, disarms }: Round['turns'][number]['blows'][number]) {
  if (disarms) return `Disarms ${target.name}.`;
  return hits > 0 ? `${plural(hits, 'hit')} to ${target.name}.` : 'A miss.';
}

function Turn({ turn }: { turn: Round['turns'][number] }) {
  const { name, total, insultTotal, action, target, note, source, hitsTaken, blows } = turn;
  const rolls = [turn.roll, turn.insultRoll].filter((roll) => roll !== null);
  return (
    <li class="turn">
      <p>
        <b>{name}</b> <span class="move">{FIGHT_ACTIONS[action]}</span> {target && `→ ${target.name}`}
      </p>
      {note && <p class="prose">“{note}”</p>}
      {rolls.map((roll, index) => (
        <RollView key={index} roll={roll} labelled={roll === turn.insultRoll} />
      ))}
      {/* Of a masked fighter's rolls, the table learns only the totals. */}
      {!turn.roll && total !== null && (
        <p>
          Rolls <b class="total">{total}</b>
        </p>
      )}
      {!turn.insultRoll && insultTotal !== null && (
        <p>
          Insults <b class="total">{insultTotal}</b>
        </p>
      )}
      {blows.map((blow, index) => (
        <p key={index}>
          <b>{upshotOf(blow)}</b> <span class="hint">{blow.explanation}</span>
        </p>
      ))}
      <div class="row">
        {hitsTaken > 0 && <Tag tone="bad">Took {plural(hitsTaken, 'hit')}</Tag>}
        {turn.knockedOut && <Tag tone="bad">Knocked out</Tag>}
        {turn.fled && <Tag>Fled</Tag>}
        {turn.wonInsults && <Tag tone="good">Won the insults</Tag>}
        {source === 'DEFAULT' && <Tag>Did not declare</Tag>}
        <Why rules={[...rulesOf(rolls), ...blows.flatMap(({ rules }) => rules)]} />
      </div>
    </li>
  );
}

/** For a GM who finds that the round was played wrongly, such as without an edge that they meant to give. */
function UndoRound({ fightId, number }: { fightId: string; number: number }) {
  const entries: CenturyEntry[] = useSession().journal.entries.value;
  const revision = entries.findLast(({ roundOf, undone }) => roundOf === fightId && !undone)?.revision;
  if (revision === undefined) return null;
  return (
    <CommonAction
      does="commandUndo"
      about={{ revision }}
      answers={{ revision, keepDeclarations: true }}
      look="quiet"
      label="Undo"
      name={`Undo round ${number}`}
    />
  );
}

/** Everyone's choice in the last round, turned face up. */
export function RevealedRound({
  fightId,
  round,
  onward,
}: {
  fightId: string;
  round: Round;
  onward?: ComponentChildren;
}) {
  const { mine, isGm } = useTable();
  const isMine = ({ characterId }: Round['turns'][number]) =>
    Number(mine.some(({ id }) => id === characterId));
  return (
    <Card
      class="revealed"
      title={`Round ${round.number} revealed`}
      aside={isGm && <UndoRound fightId={fightId} number={round.number} />}
    >
      <ul key={round.number} class="turns live">
        {round.turns
          .toSorted((a, b) => isMine(b) - isMine(a))
          .map((turn) => (
            <Turn key={turn.characterId} turn={turn} />
          ))}
      </ul>
      {onward}
    </Card>
  );
}
