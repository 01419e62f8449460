import * as v from 'valibot';
import { defineItemEvents } from '../../../kernel/items/events';
import { itemEntries, itemsSeenBy } from '../../../kernel/items/items';
import { reaches, type Viewer } from '../../../kernel/secrets/audiences';
import { balanceOf, characterEntries } from '../../../kernel/campaign/characters';
import type { Kind } from '../../../kernel/state/documents';
import type { State } from '../../../kernel/state/state';
import { defineCharacters, nameAudience, sheetAudience } from '../../../kernel/secrets/visibility';
import { int } from '../../../kernel/input/shapes';
import { shown } from '../../../kernel/secrets/veil';
import { ERA_KEYS } from '../content/eras';
import { PERK_KEYS, RESIDENCES, STAFF_ROLES } from '../content/money';
import { COMBAT_KNACKS, RANGES } from '../content/stats';
import { TRADITIONS } from '../content/types';

export const ACCOUNTS = ['CASH', 'WINDFALLS', 'STASHED_WINDFALLS', 'WALLET_POINTS', 'HEALTH'] as const;

export const CARES = ['FIRST_AID', 'MEDICAL'] as const;
export type Care = (typeof CARES)[number];

export const LUCK_STATES = ['READY', 'OWED', 'DUE'] as const;
export type LuckState = (typeof LUCK_STATES)[number];

const gearEntries = {
  name: v.string(),
  weapon: v.nullable(v.object({ range: v.picklist(RANGES), twoHanded: v.boolean() })),
};

export const itemShape = v.object({ ...itemEntries, ...gearEntries });
export type Item = v.InferOutput<typeof itemShape>;

export const itemEvents = defineItemEvents<Item>('century');

export const typeShape = v.object({
  key: v.string(),
  name: v.string(),
  titles: v.array(v.string()),
  description: v.nullable(v.string()),
  era: v.picklist(ERA_KEYS),
  tradition: v.picklist(TRADITIONS),
  askGm: v.boolean(),
  knacks: v.array(v.string()),
  combatKnacks: v.array(v.picklist(COMBAT_KNACKS)),
  kits: v.array(v.object({ key: v.string(), cashCents: int(0), items: v.array(v.object(gearEntries)) })),
  lucky: v.boolean(),
  wealthy: v.boolean(),
  homeless: v.boolean(),
  homebrew: v.boolean(),
});

const estateShape = v.object({
  residence: v.picklist(RESIDENCES),
  perks: v.array(v.picklist(PERK_KEYS)),
  staff: v.array(v.object({ role: v.picklist(STAFF_ROLES), characterId: v.string() })),
});

const shape = v.object({
  ...characterEntries,
  /** A copy, so that changing or removing a campaign's own type leaves its characters whole. */
  type: v.nullable(typeShape),
  /** The type's name, or the other title by which they took it. */
  title: v.nullable(v.string()),
  knacks: v.array(v.string()),
  combatKnacks: v.array(v.picklist(COMBAT_KNACKS)),
  gender: v.nullable(v.string()),
  stats: v.object({ forceful: int(), agile: int(), insightful: int(), charming: int() }),
  maxHealth: int(0),
  items: v.array(itemShape),
  /** The minute of the campaign's clock at which a knockout ends. Null while conscious. */
  wakesAt: v.nullable(int(0)),
  care: v.nullable(v.picklist(CARES)),
  /** Sleep that has not yet made a whole block. */
  carriedSleepMinutes: int(0),
  /** The fight that they are in. Only combat sets it. */
  encounterId: v.nullable(v.string()),
  home: v.nullable(v.string()),
  /** Makes them a Tycoon. It outlasts a change of type, as `luck` does. */
  wallet: v.nullable(v.object({ bankedOnDay: v.nullable(int(0)) })),
  /** What a Tycoon has handed out on the latest day that they gave anything. */
  gifts: v.nullish(v.object({ day: int(0), cents: int(0) }), null),
  estate: v.nullable(estateShape),
  job: v.nullable(v.object({ role: v.picklist(STAFF_ROLES), employerId: v.string() })),
  luck: v.nullable(v.picklist(LUCK_STATES)),
  /** Marked by the GM. */
  firstAider: v.boolean(),
  /** `kept` if they came in hurt badly enough for the doctor to insist that they stay. */
  admission: v.nullable(v.object({ kept: v.boolean() })),
  /** Behind the campaign's until they age, evolve or hand on. */
  era: v.picklist(ERA_KEYS),
  elderId: v.nullable(v.string()),
  /** The types that they advanced from to this one. Null when that was not recorded. */
  advancedFrom: v.nullish(v.array(v.string()), null),
});
export type CenturyCharacter = v.InferOutput<typeof shape>;

export const Characters: Kind<CenturyCharacter> = defineCharacters<CenturyCharacter>({
  name: 'century.character',
  noun: 'character',
  shape,
  active: (character) => !character.retired,
  fields: {
    ...shown(
      'balances',
      'type',
      'title',
      'knacks',
      'combatKnacks',
      'gender',
      'stats',
      'maxHealth',
      'wakesAt',
      'care',
      'carriedSleepMinutes',
    ),
    ...shown(
      'encounterId',
      'home',
      'wallet',
      'gifts',
      'job',
      'luck',
      'firstAider',
      'admission',
      'era',
      'elderId',
      'advancedFrom',
    ),
    items: itemsSeenBy,
    estate({ estate }, viewer, state) {
      if (!estate?.staff.length || viewer?.role === 'GM') return estate;
      const npcs = state.requireMany(
        Characters,
        estate.staff.map(({ characterId }) => characterId),
      );
      const hiddenIds = npcs.filter((npc) => !reaches(nameAudience(npc), viewer)).map(({ id }) => id);
      return { ...estate, staff: estate.staff.filter(({ characterId }) => !hiddenIds.includes(characterId)) };
    },
  },
});

/** Those of these characters whose sheets the viewer may read. */
export function readableIds(state: State, viewer: Viewer, ids: readonly string[]): Set<string> {
  const characters = state.getMany(Characters, ids);
  return new Set(characters.flatMap((one) => (one && reaches(sheetAudience(one), viewer) ? [one.id] : [])));
}

export const healthOf = (character: CenturyCharacter): number => balanceOf(character, 'HEALTH');
export const isKnockedOut = (character: CenturyCharacter): boolean => character.wakesAt !== null;
export const isArmed = (character: CenturyCharacter): boolean => character.items.some(({ weapon }) => weapon);
export const isKeptByDoctor = (character: CenturyCharacter): boolean =>
  character.admission?.kept === true && character.maxHealth - healthOf(character) > 1;
