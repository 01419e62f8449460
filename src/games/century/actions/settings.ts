import { plainChoices } from '../../../kernel/forms/choices';
import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { type Command } from '../../../kernel/referee/command';
import { type Picture } from '../../../kernel/secrets/picture';
import { dollars } from '../../../kernel/text/phrases';
import { ERA_KEYS, ERAS } from '../content/eras';
import { NAMED_TYPES } from '../content/types';
import { allTypes, ownTiersOf, ownTypesOf, secretTypeKeys } from '../services/catalog';
import { tierDefine, tierRemove, typeDefine, typeRemove } from '../services/homebrew';
import { houseRulesSet } from '../services/house-rule-commands';
import { houseRulesOf } from '../services/house-rules';
import { type GivenTo } from '../services/inputs';
import { findNamed } from '../services/matching';
import { askWeapon, knackSuggestions } from './questions';

// House rules, and the campaign's own types and prices.

const group = 'House rules';

const setHouseRules = (picture: Picture) =>
  offer(houseRulesSet, {
    label: 'Change the house rules',
    group,
    ask(form) {
      const rules = houseRulesOf(picture);
      const either = (label: (value: number) => string, ...values: number[]) =>
        values.map((value) => ({ value, label: label(value) }));
      form.ask('knackBonus', { default: rules.knackBonus, required: true });
      form.ask('extraHit', { default: rules.extraHit, required: true });
      form.ask('suitMinimumCents', {
        choices: either(dollars, 500, 600),
        default: rules.suitMinimumCents,
        required: true,
      });
      form.ask('wakeWithHealth', {
        choices: either(String, 0, 1),
        default: rules.wakeWithHealth,
        required: true,
      });
      for (const key of ['playersRollChases', 'playersEnterEras', 'gmAllowsPurchases'] as const)
        form.ask(key, { default: rules[key] });
      form.submitAs('Save the house rules');
    },
  });

function askKits(form: Form<GivenTo<typeof typeDefine>>, seenBy: string, wealthy: boolean): void {
  form.each('kits', { defaults: [{ key: 'Usual' }] }, (kit) => {
    kit.ask('key', { seenBy, advanced: true, hint: 'A name for one choice of what they start with.' });
    if (!wealthy) kit.ask('cashCents');
    kit.each('items', {}, (item) => {
      item.ask('name', { label: 'Belonging', seenBy });
      const weapon = askWeapon(item);
      if (weapon) item.set('weapon', weapon);
    });
  });
}

const defineType = (picture: Picture) =>
  offer(typeDefine, {
    label: 'New type',
    group,
    hint: 'One that a later era names, or your own. Giving the name of one of yours replaces it.',
    ask(form) {
      const own = ownTypesOf(picture);
      const seenBy =
        'The GM, whoever can read a sheet that has the type, and everyone if players can pick it';
      const undefinedYet = NAMED_TYPES.filter(({ key }) => !own.some(({ type }) => type.key === key));
      const name = form.ask('name', {
        seenBy,
        suggestions: plainChoices(undefinedYet.map((type) => type.name)),
      });
      const replaced =
        name === null
          ? undefined
          : findNamed(
              own.map(({ type }) => type),
              name,
            );
      const secrets = secretTypeKeys(picture);
      const open = form.ask('open', {
        default: !!replaced && !secrets.includes(replaced.key),
        hint: 'Otherwise it is your secret, for a villain.',
      });
      form.ask('description', { seenBy });
      form.ask('knacks', { seenBy, suggestions: knackSuggestions() });
      form.plainly('combatKnacks', 'lucky', 'homeless');
      askKits(form, seenBy, form.ask('wealthy') ?? false);
      form.ask('era', { choices: ERA_KEYS.map((key) => ({ value: key, label: ERAS[key].name })) });
      const origins = allTypes(own).filter(
        ({ key }) => key !== replaced?.key && !(open && secrets.includes(key)),
      );
      const choices = origins.map((type) => ({ value: type.key, label: type.name }));
      form.ask('advancesFrom', { choices });
      form.ask('evolvesFrom', { choices });
      form.submitAs('Add the type');
    },
  });

function removal(
  command: Command<{ key: string }>,
  label: string,
  own: readonly { key: string; name: string }[],
): Offer[] {
  const choices = own.map(({ key, name }) => ({ value: key, label: name }));
  return own.length === 0
    ? []
    : [offer(command, { label, group, ask: (form) => void form.ask('key', { choices }) })];
}

export const settingsActions = (picture: Picture): Offer[] => [
  setHouseRules(picture),
  defineType(picture),
  ...removal(
    typeRemove,
    'Remove a type',
    ownTypesOf(picture).map(({ type }) => type),
  ),
  offer(tierDefine, {
    label: 'New price',
    group,
    hint: 'A level of price besides Meal and Suit. The Insightful roll picks one of its three costs.',
  }),
  ...removal(tierRemove, 'Remove a price', ownTiersOf(picture)),
];
