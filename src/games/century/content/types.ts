import { toKey } from '../../../kernel/text/keys';
import type { EraKey } from './eras';
import type { CombatKnack, Range } from './stats';

export interface Weapon {
  range: Range;
  twoHanded: boolean;
}

export interface Gear {
  name: string;
  weapon: Weapon | null;
}

/** One choice of what a character starts with. */
export interface Kit {
  key: string;
  cashCents: number;
  items: Gear[];
}

export const TRADITIONS = ['ANY', 'MALE', 'FEMALE'] as const;
export type Tradition = (typeof TRADITIONS)[number];

export interface CharacterType {
  key: string;
  name: string;
  /** Other names for the same type. */
  titles: string[];
  description: string | null;
  era: EraKey;
  tradition: Tradition;
  /** Whether to have a word with the GM before playing against the tradition. */
  askGm: boolean;
  knacks: string[];
  combatKnacks: CombatKnack[];
  /** The first is the default. A type that the game only names has none. */
  kits: Kit[];
  /** Calls their own luck, as a Gambler does. */
  lucky: boolean;
  /** Has Wallet Points and an estate, as a Tycoon does. */
  wealthy: boolean;
  homeless: boolean;
  homebrew: boolean;
}

export const gear = (name: string): Gear => ({ name, weapon: null });
export const handgun = (name: string): Gear => ({ name, weapon: { range: 'RANGED', twoHanded: false } });
const PISTOL = handgun('Pistol with ammo');
const PLANE = gear('Two-seater propeller plane');

const kit = (key: string, cashCents: number, ...items: Gear[]): Kit => ({ key, cashCents, items });
const cash = (cashCents: number, ...items: Gear[]) => kit('CASH', cashCents, ...items);

/** For a type that has no kit of its own. */
export const EMPTY_KIT = cash(0);

export const characterType = (name: string, particulars: Partial<CharacterType> = {}): CharacterType => ({
  key: toKey(name),
  name,
  titles: [],
  description: null,
  era: 'EARLY_YEARS',
  tradition: 'ANY',
  askGm: false,
  knacks: [],
  combatKnacks: [],
  kits: [],
  lucky: false,
  wealthy: false,
  homeless: false,
  homebrew: false,
  ...particulars,
});

export const CHARACTER_TYPES: readonly CharacterType[] = [
  characterType('Barnstormer', {
    description: 'A daredevil flier, cool in a crisis and handy with an engine.',
    knacks: ['DANGER', 'MECHANICS', 'FLYING'],
    kits: [cash(1000, PLANE), kit('PISTOL', 200, PLANE, PISTOL)],
  }),
  characterType('Blues Singer', {
    titles: ['Bluesman'],
    description: 'A musician whose songs stir the living and the dead.',
    knacks: ['EMOTIONS'],
    combatKnacks: ['INSULTS'],
    kits: [cash(100)],
  }),
  characterType('Doughboy', {
    description: 'A soldier, hard to beat and hard to wear down.',
    tradition: 'MALE',
    askGm: true,
    knacks: ['FIGHTING', 'ENDURANCE'],
    combatKnacks: ['MELEE', 'RANGED'],
    kits: [cash(50)],
  }),
  characterType('Flapper', {
    titles: ['Sheik'],
    description:
      'The life of every party. The men are Sheiks, after a Valentino part, and go in for jazz, the fox-trot and an oiled centre parting.',
    knacks: ['SOCIALIZING'],
    combatKnacks: ['INSULTS'],
    kits: [cash(75)],
  }),
  characterType('Gambler', {
    description: 'A chancer who picks the moment to be lucky, and pays for it later.',
    kits: [cash(200, gear('Deck of cards'), gear('Pair of dice'))],
    lucky: true,
  }),
  characterType('Detective', {
    titles: ['Gentleman Detective', 'Lady Detective'],
    description: 'A sleuth with the means and the leisure to unravel crimes.',
    knacks: ['DEDUCTION'],
    kits: [cash(1000)],
  }),
  characterType('Hobo', {
    description: 'A drifter who gets by with no money, no home and one set of clothes.',
    tradition: 'MALE',
    knacks: ['SNEAKING', 'RESOURCEFULNESS', 'HOBO_SIGNS'],
    kits: [cash(0)],
    homeless: true,
  }),
  characterType('Nurse', {
    description: 'A healer, who gives first aid or medical care anywhere.',
    tradition: 'FEMALE',
    knacks: ['MEDICINE'],
    kits: [cash(100)],
  }),
  characterType('Orphan', {
    description: 'A sharp, slippery street child with friends in every alley.',
    knacks: ['SNEAKING', 'EVASION', 'SUMMONING_ORPHANS'],
    combatKnacks: ['INSULTS'],
    kits: [cash(5)],
  }),
  characterType('Pugilist', {
    description: 'A prizefighter who never backs down.',
    tradition: 'MALE',
    askGm: true,
    knacks: ['PUNCHING'],
    combatKnacks: ['MELEE'],
    kits: [cash(25)],
  }),
  characterType('Racketeer', {
    description: 'A smooth crook, at home with threats, patter and getaway cars.',
    tradition: 'MALE',
    knacks: ['INTIMIDATION', 'FAST_TALK', 'DRIVING'],
    combatKnacks: ['RANGED', 'INSULTS'],
    kits: [cash(1500), kit('PISTOL', 400, PISTOL)],
  }),
  characterType('Reporter', {
    description: 'A newshound who cannot leave a story alone.',
    knacks: ['FACT_FINDING'],
    combatKnacks: ['INSULTS'],
    kits: [cash(300)],
  }),
  characterType('Scholar', {
    description: 'A polymath and hypnotist, whose focus might be a pocket watch or a crystal pendant.',
    knacks: ['EXPERTISE', 'HYPNOSIS'],
    kits: [cash(800), kit('FOCUS', 300, gear('Hypnotic focus'))],
  }),
  characterType('Spiritualist', {
    description: 'A medium, to whom the dead sometimes answer.',
    knacks: ['GHOSTS'],
    kits: [cash(200)],
  }),
  characterType('Suffragette', {
    description: "A campaigner for women's rights, who wins arguments and will not be cowed.",
    tradition: 'FEMALE',
    askGm: true,
    knacks: ['PERSUASION', 'RESISTING_INTIMIDATION'],
    combatKnacks: ['INSULTS'],
    kits: [cash(150)],
  }),
  characterType('Tycoon', {
    titles: ['Heiress'],
    description: 'Someone too rich to count small change.',
    knacks: ['THROWING_MONEY'],
    kits: [cash(0, gear('Car'))],
    wealthy: true,
  }),
];

const named = (era: EraKey, ...names: string[]) => names.map((name) => characterType(name, { era }));

/** The types that the game names without giving them knacks or money. */
export const NAMED_TYPES: readonly CharacterType[] = [
  ...named('EARLY_YEARS', 'Expert', 'Prohibitionist', 'Shamus'),
  characterType('Newsboy', { titles: ['Newsie'] }),
  characterType('Crimefighter', { description: 'An avenger out of the pulps, known by one gadget.' }),
  ...named('FORTIES', 'Doctor', 'Gangster', 'G.I.', 'Gumshoe', 'Bowery Boy', 'Bobbysoxer'),
  characterType('Carny', { era: 'FORTIES', titles: ['Carnie'] }),
  ...named('FIFTIES', 'Communist', 'Rebel', 'Beatnik', 'Roustabout'),
  ...named('SIXTIES', 'Biker', 'Hippie', 'Martial Artist', 'Protester', 'Superspy'),
];
