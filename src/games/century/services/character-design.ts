import type * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { SEEN_BY } from '../../../kernel/forms/people';
import { about } from '../../../kernel/input/described';
import { cents, flag, id, inputType, list, maybe, name, oneOf, record } from '../../../kernel/input/shapes';
import { listed, titled } from '../../../kernel/text/phrases';
import type { Refusal } from '../../../kernel/rules/refusals';
import type { Rule } from '../../../kernel/rules/rules';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import { ERAS, erasBetween } from '../content/eras';
import { PERK_WORDS } from '../content/explanations';
import { type Knacks, MOST_KNACKS } from '../content/knacks';
import { PERK_COUNT, PERK_KEYS, PERKS, RESIDENCES, type StaffRole, WALLET_POINTS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { CHARACTER_RULES } from '../content/rules/characters';
import { ERA_RULES } from '../content/rules/eras';
import { type CombatKnack, STAT_VALUES, type Stats } from '../content/stats';
import { KIT_SYNONYMS, TYPE_SYNONYMS } from '../content/synonyms';
import { type CharacterType, EMPTY_KIT, NAMED_TYPES } from '../content/types';
import { joined, ownTypesOf, playableTypes } from './catalog';
import { Characters } from './character';
import { eraOf } from './eras';
import { combatKnack, externalId, keyText, statsShape } from './inputs';
import { findNamed, missAmong } from './matching';
import { knackToLearn } from './named-knacks';
import { enter, type Particulars, PLAYER_HEALTH, traitsOf } from './newcomers';

// The choices that make a new character, and their checks.

/** What only the GM may give a newcomer, in place of what the type gives. */
export const endowmentEntries = {
  knacks: about(
    maybe(list(keyText, MOST_KNACKS)),
    'Knacks',
    "Their knacks, in place of the type's. GM only.",
    { only: 'GM', advanced: true, hint: "In place of the type's own." },
  ),
  combatKnacks: about(
    maybe(list(combatKnack)),
    'In a fight, good at',
    "Their knacks for fights, in place of the type's. GM only.",
    { only: 'GM', advanced: true, hint: "In place of the type's own." },
  ),
};
type Endowment = Partial<{
  knacks: string[] | null;
  combatKnacks: CombatKnack[] | null;
  cashCents: number | null;
}>;

const ENDOWMENTS = ['knacks', 'combatKnacks', 'cashCents'] as const;

const estateShape = inputType('CenturyEstateInput', "A Tycoon's choices. Staff enter the story as NPCs.", {
  residence: about(oneOf(RESIDENCES, 'CenturyResidence'), 'Home', 'Where they live.'),
  perks: about(list(oneOf(PERK_KEYS, 'CenturyPerk')), 'Two luxuries', 'Two different ones.', {
    labels: PERK_WORDS,
  }),
  withoutPilot: about(
    flag(),
    'The plane needs no pilot',
    'The plane comes with no pilot, as when a friend is a Barnstormer.',
    { advanced: true, hint: 'As when a friend is a Barnstormer.' },
  ),
});

export const designShape = record({
  name: about(name, 'Name', 'Any text on one line that is not blank.', { seenBy: SEEN_BY.table }),
  type: about(
    name,
    'Type',
    "A type's key or any of its titles, matched as people type it: `blues singer` is BLUES_SINGER, and `boxer` is PUGILIST. The GM may also give one of the catalog's `namedTypes`, once its era has come.",
    { hint: 'It sets what they are good at, and what they start with.', isKey: true },
  ),
  stats: about(statsShape, 'Stats', 'Where the four numbers go.'),
  kit: about(
    maybe(name),
    'Starts with',
    "The key of one of the type's kits. By default the first, which for a built-in type is CASH.",
    { isKey: true },
  ),
  estate: about(maybe(estateShape), 'Estate', 'Required for a Tycoon, and for nobody else.'),
  gender: about(maybe(name), 'Gender', 'Free text.', { seenBy: SEEN_BY.table }),
  externalId,
});
/** The choices that make a player character. */
export type Design = v.InferOutput<typeof designShape> & Endowment;

/** For the commands that take a design. */
export const endowedEntries = {
  ...endowmentEntries,
  ownerId: about(
    maybe(id),
    'Played by',
    "The seat that plays them: by default the caller's, or for an heir the elder's. Only the GM may name another.",
    { only: 'GM' },
  ),
  cashCents: about(maybe(cents(0)), 'Starting cash', "Their starting cash, in place of the kit's. GM only.", {
    only: 'GM',
    advanced: true,
    hint: "In place of the kit's.",
  }),
};

/** The GM may also start someone as a type that the game only names, once its era has come. */
export function findType(scene: Scene, typed: string, given: Endowment): CharacterType | undefined {
  const own = ownTypesOf(scene.picture);
  const types = playableTypes(own);
  const type = findNamed(types, typed, TYPE_SYNONYMS);
  if (type) return type;
  const refuse = (message: string, rule: Rule) =>
    scene.refuse(REFUSALS.UNKNOWN_TYPE(message, { field: 'type', rule }));
  const named = findNamed(NAMED_TYPES, typed);
  if (!named) return refuse(missAmong('character type', typed, types, TYPE_SYNONYMS), CHARACTER_RULES.types);

  const bare = `The game gives the ${named.name} no knacks or money`;
  if (erasBetween(named.era, eraOf(scene.state)) < 0) {
    return refuse(
      `${bare}, and has none before ${ERAS[named.era].name}. The GM can define them.`,
      ERA_RULES.homebrew,
    );
  }
  const endowed = named.era !== 'EARLY_YEARS' || ENDOWMENTS.some((field) => (given[field] ?? null) !== null);
  if (scene.byGm && endowed) return named;
  return refuse(`${bare}. The GM can give them to a new character, or define the type.`, ERA_RULES.newcomers);
}

export function judgeKnacks(scene: Scene, type: CharacterType | undefined, given: Endowment): Knacks {
  const own = type?.knacks ?? [];
  return {
    knacks: joined(
      ...(given.knacks?.map((typed, at) => knackToLearn(scene, typed, `knacks.${at}`, own)) ?? own),
    ),
    combatKnacks: joined(...(given.combatKnacks ?? type?.combatKnacks ?? [])),
  };
}

function checkEndowment(scene: Scene, type: CharacterType, given: Endowment): void {
  for (const field of ENDOWMENTS.filter((key) => (given[key] ?? null) !== null)) {
    scene.requireGm("choose a new character's knacks or cash", field, ERA_RULES.newcomers);
    if (field === 'cashCents' && type.wealthy) {
      scene.refuse(
        REFUSALS.NOT_FOR_TYCOONS(`The ${type.name} type has Wallet Points in place of cash.`, { field }),
      );
    }
  }
}

/** A list of knacks replaces the type's own, which a GM who meant only to add one does not expect. */
function warnOfLostKnacks(scene: Scene, type: CharacterType, given: Knacks): void {
  for (const field of ['knacks', 'combatKnacks'] as const) {
    const kept: string[] = given[field];
    const lost = type[field].filter((knack) => !kept.includes(knack)).map(titled);
    if (lost.length === 0) continue;
    const message = `This list replaces the knacks of the ${type.name} type, and leaves out ${listed(lost)}.`;
    scene.warn(REFUSALS.PAST_CREATION(message, { field, rule: CHARACTER_RULES.types }));
  }
}

/** What is wrong with a player character's stats, if anything. */
export function faultsInSpread(stats: Stats): Refusal[] {
  const spread = Object.values(stats)
    .sort((a, b) => a - b)
    .join(', ');
  if (spread === STAT_VALUES.join(', ')) return [];
  const message = `The stats must be -1, 0, 1 and 2, each once; these are ${spread}.`;
  return [REFUSALS.INVALID_STATS(message, { field: 'stats', rule: CHARACTER_RULES.stats })];
}

const PERK_NAMES = listed(PERK_KEYS.map(titled));

function checkEstate(scene: Scene, type: CharacterType, estate: Design['estate']): void {
  const refuse = (message: string, field: string) =>
    scene.refuse(REFUSALS.INVALID_KIT(message, { field, rule: CHARACTER_RULES.estate }));
  if (!type.wealthy) {
    if (estate) refuse(`The ${type.name} type has no estate.`, 'estate');
  } else if (!estate) {
    refuse(`The ${type.name} type needs an estate: a residence and two of ${PERK_NAMES}.`, 'estate');
  } else if (estate.perks.length !== PERK_COUNT || estate.perks[0] === estate.perks[1]) {
    refuse(`An estate has two different perks of ${PERK_NAMES}.`, 'estate.perks');
  }
}

const staffOf = (estate: Design['estate']): StaffRole[] =>
  (estate?.perks ?? [])
    .flatMap((perk) => PERKS[perk].staff ?? [])
    .filter((role) => role !== 'PILOT' || !estate?.withoutPilot);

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
  scene.refuse(...faultsInSpread(stats));
  const type = findType(scene, design.type, design);
  if (!type) return undefined;
  checkEndowment(scene, type, design);
  const knacks = judgeKnacks(scene, type, design);
  warnOfLostKnacks(scene, type, knacks);
  checkEstate(scene, type, estate);
  if (staffOf(estate).length > 0) scene.checkRoomForCharacters(1 + staffOf(estate).length);
  const kits = type.kits.length > 0 ? type.kits : [EMPTY_KIT];
  const kit = design.kit === null ? kits[0] : findNamed(kits, design.kit, KIT_SYNONYMS);
  if (!kit) {
    const miss = missAmong(`${type.name} kit`, design.kit ?? '', kits, KIT_SYNONYMS);
    return scene.refuse(REFUSALS.INVALID_KIT(miss, { field: 'kit', rule: CHARACTER_RULES.kit }));
  }
  const gear = [...kit.items, ...(estate?.perks ?? []).flatMap((perk) => PERKS[perk].items)];
  const lodging = type.homeless ? null : 'A safe place to live';
  const home = estate ? titled(estate.residence) : lodging;

  const make = (turn: Turn, particulars: Particulars & { ownerId: string }): CharacterRef => {
    const basics = { name, externalId, gender, stats, home, maxHealth: PLAYER_HEALTH };
    const character = enter(
      turn,
      { ...basics, ...traitsOf(type, design.type), ...knacks, ...particulars },
      gear,
    );
    turn.post(character.id, 'CASH', design.cashCents ?? kit.cashCents, 'Starting cash');
    if (estate) settleEstate(turn, character, estate);
    return refTo(character);
  };
  return { ...knacks, gear, make };
}
