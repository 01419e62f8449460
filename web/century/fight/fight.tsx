import { usePlace } from '../../table/memory';
import { useTable } from '../../table/table';
import { Card, Secret } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { Switcher } from '../../ui/switcher';
import { Deadline } from '../../ui/time';
import { FightTools } from '../gm/fight-tools';
import type { Fight, Fighter } from '../scene';
import { FIGHT_ACTIONS } from '../terms';
import { Board } from './board';
import { DeclareForm } from './declare-form';
import { RevealedRound } from './round';

/** The form for each fighter whom the viewer is awaited for, one at a time. */
function YourMove({ fight, fighters }: { fight: Fight; fighters: Fighter['character'][] }) {
  const [chosenId, setChosenId] = usePlace('declaring', '');
  const fighter = fighters.find(({ id }) => id === chosenId) ?? fighters[0];
  if (!fighter) return null;
  return (
    <Card tone="now" title={`Round ${fight.round}: what does ${fighter.name} do?`}>
      <Switcher
        label="Fighters"
        options={fighters.map(({ id, name }) => ({ value: id, label: name }))}
        value={fighter.id}
        onChange={setChosenId}
      />
      <DeclareForm key={`${fighter.id}:${fight.round}`} fight={fight} characterId={fighter.id} />
    </Card>
  );
}

function Sealed({ fight, fighter: { character, declaration } }: { fight: Fight; fighter: Fighter }) {
  if (!declaration) return null;
  const target = fight.combatants.find((one) => one.character.id === declaration.targetId)?.character;
  return (
    <div class="row panel sealed">
      <Secret>Sealed</Secret>
      <span class="grow">
        {character.name}: <b>{FIGHT_ACTIONS[declaration.action]}</b> {target && `→ ${target.name}`}
      </span>
      <DialogButton
        id={`redeclare:${character.id}`}
        look="quiet"
        label="Change"
        title={`${character.name} instead…`}
      >
        <DeclareForm fight={fight} characterId={character.id} />
      </DialogButton>
    </div>
  );
}

export function FightView({ fight }: { fight: Fight }) {
  const { myWaits, isGm } = useTable();
  const awaited = fight.combatants
    .map(({ character }) => character)
    .filter(({ id }) =>
      myWaits.some((wait) => wait.mutation === 'centuryActionDeclare' && wait.character?.id === id),
    );
  return (
    <>
      <Card
        class="fight"
        title={fight.name ?? 'A fight!'}
        aside={
          <span class="hint">
            Round {fight.round} {fight.deadline && <Deadline at={fight.deadline} />}
          </span>
        }
      >
        <Board fight={fight} />
        {fight.combatants.map((fighter) => (
          <Sealed key={fighter.character.id} fight={fight} fighter={fighter} />
        ))}
      </Card>
      <div class="columns wide">
        <YourMove fight={fight} fighters={awaited} />
        {fight.lastRound && <RevealedRound round={fight.lastRound} />}
      </div>
      {isGm && <FightTools fight={fight} />}
    </>
  );
}
