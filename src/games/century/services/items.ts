import { record } from '../../../kernel/input/shapes';
import { defineItemCommands } from '../../../kernel/items/commands';
import { type Scene } from '../../../kernel/referee/scene';
import { type Field } from '../../../kernel/rules/refusals';
import { REFUSALS } from '../content/refusals';
import { MONEY_RULES } from '../content/rules/money';
import { SECRET_RULES } from '../content/rules/secrets';
import { type Gear } from '../content/types';
import { Characters, itemEvents } from './character';
import { refAmongFighters } from './combat/encounter';
import { fightersChanged } from './combat/upkeep';
import { checkNotFighting, faultsIfOut } from './condition';
import { gearShape } from './inputs';
import { viewSheet } from './sheet';

// The kernel's items, with what weapons add to them.

/** The last word says what a thing is, unless a phrase follows: a "pistol with ammo" is a weapon, and "gun oil" is not. */
const NAMED_LIKE_A_WEAPON =
  /\b(pistol|revolver|rifle|(hand|shot)?gun|knife|dagger|sword)\s*($|[,(]|\s(with|and|of|from)\b)/i;
const HARMLESS =
  /\b(toy|water|cap|glue|grease|butter|palette|for|of)\b.*(pistol|revolver|rifle|gun|knife|dagger|sword)/i;

export function warnIfNamedLikeAWeapon(scene: Scene, { name, weapon }: Gear, field: Field): void {
  if (weapon || !NAMED_LIKE_A_WEAPON.test(name) || HARMLESS.test(name)) return;
  const message = `"${name}" will be of no use in a fight unless it is marked as a weapon.`;
  scene.warn(REFUSALS.NOT_A_WEAPON(message, { field, rule: MONEY_RULES.boughtWeapon }));
}

export const itemCommands = defineItemCommands({
  game: 'century',
  characters: Characters,
  events: itemEvents,
  traits: record({ weapon: gearShape.entries.weapon }),
  sheet: viewSheet,
  checkAble: (scene, holder) => scene.refuse(...faultsIfOut(holder, 'characterId')),
  checkRemoving(scene, { weapon }, holder) {
    if (weapon && !scene.byGm)
      checkNotFighting(scene, holder, 'part with a weapon', 'itemId', MONEY_RULES.weaponHandover);
  },
  checkConcealing(scene, { weapon }, holder) {
    if (weapon) checkNotFighting(scene, holder, 'make a secret of a weapon', 'itemId', SECRET_RULES.items);
  },
  checkHandover(scene, { weapon }, holder, recipient) {
    if (!weapon) return;
    checkNotFighting(scene, holder, 'hand over a weapon', 'itemId', MONEY_RULES.weaponHandover);
    checkNotFighting(scene, recipient, 'be handed a weapon', 'recipientId', MONEY_RULES.weaponHandover);
  },
  refOf: refAmongFighters,
  changed(turn, { weapon }, holder) {
    if (weapon) fightersChanged(turn, [holder.id]);
  },
});
