import { refTo } from '../../../kernel/campaign/characters';
import { defineCommand } from '../../../kernel/referee/command';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { id, record } from '../../../kernel/input/shapes';
import { SECRET_RULES } from '../content/rules/secrets';
import { itemAudience } from './character';
import { fightersChanged } from './combat/upkeep';
import { checkNotFighting } from './condition';
import { checkRoomForItems, findHolder, findItem } from './items';
import { ItemConcealed, replaceItem, revealItem } from './secret-items';
import { sheetOf } from './sheet';

const about = { field: 'itemId', rule: SECRET_RULES.items };

export const itemReveal = defineCommand({
  name: 'centuryItemReveal',
  by: 'PLAYER',
  input: record({ characterId: id, itemId: id }),
  decide({ characterId, itemId }, scene) {
    const holder = findHolder(scene, characterId);
    const held = holder && findItem(scene, holder, itemId);
    if (!holder || !held) return undefined;
    if (!held.secret) scene.refuse(INVALID_INPUT(`"${held.name}" is no secret.`, about));
    return (turn) => {
      const item = revealItem(turn, holder, held);
      if (item.weapon) fightersChanged(turn, [holder.id]);
      return { item, character: sheetOf(turn.picture, holder.id) };
    };
  },
});

export const itemConceal = defineCommand({
  name: 'centuryItemConceal',
  by: 'PLAYER',
  input: record({ characterId: id, itemId: id }),
  decide({ characterId, itemId }, scene) {
    const holder = findHolder(scene, characterId);
    const held = holder && findItem(scene, holder, itemId);
    if (!holder || !held) return undefined;
    if (held.secret) scene.refuse(INVALID_INPUT(`"${held.name}" is a secret already.`, about));
    else checkRoomForItems(scene, holder, 'itemId', [{ secret: true }]);
    if (held.weapon) checkNotFighting(scene, holder, 'make a secret of a weapon', about.field, about.rule);
    return (turn) => {
      const item = replaceItem(turn, holder.id, { ...held, secret: true });
      turn.emit(ItemConcealed, { character: refTo(holder), item }, itemAudience(item, holder));
      return { item, character: sheetOf(turn.picture, holder.id) };
    };
  },
});
