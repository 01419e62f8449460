import { graphql, type ResultOf } from 'rulekeeper/client';
import { CharacterAction } from '../../cast/character-action';
import { about, ActionButtons, OpenAction, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { Card, Tag } from '../../ui/card';
import { Deadline } from '../../ui/time';

export const FIGHT = graphql(`
  fragment FightOfMany on FateFight {
    id
    round
    sides {
      name
      fighters {
        character {
          id
          name
        }
        acted
        takenOut
      }
    }
  }
`);

type Fight = ResultOf<typeof FIGHT>;

function Fighter({ fight, fighter }: { fight: Fight; fighter: Fight['sides'][number]['fighters'][number] }) {
  const { isGm, myWaits } = useTable();
  const { character, acted, takenOut } = fighter;
  const own = myWaits.find((wait) => wait.subjectId === fight.id && wait.character?.id === character.id);
  const due = !acted && !takenOut;
  return (
    <li>
      <b class="grow">{character.name}</b>
      {takenOut && <Tag tone="bad">Taken out</Tag>}
      {!takenOut && !own && (acted ? <Tag tone="good">Has acted</Tag> : <Tag tone="mixed">To act</Tag>)}
      {own?.actions.map((action, index) => (
        <OpenAction
          key={action.key}
          action={action}
          look={index === 0 ? 'primary' : undefined}
          title={`${action.label}: ${character.name}`}
        />
      ))}
      {isGm && due && !own && (
        <span class="row tools">
          <CharacterAction character={character} does="fateExchangeRoll" label="Attack" />
          <CharacterAction character={character} does="fateFightPass" label="Pass" />
        </span>
      )}
    </li>
  );
}

/** A fight of many: its sides, and who has yet to act. Each exchange in it has a card of its own. */
export function FightCard({ fight, urgent }: { fight: Fight; urgent: boolean }) {
  const { isGm, waitingOn } = useTable();
  const actions = about(useActions(isGm ? null : undefined), fight.id);
  const deadline = waitingOn.find((wait) => wait.subjectId === fight.id && wait.deadline)?.deadline;
  return (
    <Card
      tone={urgent ? 'now' : undefined}
      title={`The fight: round ${fight.round}`}
      aside={deadline && <Deadline at={deadline} />}
    >
      <div class="columns">
        {fight.sides.map(({ name, fighters }) => (
          <div key={name} class="panel">
            <h3>{name}</h3>
            <ul class="lines fighters">
              {fighters.map((fighter) => (
                <Fighter key={fighter.character.id} fight={fight} fighter={fighter} />
              ))}
            </ul>
          </div>
        ))}
      </div>
      <div class="row tools">
        <ActionButtons actions={actions} />
      </div>
    </Card>
  );
}
