import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { graphql, type ResultOf } from 'rulekeeper/client';
import { useSession } from '../../api/session';
import { useTab } from '../../table/memory';
import { useTable } from '../../table/table';
import { Card, Secret, Tag } from '../../ui/card';
import { Dice } from '../../ui/dice';
import { classes, signed, words } from '../../ui/text';
import { useRankName } from '../catalog';
import { checkIdOf } from '../entries';

export const CHECK = graphql(`
  fragment Check on FateCheck {
    id
    status
    secret
    exchange
    ageMatters
    difficulty
    outcome
    fightId
    groupId
    challenger {
      id
      name
    }
    opponent {
      id
      name
    }
    unseen {
      id
      name
    }
    sides {
      character {
        id
        name
      }
      skill
      faces
      total
      label
      stands
      dodge
      secret
      modifiers {
        value
        source
      }
    }
    result {
      outcome
      margin
      degree
      wound
    }
  }
`);

export type Check = ResultOf<typeof CHECK>;

export interface OfCheck {
  check: Check;
}

/** The actions that begin a check. */
export const ROLLS = ['fateCheckRoll', 'fateExchangeRoll'];

/** For after a roll: turns to the Play tab, where its dice lie. */
export function useShowDice() {
  const [, setTab] = useTab();
  return () => setTab('play');
}

/** The check that the viewer has rolled in last, since the page opened. */
function useOwnCheckId(): string | undefined {
  const { viewer } = useTable();
  const own = useSession().journal.entries.value.findLast(
    ({ live, actor, type }) =>
      live && actor?.id === viewer.id && /^fate\.check\.(rolled|answered)$/.test(type),
  );
  return own && checkIdOf(own);
}

export function useCheckTitle() {
  const rankName = useRankName();
  return ({ challenger, opponent, difficulty, exchange }: Check) => {
    const against = opponent?.name ?? (difficulty === null ? undefined : rankName(difficulty));
    return against
      ? `${challenger?.name} ${exchange ? 'fights' : 'against'} ${against}`
      : `${challenger?.name} rolls`;
  };
}

export function describeResult({
  status,
  challenger,
  opponent,
  unseen,
  result,
  outcome: told,
  exchange,
}: Check): string | undefined {
  const final = status === 'FINAL';
  if (status === 'UNANSWERED') return `${opponent?.name} has yet to answer.`;
  if (!result && unseen.length > 0) return `Only the GM knows how it ${final ? 'went' : 'is going'}.`;
  if (!result) return told ? `${words(told)}. Only the GM knows by how much.` : undefined;
  const { outcome, margin, degree, wound } = result;
  if (!opponent) return degree ? `Success by ${margin}: ${words(degree)}.` : `Failure by ${-margin}.`;
  if (outcome === 'TIE') return 'A tie.';
  const [winner, loser] = margin > 0 ? [challenger, opponent] : [opponent, challenger];
  const ahead = `${winner?.name} ${final ? 'wins' : 'leads'} by ${Math.abs(margin)}`;
  if (wound)
    return `${ahead}. ${loser?.name} ${final ? 'is' : 'stands to be'} ${words(wound).toLowerCase()}.`;
  return exchange ? `${ahead}, and nobody is wounded.` : `${ahead}.`;
}

function Side({ check, side }: OfCheck & { side: Check['sides'][number] }) {
  const { character, skill, faces, modifiers, total, label, stands, dodge, secret } = side;
  const dice = faces.map((face) => ({ kind: 'FUDGE' as const, face, kept: true }));
  return (
    <li class="panel">
      <div class="row">
        <b class="grow">
          {character.name} {dodge ? 'dodges with' : 'rolls'} {skill}
        </b>
        {stands && check.status !== 'FINAL' && <Tag>Stands</Tag>}
      </div>
      {/* A new key makes the dice tumble again. */}
      <div key={faces.join()} class="row throw live">
        <Dice roll={{ dice, text: `Dice: ${faces.join(', ')}` }} />
        <b class="rung">
          {label} <small>{signed(total)}</small>
        </b>
      </div>
      <div class="row">
        <p class="hint grow">
          {modifiers.map(({ value, source }) => `${signed(value)} ${source}`).join(' · ')}
        </p>
        {secret && !check.secret && <Secret>Unseen by the table</Secret>}
      </div>
    </li>
  );
}

/** The dice of one party to a check, or their backs. Nothing, if they have yet to roll. */
function Throw({ check, party }: OfCheck & { party: { id: string; name: string } | null }) {
  const side = check.sides.find(({ character }) => character.id === party?.id);
  if (side) return <Side check={check} side={side} />;
  if (!party || !check.unseen.some(({ id }) => id === party.id)) return null;
  return (
    <li class="panel">
      <b>{party.name} rolls behind the screen</b>
      <span class="covered-dice" aria-hidden="true">
        <i>?</i>
        <i>?</i>
        <i>?</i>
        <i>?</i>
      </span>
    </li>
  );
}

interface CardProps {
  /** One check, or several that face one roll of their opponent's. */
  checks: Check[];
  urgent?: boolean;
  /** What the viewer can do about each. */
  children?: (check: Check) => ComponentChildren;
}

/** The dice as they lie. */
export function CheckCard({ checks, urgent, children }: CardProps) {
  const titleOf = useCheckTitle();
  const top = useRef<HTMLDivElement>(null);
  const ownId = useOwnCheckId();
  const own = checks.some(({ id }) => id === ownId);
  useLayoutEffect(() => {
    if (own && !document.activeElement?.matches('textarea')) top.current?.focus();
  }, [own]);

  const [first, another] = checks;
  if (!first) return null;
  const title = another ? `${checks.length} against ${first.opponent?.name}` : titleOf(first);
  return (
    <div ref={top} class="check" tabIndex={-1}>
      <Card tone={urgent ? 'now' : undefined} title={title} aside={first.secret && <Secret>Secret</Secret>}>
        {another && (
          <ul>
            <Throw check={first} party={first.opponent} />
          </ul>
        )}
        {checks.map((check) => (
          <div key={check.id} class="stack">
            <ul class="columns">
              <Throw check={check} party={check.challenger} />
              {!another && <Throw check={check} party={check.opponent} />}
            </ul>
            <p
              class={classes(
                'verdict',
                !check.opponent && check.outcome && (check.outcome === 'SUCCESS' ? 'good' : 'bad'),
              )}
              role="status"
            >
              {describeResult(check)}
            </p>
            {children?.(check)}
          </div>
        ))}
      </Card>
    </div>
  );
}
