import { about, ActionButtons, type Listed, only, OpenAction, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { Card } from '../../ui/card';
import { State } from '../fight/board';
import { useDeclaring } from '../fight/declaring';
import { type Fight, type Fighter, nameOf } from '../scene';

const FOR_ONE_FIGHTER = ['centurySituationSet', 'centuryAutopilotSet', 'centuryEncounterLeave'];

function FighterTools({ fight, fighter, actions }: { fight: Fight; fighter: Fighter; actions: Listed[] }) {
  const { characterId, character } = fighter;
  const name = nameOf(fighter);
  const [situation, autopilot, leave] = FOR_ONE_FIGHTER.map((each) => only(actions, each)[0]);
  const characterIds = [characterId];
  return (
    <li>
      <span class="grow">
        <b>{name}</b> <State fighter={fighter} over={false} />
      </span>
      <span class="row">
        <OpenAction
          look="quiet"
          action={useDeclaring(fight, fighter)}
          label="Declare"
          name={`Declare for ${name}`}
        />
        <OpenAction
          look="quiet"
          action={situation}
          label="Edge"
          name={`Edge for ${name}`}
          answers={{ characterIds }}
        />
        {character?.npc && (
          <OpenAction
            look="quiet"
            action={autopilot}
            label={fighter.autopilot ? 'Take the reins' : 'Autopilot'}
            answers={{ characterIds, autopilot: !fighter.autopilot }}
            instant
          />
        )}
        <OpenAction
          look="quiet"
          action={leave}
          label="Take out"
          name={`Take out ${name}`}
          answers={{ characterId }}
        />
      </span>
    </li>
  );
}

export function FightTools({ fight }: { fight: Fight }) {
  const { myWaits } = useTable();
  const actions = about(useActions(null), fight.id);
  const standing = fight.combatants.filter(({ status }) => status === 'STANDING');
  const steered = standing
    .filter(
      ({ characterId, character }) =>
        character?.npc && myWaits.some((wait) => wait.character?.id === characterId),
    )
    .map(({ characterId }) => characterId);
  return (
    <Card tone="gm" title="Run the fight">
      <div class="row">
        <ActionButtons actions={actions.filter(({ name }) => !FOR_ONE_FIGHTER.includes(name))} />
        {steered.length > 1 && (
          <OpenAction
            action={only(actions, 'centuryAutopilotSet')[0]}
            label={`Autopilot for ${steered.length} NPCs`}
            answers={{ characterIds: steered, autopilot: true }}
            instant
          />
        )}
      </div>
      <ul class="lines">
        {standing.map((fighter) => (
          <FighterTools key={fighter.characterId} fight={fight} fighter={fighter} actions={actions} />
        ))}
      </ul>
    </Card>
  );
}
