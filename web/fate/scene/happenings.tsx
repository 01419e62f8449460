import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { about, only, OpenAction, useActions } from '../../forms';
import { useTable, type Wait } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { plural } from '../../ui/text';
import { CHECK, type Check, CheckCard, type OfCheck } from './check';
import { EndedChecks, useRecentChecks } from './ended';
import { FIGHT, FightCard } from './fights';
import { Answering, Helping, Improving } from './improving';

const HAPPENINGS = graphql(
  `
    query FateHappenings {
      fateOpenChecks {
        ...Check
      }
      fateFights {
        ...FightOfMany
      }
      fateInvocations {
        aspectTitle
        demand
        stake
        character {
          id
          name
        }
      }
    }
  `,
  [CHECK, FIGHT],
);

type Invocation = ResultOf<typeof HAPPENINGS>['fateInvocations'][number];

/** Whether the character is the viewer's own to play: for a GM, that is any NPC who is not lent. */
function usePlays() {
  const { cast, mine, isGm } = useTable();
  return (id: string) =>
    mine.some((one) => one.id === id) ||
    (isGm && !cast.some((one) => one.id === id && (one.owner ?? one.lentTo)));
}

/** A character's controls: for their player, and for a GM who asks to act in their absence. */
function ForPlayer({
  character: { id, name },
  children,
}: {
  character: { id: string; name: string };
  children: ComponentChildren;
}) {
  const { isGm } = useTable();
  const plays = usePlays();
  const [acting, setActing] = useState(false);
  if (plays(id) || acting) {
    return (
      <>
        {isGm && <h3>{name}</h3>}
        {children}
      </>
    );
  }
  if (!isGm) return null;
  return (
    <div class="row tools">
      <Button onClick={() => setActing(true)}>Act for {name}</Button>
    </div>
  );
}

function InvocationCard({
  invocation: { character, aspectTitle, demand, stake },
}: {
  invocation: Invocation;
}) {
  const actions = useActions(useTable().mayPlay(character.id) ? character.id : undefined);
  const [comply, refuse] = only(actions, 'fateInvocationAnswer');
  const points = plural(stake, 'fate point');
  return (
    <Card tone={usePlays()(character.id) ? 'now' : undefined} title={`${character.name} is tempted`}>
      <p>
        The GM invokes <b>{aspectTitle}</b>:
      </p>
      <p class="demand">“{demand}”</p>
      <ForPlayer character={character}>
        <div class="row">
          <OpenAction look="primary" action={comply} label={`Give in, and earn ${points}`} />
          <OpenAction action={refuse} label={`Resist, and pay ${points}`} />
        </div>
      </ForPlayer>
      <div class="row tools">
        <OpenAction action={only(actions, 'fateInvocationWithdraw')[0]} label="Take it back" />
      </div>
    </Card>
  );
}

/** Those who have rolled, and have yet to stand. */
const undecidedIn = ({ sides, unseen }: Check) => [
  ...sides.filter(({ stands }) => !stands).map(({ character }) => character),
  ...unseen,
];

const partiesTo = ({ challenger, opponent }: Check) =>
  [challenger, opponent].flatMap((party) => party?.id ?? []);

const isAwaitedIn = ({ id }: { id: string }, waits: Wait[]) =>
  waits.some(({ subjectId }) => subjectId === id);

function Controls({ check, all }: OfCheck & { all: Check[] }) {
  const { isGm, mine } = useTable();
  const { id, status, opponent } = check;
  const plays = usePlays();
  const [settle] = about(useActions(isGm ? null : undefined), id);
  // Outside a fight, only a character's latest roll is worth a GM's acting for them.
  const latestOf = (id: string) => all.findLast((one) => undecidedIn(one).some((party) => party.id === id));
  const improvers =
    status === 'OPEN'
      ? undecidedIn(check).filter(({ id }) => check.fightId !== null || latestOf(id) === check)
      : [];
  const ownFirst = improvers.toSorted((a, b) => Number(plays(b.id)) - Number(plays(a.id)));
  return (
    <>
      {status === 'UNANSWERED' && opponent && (
        <ForPlayer character={opponent}>
          <Answering check={check} character={opponent} />
        </ForPlayer>
      )}
      {ownFirst.map((improver) => (
        <ForPlayer key={improver.id} character={improver}>
          <Improving check={check} character={improver} />
        </ForPlayer>
      ))}
      {mine.map((helper) => (
        <Helping key={helper.id} check={check} character={helper} />
      ))}
      <div class="row tools">
        <OpenAction
          action={settle}
          label={status === 'UNANSWERED' ? 'Call it off' : 'Settle it as it stands'}
        />
      </div>
    </>
  );
}

/** The mutations whose waits are answered on these cards. */
export const AWAITED_HERE = [
  'fateCheckAnswer',
  'fateCheckAccept',
  'fateCheckSettle',
  'fateExchangeRoll',
  'fateInvocationAnswer',
];

/** The dice that are on the table, and the GM's invocations. What awaits the viewer comes first. */
export function Happenings() {
  const { myWaits } = useTable();
  const plays = usePlays();
  const [latest] = useRecentChecks();
  const { data } = useQuery(HAPPENINGS, {});
  if (!data) return null;
  const open = data.fateOpenChecks;
  // A lone roll stays open until its maker's next. Others care about it only while it is the latest.
  const shown = open.filter(
    (check) => check.opponent !== null || check.id === latest?.id || partiesTo(check).some(plays),
  );
  const groups = [...new Set(shown.map(({ id, groupId }) => groupId ?? id))].reverse();
  const cards = [
    ...data.fateInvocations.map((invocation) => ({
      urgent: plays(invocation.character.id),
      card: <InvocationCard key={invocation.character.id} invocation={invocation} />,
    })),
    ...groups.map((key) => {
      const checks = shown
        .filter(({ id, groupId }) => (groupId ?? id) === key)
        .sort((a, b) => Number(plays(b.challenger?.id ?? '')) - Number(plays(a.challenger?.id ?? '')));
      const urgent = checks.some((check) => isAwaitedIn(check, myWaits));
      const card = (
        <CheckCard key={key} checks={checks} urgent={urgent}>
          {(check) => <Controls check={check} all={open} />}
        </CheckCard>
      );
      return { urgent, card };
    }),
    ...data.fateFights.map((fight) => ({
      urgent: isAwaitedIn(fight, myWaits),
      card: <FightCard key={fight.id} fight={fight} urgent={isAwaitedIn(fight, myWaits)} />,
    })),
  ];
  return (
    <>
      {cards.toSorted((a, b) => Number(b.urgent) - Number(a.urgent)).map(({ card }) => card)}
      <EndedChecks open={open} brief={cards.length > 0 || myWaits.length > 0} />
    </>
  );
}
