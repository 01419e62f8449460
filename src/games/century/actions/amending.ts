import { type Offer, offer } from '../../../kernel/forms/offer';
import { readersOf } from '../../../kernel/forms/people';
import { itemAudience } from '../../../kernel/items/items';
import { type Picture } from '../../../kernel/secrets/picture';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { toldApart } from '../../../kernel/text/names';
import { KNACKS } from '../content/knacks';
import { characterAmend } from '../services/amend';
import { allTypes, joined, ownTypesOf } from '../services/catalog';
import { gearShape } from '../services/inputs';
import { aboutThem, readersOfSheet, type Viewed } from './people';
import { askFreeStats, askWeapon, knackChoices, typeChoice } from './questions';

const group = 'Character';

const amendSheet = (picture: Picture, character: Viewed) =>
  offer(characterAmend, {
    label: 'Amend the sheet',
    group,
    hint: 'Corrects stats, full health, type, gender or knacks. Cash and wounds have actions of their own.',
    given: aboutThem(character),
    ask(form) {
      const { stats, maxHealth, gender, knacks, combatKnacks } = character;
      askFreeStats(form.part('stats', stats));
      form.ask('maxHealth', { default: maxHealth });
      const others = allTypes(ownTypesOf(picture)).filter(({ key }) => key !== character.type?.key);
      const type = form.ask('type', { choices: others.map(typeChoice) });
      const newGender = form.ask('gender', { default: gender, seenBy: readersOfSheet(picture, character) });
      if (gender !== null && newGender === null) form.set('clearGender', true);
      // A new type brings its own knacks.
      if (type === null) {
        const choices = knackChoices(joined(...knacks, ...KNACKS.map(({ key }) => key)));
        form.set('knacks', form.ask('knacks', { choices, default: knacks }) ?? []);
        form.set('combatKnacks', form.ask('combatKnacks', { default: combatKnacks }) ?? []);
      }
      form.ask('reason');
    },
  });

const amendItem = (picture: Picture, character: Viewed) =>
  offer(characterAmend, {
    name: 'centuryItemAmend',
    label: 'Correct an item',
    group: 'Belongings',
    hint: 'Renames it, or says whether it is a weapon.',
    given: aboutThem(character),
    ask(form) {
      const choices = toldApart(character.items).map(({ id, name }) => ({ value: id, label: name }));
      const itemId = form.choose('itemId', 'Item', { choices, decides: ['items'] });
      const item = character.items.find(({ id }) => id === itemId);
      if (item) {
        const seenBy = readersOf(picture, itemAudience(item, character) ?? sheetAudience(character));
        const name = form.aside('name', gearShape.entries.name, { default: item.name, seenBy });
        const weapon = askWeapon(form, item.weapon);
        form.set('items', [{ itemId, name, weapon, notAWeapon: weapon === null }]);
      }
      form.ask('reason');
    },
  });

export const amendingActions = (picture: Picture, character: Viewed): Offer[] => [
  amendSheet(picture, character),
  ...(character.items.length > 0 ? [amendItem(picture, character)] : []),
];
