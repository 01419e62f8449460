import { type CharacterRef, NEW_CHARACTER, refTo } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import type { Turn } from '../../../kernel/referee/turn';
import type { Stats } from '../content/stats';
import type { CharacterType, Gear } from '../content/types';
import { type CenturyCharacter, Characters } from './character';
import { eraOf } from './eras';
import { titleTyped } from './matching';

// How anyone enters the story: a player character, a ready-made one, an heir, an NPC or a Tycoon's staff.

export const PLAYER_HEALTH = 4;
export const NPC_HEALTH = 3;
export const MOST_HEALTH = 1_000;
export const NPC_STATS: Stats = { forceful: 0, agile: 0, insightful: 0, charming: 0 };

const entrance = ({ name }: CharacterRef, typeName: string | null) =>
  `${name}${typeName ? `, ${typeName},` : ''} enters the story`;

export const CharacterCreated = defineEvent<{
  character: CharacterRef;
  typeName: string | null;
  npc: boolean;
}>(
  'century.character.created',
  ({ character, typeName, npc }) => `${entrance(character, typeName)}${npc ? ' as an NPC' : ''}.`,
  { lines: ({ character, typeName }) => [`${entrance(character, typeName)}.`] },
);

/** What a type gives to player characters and NPCs alike. */
export const traitsOf = (type: CharacterType, typed: string) =>
  ({
    type,
    title: titleTyped(type, typed) ?? type.name,
    knacks: type.knacks,
    combatKnacks: type.combatKnacks,
    wallet: type.wealthy ? { bankedOnDay: null } : null,
    luck: type.lucky ? 'READY' : null,
  }) satisfies Partial<CenturyCharacter>;

export type Particulars = Partial<Omit<CenturyCharacter, 'id' | 'balances'>>;

/** Whatever the particulars leave out is as for a plain NPC. */
export function enter(
  turn: Turn,
  particulars: Particulars & { name: string },
  gear: (Gear & { secret?: boolean })[] = [],
): CenturyCharacter {
  const character = turn.add(Characters, {
    externalId: null,
    ownerId: null,
    ...NEW_CHARACTER,
    type: null,
    title: null,
    knacks: [],
    combatKnacks: [],
    gender: null,
    stats: NPC_STATS,
    maxHealth: NPC_HEALTH,
    wakesAt: null,
    care: null,
    carriedSleepMinutes: 0,
    encounterId: null,
    home: null,
    wallet: null,
    gifts: null,
    estate: null,
    job: null,
    luck: null,
    firstAider: false,
    admission: null,
    era: eraOf(turn.state),
    elderId: null,
    advancedFrom: null,
    ...particulars,
    items: [
      ...gear.map((item) => ({ id: turn.newId(), secret: false, ...item })),
      ...(particulars.items ?? []),
    ],
  });
  turn.post(character.id, 'HEALTH', character.maxHealth, 'Starting health');
  turn.announce(CharacterCreated, {
    character: refTo(character),
    typeName: character.visibility === 'MASKED' ? null : character.title,
    npc: character.ownerId === null,
  });
  return character;
}
