import { ActionButton, CommandButton } from '../../ui/button';
import type { Fight } from '../scene';
import { type OfCharacter, openActions } from '../sheet/character';
import { FIGHT_ACTIONS } from '../terms';

/** What a fighter does when their player misses a round. */
export function StandingOrder({ character, fight }: OfCharacter & { fight: Fight }) {
  const order = fight.combatants.find((fighter) => fighter.character.id === character.id)?.standingOrder;
  return (
    <div>
      <h3>If you miss a round: {FIGHT_ACTIONS[order?.action ?? fight.defaultAction]}</h3>
      <div class="row">
        {openActions(character, 'centuryStandingOrderSet').map((action) => (
          <ActionButton key={action.label} look="quiet" name={action.label} action={action}>
            {FIGHT_ACTIONS[action.input.action]}
          </ActionButton>
        ))}
        {order && (
          <CommandButton
            look="quiet"
            mutation="centuryStandingOrderClear"
            input={{ encounterId: fight.id, characterId: character.id }}
          >
            Clear
          </CommandButton>
        )}
      </div>
    </div>
  );
}
