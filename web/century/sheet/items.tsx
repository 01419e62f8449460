import { Belongings } from '../../cast/belongings';
import { ActionButtons, only } from '../../forms';
import { Tag } from '../../ui/card';
import { words } from '../../ui/text';
import type { OfCharacter } from './character';

export const ITEM_ACTIONS = [
  'centuryItemTransfer',
  'centuryItemConceal',
  'centuryItemReveal',
  'centuryItemRemove',
];

export const GAINING = 'centuryItemGrant';

export function Items({ character, actions }: OfCharacter) {
  const items = character.items.map(({ weapon, ...item }) => ({
    ...item,
    tag: weapon && <Tag>{words(weapon.range) + (weapon.twoHanded ? ', two-handed' : '')}</Tag>,
  }));
  return (
    <Belongings items={items} actions={actions} names={ITEM_ACTIONS}>
      <div class="row">
        <ActionButtons look="quiet" actions={only(actions, GAINING)} />
      </div>
    </Belongings>
  );
}
