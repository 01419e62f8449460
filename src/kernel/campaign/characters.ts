import * as v from 'valibot';

/** From the most open to the least. */
export const VISIBILITIES = ['OPEN', 'MASKED', 'HIDDEN'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** What the kernel knows of a character in any game. */
export interface Character {
  id: string;
  name: string;
  externalId: string | null;
  /** Null for an NPC, whom any GM plays. */
  ownerId: string | null;
  /** The seat that plays an NPC in the GM's place. */
  lentToId: string | null;
  /** Always OPEN for a player's character. */
  visibility: Visibility;
  description: string | null;
  pronouns: string | null;
  retired: boolean;
  /** By account. Only `Turn.post` moves them. */
  balances: Record<string, number>;
}

/** Spread into each game's character shape. */
export const characterEntries = {
  id: v.string(),
  name: v.string(),
  externalId: v.nullable(v.string()),
  ownerId: v.nullable(v.string()),
  lentToId: v.optional(v.nullable(v.string()), null),
  visibility: v.optional(v.picklist(VISIBILITIES), 'OPEN'),
  description: v.optional(v.nullable(v.string()), null),
  pronouns: v.optional(v.nullable(v.string()), null),
  retired: v.boolean(),
  balances: v.record(v.string(), v.pipe(v.number(), v.integer())),
};

/** What a character starts with, unless their maker says otherwise. */
export const NEW_CHARACTER = {
  lentToId: null,
  visibility: 'OPEN',
  description: null,
  pronouns: null,
  retired: false,
  balances: {},
} as const satisfies Partial<Character>;

/** The seat that plays the character: their owner's, or the one that an NPC is lent to. Null when the GM does. */
export const playerOf = ({ ownerId, lentToId }: Pick<Character, 'ownerId' | 'lentToId'>): string | null =>
  ownerId ?? lentToId;

export const balanceOf = (character: Character, account: string): number => character.balances[account] ?? 0;

/** A character as an event names them: as they were called at the time. */
export interface CharacterRef {
  id: string;
  name: string;
  externalId: string | null;
}

/** The table hears of a masked character, whose id in another tool might say who they are. */
export const refTo = ({
  id,
  name,
  externalId,
  visibility,
}: CharacterRef & { visibility?: Visibility }): CharacterRef => ({
  id,
  name,
  externalId: visibility === 'MASKED' ? null : externalId,
});

function refsIn(data: unknown): CharacterRef[] {
  if (typeof data !== 'object' || data === null) return [];
  const isRef = 'id' in data && 'name' in data && 'externalId' in data && !('role' in data);
  return isRef ? [data as CharacterRef] : Object.values(data).flatMap(refsIn);
}

/** Each character that an event's data names, once. */
export const charactersIn = (data: object): CharacterRef[] => [
  ...new Map(refsIn(data).map((ref) => [ref.id, refTo(ref)])).values(),
];

/** What every game's sheet starts with. */
export interface Sheet extends Omit<Character, 'balances'> {
  game: string;
  npc: boolean;
  /** True when this heading is all that the viewer may read, so the game's own fields are absent. */
  masked: boolean;
}

export function sheetHeading(game: string, character: Omit<Character, 'balances'>): Sheet {
  const { id, name, externalId, ownerId, lentToId, visibility, description, pronouns, retired } = character;
  const npc = ownerId === null;
  return {
    id,
    name,
    externalId,
    game,
    ownerId,
    lentToId,
    npc,
    visibility,
    masked: false,
    description,
    pronouns,
    retired,
  };
}
