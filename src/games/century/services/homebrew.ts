import { SEEN_BY } from '../../../kernel/forms/people';
import { about } from '../../../kernel/input/described';
import {
  cents,
  commandInput,
  flag,
  inputType,
  list,
  maybe,
  name,
  oneOf,
  or,
  text,
  yesNo,
} from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { gmAnd } from '../../../kernel/secrets/audiences';
import { defineEvent } from '../../../kernel/campaign/journal';
import { findByKey, toKey } from '../../../kernel/text/keys';
import { LIMITS } from '../../../kernel/rules/limits';
import { ended } from '../../../kernel/text/phrases';
import { type Field, INVALID_INPUT, LIMIT_EXCEEDED } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { ERA_KEYS } from '../content/eras';
import { KNACK_HINT } from '../content/explanations';
import { type Tier, TIERS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { ERA_RULES } from '../content/rules/eras';
import { TYPE_SYNONYMS } from '../content/synonyms';
import {
  CHARACTER_TYPES,
  type CharacterType,
  characterType,
  EMPTY_KIT,
  type Kit,
  NAMED_TYPES,
} from '../content/types';
import {
  allTypes,
  homebrewTypeId,
  HomebrewTypes,
  joined,
  OwnTiers,
  ownTiersOf,
  ownTypesOf,
  secretTypeKeys,
} from './catalog';
import { combatKnack, gearShape, keyText } from './inputs';
import { warnIfNamedLikeAWeapon } from './items';
import { findNamed, missAmong } from './matching';
import { dollars } from './phrases';

export const TypeDefined = defineEvent<{ characterType: CharacterType }>(
  'century.type.defined',
  ({ characterType }) => ended(`The campaign defines a character type: ${characterType.name}`),
  { bookkeeping: true },
);

export const TypeRemoved = defineEvent<{ characterType: CharacterType }>(
  'century.type.removed',
  ({ characterType }) => ended(`The campaign drops a character type: ${characterType.name}`),
  { bookkeeping: true },
);

export const TierDefined = defineEvent<{ tier: Tier }>(
  'century.tier.defined',
  ({ tier }) =>
    `The campaign defines the price tier ${tier.name}, which needs ${dollars(tier.minimumCents)} in hand.`,
  { bookkeeping: true },
);

export const TierRemoved = defineEvent<{ tier: Tier }>(
  'century.tier.removed',
  ({ tier }) => ended(`The campaign drops a price tier: ${tier.name}`),
  { bookkeeping: true },
);

/** Checks that the campaign may have an entry with this key, and returns the place that it takes in the list. */
function placeFor(
  scene: Scene,
  key: string,
  field: Field,
  builtIn: readonly { key: string }[],
  own: { key: string }[],
) {
  if (findByKey(builtIn, key)) {
    scene.refuse(
      INVALID_INPUT(`${key} is the game's own and cannot be redefined. Give another key.`, { field }),
    );
  }
  const index = own.findIndex((entry) => entry.key === key);
  if (index < 0 && own.length >= LIMITS.listLength) {
    scene.refuse(LIMIT_EXCEEDED(`A campaign defines at most ${LIMITS.listLength} of these.`, { field }));
  }
  return index < 0 ? own.length : index;
}

const withEntry = <Entry>(entries: Entry[], index: number, entry: Entry) => [
  ...entries.slice(0, index),
  entry,
  ...entries.slice(index + 1),
];

function checkKits(scene: Scene, kits: Kit[], wealthy: boolean): void {
  kits.forEach(({ key, cashCents, items }, index) => {
    items.forEach((item, at) => warnIfNamedLikeAWeapon(scene, item, `kits.${index}.items.${at}.weapon`));
    if (kits.findIndex((kit) => kit.key === key) < index) {
      scene.refuse(REFUSALS.INVALID_KIT(`Two kits have the key ${key}.`, { field: `kits.${index}.key` }));
    }
    if (wealthy && cashCents > 0) {
      const message = 'A wealthy type has Wallet Points in place of cash.';
      scene.refuse(REFUSALS.INVALID_KIT(message, { field: `kits.${index}.cashCents` }));
    }
  });
}

const kitShape = inputType('CenturyKitInput', 'One choice of what a character of the type starts with.', {
  key: about(or(keyText, 'CASH'), 'Kit', 'What inputs will call it.'),
  cashCents: about(or(cents(0), 0), 'Starting cash', 'The starting cash.'),
  items: about(or(list(gearShape, 10), []), 'Belongings', 'Up to 10 starting items.'),
});

export const typeDefine = defineCommand({
  name: 'centuryTypeDefine',
  by: 'GM',
  input: commandInput("A character type of the campaign's own.", {
    name: about(
      keyText,
      'Name',
      'What players call it. It may be one that the game only names, such as Gumshoe.',
    ),
    key: about(maybe(keyText), 'Key', 'What inputs will call it. By default it is made from the name.', {
      only: 'PROGRAMS',
    }),
    description: about(maybe(text), 'Who they are', 'Who such people are.'),
    era: about(
      maybe(oneOf(ERA_KEYS, 'CenturyEra')),
      'Era',
      'The era that it belongs to, in which its paths open. By default, the one that names it, or else the Early Years.',
      { advanced: true },
    ),
    knacks: about(
      or(list(keyText, 10), []),
      'Knack',
      'Up to 10 things that it is extra good at: built-in knacks, or any others.',
      { hint: KNACK_HINT },
    ),
    combatKnacks: about(
      or(list(combatKnack), []),
      'In a fight, good at',
      'What it is extra good at in a fight, beyond what the knacks FIGHTING and PUNCHING give.',
    ),
    kits: about(
      or(list(kitShape, 5), []),
      'Kits',
      'Up to 5; the first is the default. With none, it starts with nothing.',
    ),
    lucky: about(flag(), 'Calls their luck, as a Gambler does', 'It calls its own luck, as a Gambler does.', {
      advanced: true,
    }),
    wealthy: about(
      flag(),
      'Has Wallet Points, as a Tycoon does',
      'It starts with Wallet Points and an estate, as a Tycoon does.',
      { advanced: true },
    ),
    homeless: about(flag(), 'Starts with no home', 'It starts with no home.', { advanced: true }),
    advancesFrom: about(or(list(name, 20), []), 'Advances from', 'Up to 20 types that can advance to it.', {
      advanced: true,
    }),
    evolvesFrom: about(or(list(name, 20), []), 'Evolves from', 'Up to 20 types that can evolve into it.', {
      advanced: true,
    }),
    open: about(
      maybe(yesNo),
      'Players can see and pick it',
      "True lets players see and pick it. Left out, a new type is the GM's secret, and one that is replaced stays as it was.",
    ),
  }),
  decide({ name, key: typedKey, era, advancesFrom, evolvesFrom, open, ...traits }, scene) {
    const own = ownTypesOf(scene.state);
    const named = findNamed(NAMED_TYPES, typedKey ?? name);
    const key = named?.key ?? toKey(typedKey ?? name);
    placeFor(
      scene,
      key,
      typedKey === null ? 'name' : 'key',
      CHARACTER_TYPES,
      own.map(({ type }) => type),
    );
    const kits = traits.kits.map((kit) => ({ ...kit, key: toKey(kit.key) }));
    checkKits(scene, kits, traits.wealthy);

    const id = homebrewTypeId(key);
    const secret = open === null ? (scene.state.get(HomebrewTypes, id)?.secret ?? true) : !open;
    // A path from a secret type would name it to everyone who can see this one.
    const unnamable = secret ? [] : secretTypeKeys(scene.state);
    const others = allTypes(own.filter(({ type }) => !unnamable.includes(type.key))).filter(
      (type) => type.key !== key,
    );
    const origins = (typedKeys: string[], field: Field) =>
      joined(
        ...typedKeys.map((typed, at) => {
          const from = findNamed(others, typed, TYPE_SYNONYMS);
          if (!from)
            scene.refuse(
              REFUSALS.UNKNOWN_TYPE(missAmong(secret ? 'other type' : 'other open type', typed, others), {
                field: `${field}.${at}`,
              }),
            );
          return from?.key ?? null;
        }),
      );
    const entry = {
      type: characterType(name, {
        ...traits,
        key,
        titles: named ? [named.name, ...named.titles].filter((title) => title !== name) : [],
        era: era ?? named?.era ?? 'EARLY_YEARS',
        knacks: joined(...traits.knacks.map(toKey)),
        combatKnacks: joined(...traits.combatKnacks),
        kits: kits.length > 0 ? kits : [EMPTY_KIT],
        homebrew: true,
      }),
      advancesFrom: origins(advancesFrom, 'advancesFrom'),
      evolvesFrom: origins(evolvesFrom, 'evolvesFrom'),
    };

    return (turn) => {
      turn.put(HomebrewTypes, { id, key, entry, secret });
      turn.emit(TypeDefined, { characterType: entry.type }, secret ? gmAnd() : null);
      return { characterType: entry.type };
    };
  },
});

export const typeRemove = defineCommand({
  name: 'centuryTypeRemove',
  by: 'GM',
  input: commandInput('A homebrew type to remove.', {
    key: about(name, 'Type', 'Its key or name.'),
  }),
  decide({ key }, scene) {
    const own = ownTypesOf(scene.state);
    const types = own.map(({ type }) => type);
    const characterType = findNamed(types, key);
    if (!characterType)
      return scene.refuse(REFUSALS.UNKNOWN_TYPE(missAmong('homebrew type', key, types), { field: 'key' }));
    return (turn) => {
      const id = homebrewTypeId(characterType.key);
      const { secret } = turn.state.require(HomebrewTypes, id);
      turn.remove(HomebrewTypes, id);
      turn.emit(TypeRemoved, { characterType }, secret ? gmAnd() : null);
      return { characterType };
    };
  },
});

const TIER_TERMS = {
  successCents: 'cost on 10 or more',
  partialCents: 'cost on 7 to 9',
  failureCents: 'cost on 6 or less',
  minimumCents: 'minimum',
};

export const tierDefine = defineCommand({
  name: 'centuryTierDefine',
  by: 'GM',
  input: commandInput("A price tier of the campaign's own.", {
    name: about(keyText, 'What it buys', 'What players call it.', {
      seenBy: SEEN_BY.table,
      hint: 'Such as: A used car.',
    }),
    key: about(maybe(keyText), 'Key', 'What inputs will call it. By default it is made from the name.', {
      only: 'PROGRAMS',
    }),
    failureCents: about(cents(0), 'Cost on 6 or less', 'What it takes on 6 or less.'),
    partialCents: about(cents(0), 'Cost on 7 to 9', 'What it takes on 7 to 9.'),
    successCents: about(or(cents(0), 0), 'Cost on 10 or more', 'What it takes on 10 or more.'),
    minimumCents: about(
      maybe(cents(0)),
      'Cash needed to try',
      'The cash needed to roll: by default failureCents, and never less.',
      { advanced: true, hint: 'By default, the cost on 6 or less.' },
    ),
  }),
  decide(input, scene) {
    const tier: Tier = {
      ...input,
      key: toKey(input.key ?? input.name),
      minimumCents: input.minimumCents ?? input.failureCents,
      homebrew: true,
    };
    const own = ownTiersOf(scene.state);
    const index = placeFor(scene, tier.key, input.key === null ? 'name' : 'key', TIERS, own);
    for (const [field, lesser] of [
      ['partialCents', 'successCents'],
      ['failureCents', 'partialCents'],
      ['minimumCents', 'failureCents'],
    ] as const) {
      if (tier[field] >= tier[lesser]) continue;
      scene.refuse(
        INVALID_INPUT(`A tier's ${TIER_TERMS[field]} must be at least its ${TIER_TERMS[lesser]}.`, {
          field,
          rule: ERA_RULES.homebrewTiers,
        }),
      );
    }
    return (turn) => {
      turn.put(OwnTiers, { id: OwnTiers.name, entries: withEntry(own, index, tier) });
      turn.emit(TierDefined, { tier });
      return { tier };
    };
  },
});

export const tierRemove = defineCommand({
  name: 'centuryTierRemove',
  by: 'GM',
  input: commandInput('A homebrew tier to remove.', {
    key: about(name, 'Price', 'Its key or name.'),
  }),
  decide({ key }, scene) {
    const own = ownTiersOf(scene.state);
    const tier = findNamed(own, key);
    if (!tier)
      return scene.refuse(REFUSALS.UNKNOWN_TIER(missAmong('homebrew tier', key, own), { field: 'key' }));
    return (turn) => {
      turn.put(OwnTiers, { id: OwnTiers.name, entries: own.filter((other) => other !== tier) });
      turn.emit(TierRemoved, { tier });
      return { tier };
    };
  },
});
