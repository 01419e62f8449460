import type * as v from 'valibot';
import { type CharacterRef, NEW_CHARACTER, refTo } from '../../../kernel/characters';
import { defineEvent } from '../../../kernel/journal';
import { findByKey } from '../../../kernel/keys';
import { titled } from '../../../kernel/phrases';
import type { Scene } from '../../../kernel/scene';
import { flag, int, list, maybe, name, oneOf, record } from '../../../kernel/shapes';
import type { Turn } from '../../../kernel/turn';
import { PERK_KEYS, PERKS, RESIDENCES, type StaffRole, WALLET_POINTS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { CHARACTER_RULES } from '../content/rules/characters';
import { ERA_RULES } from '../content/rules/eras';
import type { Stats } from '../content/stats';
import { type CharacterType, type Gear, NAMED_TYPES } from '../content/types';
import { ownTypesOf, playableTypes } from './catalog';
import { type CenturyCharacter, Characters } from './character';
import { eraOf } from './eras';
import { findNamed, missAmong, titleTyped } from './matching';

// How anyone enters the story: a player character, a ready-made one, an heir, an NPC or a Tycoon's staff.

const PLAYER_HEALTH = 4;
export const NPC_HEALTH = 3;
export const NPC_STATS: Stats = { forceful: 0, agile: 0, insightful: 0, charming: 0 };

export const CharacterCreated = defineEvent<{
  character: CharacterRef;
  typeName: string | null;
  npc: boolean;
}>(
  'century.character.created',
  ({ character, typeName, npc }) =>
    `${character.name}${typeName ? `, ${typeName},` : ''} enters the story${npc ? ' as an NPC' : ''}.`,
);

export const statsShape = (stat: ReturnType<typeof int>) =>
  record({ forceful: stat, agile: stat, insightful: stat, charming: stat });

export const designShape = record({
  name,
  type: name,
  stats: statsShape(int()),
  kit: maybe(name),
  estate: maybe(
    record({ residence: oneOf(RESIDENCES), perks: list(oneOf(PERK_KEYS)), withoutPilot: flag() }),
  ),
  gender: maybe(name),
  externalId: maybe(name),
});
/** The choices that make a player character. */
export type Design = v.InferOutput<typeof designShape>;

export function findType(scene: Scene, typed: string): CharacterType | undefined {
  const types = playableTypes(ownTypesOf(scene.state));
  const type = findNamed(types, typed);
  if (type) return type;
  const named = findNamed(NAMED_TYPES, typed);
  const message = named
    ? `The game gives the ${named.name} no knacks or money. The GM can define them with centuryTypeDefine.`
    : missAmong('character type', typed, types);
  const rule = named ? ERA_RULES.homebrew : CHARACTER_RULES.types;
  return scene.refuse(REFUSALS.UNKNOWN_TYPE(message, { field: 'type', rule }));
}

function checkSpread(scene: Scene, stats: Stats): void {
  const spread = Object.values(stats)
    .sort((a, b) => a - b)
    .join(', ');
  if (spread === '-1, 0, 1, 2') return;
  const message = `The stats must be -1, 0, 1 and 2, each once; these are ${spread}.`;
  scene.refuse(REFUSALS.INVALID_STATS(message, { field: 'stats', rule: CHARACTER_RULES.stats }));
}

function checkEstate(scene: Scene, type: CharacterType, estate: Design['estate']): void {
  const refuse = (message: string, field: string) =>
    scene.refuse(REFUSALS.INVALID_KIT(message, { field, rule: CHARACTER_RULES.estate }));
  if (!type.wealthy) {
    if (estate) refuse(`The ${type.name} type has no estate.`, 'estate');
  } else if (!estate) {
    refuse(
      `The ${type.name} type needs an estate: a residence and two of ${PERK_KEYS.join(', ')}.`,
      'estate',
    );
  } else if (estate.perks.length !== 2 || estate.perks[0] === estate.perks[1]) {
    refuse(`An estate has two different perks of ${PERK_KEYS.join(', ')}.`, 'estate.perks');
  }
}

const staffOf = (estate: Design['estate']): StaffRole[] =>
  (estate?.perks ?? [])
    .flatMap((perk) => PERKS[perk].staff ?? [])
    .filter((role) => role !== 'PILOT' || !estate?.withoutPilot);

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
  gear: Gear[] = [],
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
    estate: null,
    job: null,
    luck: null,
    firstAider: false,
    admission: null,
    era: eraOf(turn.state),
    elderId: null,
    ...particulars,
    items: [...gear.map((item) => ({ id: turn.newId(), secret: false, ...item })), ...(particulars.items ?? [])],
  });
  turn.post(character.id, 'HEALTH', character.maxHealth, 'Starting health');
  turn.emit(CharacterCreated, {
    character: refTo(character),
    typeName: character.title,
    npc: character.ownerId === null,
  });
  return character;
}

function settleEstate(turn: Turn, tycoon: CharacterRef, estate: NonNullable<Design['estate']>): void {
  const staff = staffOf(estate).map((role) => {
    const name = `${tycoon.name}'s ${role.toLowerCase()}`;
    return { role, characterId: enter(turn, { name, job: { role, employerId: tycoon.id } }).id };
  });
  turn.update(Characters, tycoon.id, { estate: { residence: estate.residence, perks: estate.perks, staff } });
  turn.post(tycoon.id, 'WALLET_POINTS', WALLET_POINTS, 'Starting Wallet Points');
}

/** Checks a design, and returns its type and starting gear with the act that makes the character. */
export function judgeDesign(scene: Scene, design: Design) {
  const { name, externalId, gender, stats, estate } = design;
  checkSpread(scene, stats);
  const type = findType(scene, design.type);
  if (!type) return undefined;
  checkEstate(scene, type, estate);
  if (staffOf(estate).length > 0) scene.checkRoomForCharacters(1 + staffOf(estate).length);
  const kit = design.kit === null ? type.kits[0] : findByKey(type.kits, design.kit);
  if (!kit) {
    const miss = missAmong(`${type.name} kit`, design.kit ?? '', type.kits);
    return scene.refuse(REFUSALS.INVALID_KIT(miss, { field: 'kit', rule: CHARACTER_RULES.kit }));
  }
  const gear = [...kit.items, ...(estate?.perks ?? []).flatMap((perk) => PERKS[perk].items)];
  const lodging = type.homeless ? null : 'A safe place to live';
  const home = estate ? titled(estate.residence) : lodging;

  const make = (turn: Turn, particulars: Particulars & { ownerId: string }): CharacterRef => {
    const basics = { name, externalId, gender, stats, home, maxHealth: PLAYER_HEALTH };
    const character = enter(turn, { ...basics, ...traitsOf(type, design.type), ...particulars }, gear);
    turn.post(character.id, 'CASH', kit.cashCents, 'Starting cash');
    if (estate) settleEstate(turn, character, estate);
    return refTo(character);
  };
  return { type, gear, make };
}
