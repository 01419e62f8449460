import { useEffect, useRef } from 'preact/hooks';
import { useWide } from '../../browser/window';
import { ActionForm, OpenAction } from '../../forms';
import { usePlace } from '../../table/memory';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card, Pips, Secret } from '../../ui/card';
import { Switcher } from '../../ui/switcher';
import { Deadline } from '../../ui/time';
import { FightTools } from '../gm/fight-tools';
import { type Fight, type Fighter, nameOf } from '../scene';
import { FIGHT_ACTIONS } from '../terms';
import { Board } from './board';
import { useDeclaring } from './declaring';
import { RevealedRound } from './round';

function Declaration({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const action = useDeclaring(fight, fighter);
  return action && <ActionForm actionKey={action.key} keepsChoices />;
}

/** The form for each fighter whom the viewer is awaited for, one at a time. */
function YourMove({ fight, fighters }: { fight: Fight; fighters: Fighter[] }) {
  const [chosenId, setChosenId] = usePlace(`declaring:${fight.id}`, '');
  const options = fighters.map((one) => ({ value: one.characterId, label: nameOf(one) }));
  const chosen = fighters.find(({ characterId }) => characterId === chosenId) ?? fighters[0];
  if (!chosen) return null;
  const { character } = chosen;
  return (
    <Card tone="now" title={`Round ${fight.round}: your move`}>
      {options.length === 1 && character && (
        <p class="row mover">
          <b>{nameOf(chosen)}</b>
          <Pips label="Health" value={character.health} max={character.maxHealth} />
        </p>
      )}
      <Switcher label="Fighters" options={options} value={chosen.characterId} onChange={setChosenId} />
      <Declaration fight={fight} fighter={chosen} />
    </Card>
  );
}

function Sealed({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const { declaration } = fighter;
  const change = useDeclaring(fight, fighter);
  if (!declaration) return null;
  const target = fight.combatants.find((one) => one.characterId === declaration.targetId);
  return (
    <div class="row panel sealed">
      <span class="grow">
        <Secret>Sealed</Secret> {nameOf(fighter)}: <b>{FIGHT_ACTIONS[declaration.action]}</b>{' '}
        {target && `→ ${nameOf(target)}`} {declaration.note && <i class="prose">“{declaration.note}”</i>}
      </span>
      <OpenAction look="quiet" action={change} label="Change" title={`${nameOf(fighter)} instead…`} />
    </div>
  );
}

function Standings({ fight }: { fight: Fight }) {
  const round = (
    <span class="hint">
      Round {fight.round} {fight.deadline && <Deadline at={fight.deadline} />}
    </span>
  );
  return (
    <Card class="fight" title={fight.name ?? 'A fight!'} aside={round}>
      {fight.combatants
        .filter(({ declaration }) => declaration)
        .map((fighter) => (
          <Sealed key={fighter.characterId} fight={fight} fighter={fighter} />
        ))}
      <Board fight={fight} />
    </Card>
  );
}

export function FightView({ fight }: { fight: Fight }) {
  const { myWaits, isGm } = useTable();
  const wide = useWide();
  const { lastRound, round } = fight;
  const awaited = fight.combatants.filter(({ characterId }) =>
    myWaits.some((wait) => wait.subjectId === fight.id && wait.character?.id === characterId),
  );
  // A phone has room for one thing, so it shows how the last round went before it asks for the next.
  const [reached, setReached] = usePlace(`round:${fight.id}`, 1);
  const revealing = !wide && awaited.length > 0 && lastRound !== null && reached !== round;
  const moving = awaited.length > 0 && !revealing;

  const top = useRef<HTMLDivElement>(null);
  const involved = fight.combatants.some(({ declaration }) => declaration) || awaited.length > 0;
  useEffect(() => {
    if (involved && !wide) top.current?.scrollIntoView();
  }, [involved, wide, round, moving]);

  const onward = revealing && (
    <div class="row submit">
      <Button look="primary" onClick={() => setReached(round)}>
        On to round {round}
      </Button>
    </div>
  );
  const revealed = lastRound && <RevealedRound fightId={fight.id} round={lastRound} onward={onward} />;
  return (
    <div ref={top} class="stack fight-view">
      {revealing && revealed}
      <div class="columns">
        {moving && <YourMove fight={fight} fighters={awaited} />}
        <Standings fight={fight} />
      </div>
      {wide && revealed}
      {isGm && <FightTools fight={fight} />}
      {!wide && !revealing && revealed}
    </div>
  );
}
