import { useEffect, useRef } from 'preact/hooks';
import { useWide } from '../../browser/window';
import { usePlace } from '../../table/memory';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card, Pips, Secret } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { Switcher } from '../../ui/switcher';
import { Deadline } from '../../ui/time';
import { FightTools } from '../gm/fight-tools';
import { type Fight, type Fighter, nameOf } from '../scene';
import { FIGHT_ACTIONS } from '../terms';
import { Board } from './board';
import { DeclareForm } from './declare-form';
import { RevealedRound } from './round';

/** The form for each fighter whom the viewer is awaited for, one at a time. */
function YourMove({ fight, fighters }: { fight: Fight; fighters: Fighter[] }) {
  const [chosenId, setChosenId] = usePlace('declaring', '');
  const options = fighters.map((one) => ({ value: one.character.id, label: nameOf(one) }));
  const chosen = options.find(({ value }) => value === chosenId) ?? options[0];
  if (!chosen) return null;
  const fighter = fighters[0]?.character;
  return (
    <Card tone="now" title={`Round ${fight.round}: your move`}>
      {options.length === 1 && fighter && (
        <p class="row mover">
          <b>{chosen.label}</b>
          <Pips label="Health" value={fighter.health} max={fighter.maxHealth} />
        </p>
      )}
      <Switcher label="Fighters" options={options} value={chosen.value} onChange={setChosenId} />
      <DeclareForm key={`${chosen.value}:${fight.round}`} fight={fight} characterId={chosen.value} />
    </Card>
  );
}

function Sealed({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const { character, declaration } = fighter;
  if (!declaration) return null;
  const target = fight.combatants.find((one) => one.character.id === declaration.targetId);
  return (
    <div class="row panel sealed">
      <span class="grow">
        <Secret>Sealed</Secret> {nameOf(fighter)}: <b>{FIGHT_ACTIONS[declaration.action]}</b>{' '}
        {target && `→ ${nameOf(target)}`} {declaration.note && <i class="prose">“{declaration.note}”</i>}
      </span>
      <DialogButton
        id={`redeclare:${character.id}`}
        look="quiet"
        label="Change"
        title={`${nameOf(fighter)} instead…`}
      >
        <DeclareForm fight={fight} characterId={character.id} />
      </DialogButton>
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
      {fight.combatants.map((fighter) => (
        <Sealed key={fighter.character.id} fight={fight} fighter={fighter} />
      ))}
      <Board fight={fight} />
    </Card>
  );
}

export function FightView({ fight }: { fight: Fight }) {
  const { myWaits, isGm } = useTable();
  const wide = useWide();
  const { lastRound, round } = fight;
  const awaited = fight.combatants.filter(({ character }) =>
    myWaits.some((wait) => wait.mutation === 'centuryActionDeclare' && wait.character?.id === character.id),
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
  const revealed = lastRound && <RevealedRound round={lastRound} onward={onward} />;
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
