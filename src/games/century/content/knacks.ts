import { titled } from '../../../kernel/text/phrases';
import { COMBAT_KNACKS, type CombatKnack, type Stat } from './stats';

export interface Knack {
  key: string;
  name: string;
  meaning: string;
  /** The stat that it most often goes with. */
  usualStat: Stat;
}

const knacks = (usualStat: Stat, meanings: Record<string, string>): Knack[] =>
  Object.entries(meanings).map(([key, meaning]) => ({ key, name: titled(key), meaning, usualStat }));

/** The everyday knacks that count in a fight too, and where. */
const IN_A_FIGHT: Record<CombatKnack, string[]> = {
  MELEE: ['MELEE', 'FIGHTING', 'PUNCHING'],
  RANGED: ['RANGED', 'FIGHTING'],
  INSULTS: ['INSULTS'],
};

/** That the GM can give one character. */
export const MOST_KNACKS = 50;

export interface Knacks {
  knacks: string[];
  combatKnacks: CombatKnack[];
}

/** What someone is good at in a fight, however they came by it. */
export const combatKnacksOf = ({ knacks, combatKnacks }: Knacks): CombatKnack[] =>
  COMBAT_KNACKS.filter((part) =>
    [...knacks, ...combatKnacks].some((knack) => IN_A_FIGHT[part].includes(knack)),
  );

export const KNACKS: readonly Knack[] = [
  ...knacks('FORCEFUL', {
    ENDURANCE: 'Bearing physical hardship.',
    FIGHTING: 'Fighting of any kind.',
    INTIMIDATION: 'Frightening people.',
    PUNCHING: 'Using the fists.',
    RESISTING_INTIMIDATION: 'Standing firm under threat.',
  }),
  ...knacks('AGILE', {
    DANGER: 'Coming through a perilous spot.',
    DRIVING: 'Handling a car.',
    EVASION: 'Not getting caught.',
    FLYING: 'Handling a plane.',
    SNEAKING: 'Going unnoticed.',
  }),
  ...knacks('INSIGHTFUL', {
    DEDUCTION: 'Reasoning out a mystery.',
    EXPERTISE: 'Learning, in many fields.',
    FACT_FINDING: 'Digging up facts and rumours that others miss.',
    GHOSTS: 'All dealings with ghosts, séances included.',
    HOBO_SIGNS: 'Reading the warnings that hoboes leave.',
    HYPNOSIS: 'Putting someone in a trance.',
    MECHANICS: 'Mending engines and other machines.',
    MEDICINE: 'Anything medical, and the training to give care.',
    RESOURCEFULNESS: 'Making do with what is to hand.',
  }),
  ...knacks('CHARMING', {
    EMOTIONS: 'Swaying feelings with music, even those of ghosts.',
    FAST_TALK: 'Talking someone round before they can think.',
    PERSUASION: 'Winning people over.',
    SOCIALIZING: 'Any social occasion. It counts on every Charming roll.',
    SUMMONING_ORPHANS: 'Calling other orphans to help.',
    THROWING_MONEY: 'Paying a problem to go away.',
  }),
];

/** What a knack can be named on: a check with one stat, a con or a purchase. */
export type KnackUse = Stat | 'CON' | 'PURCHASE';

/** What each knack plainly fits, besides a check with its usual stat. */
const ALSO_FITS: Record<string, readonly KnackUse[]> = {
  INTIMIDATION: ['CHARMING'],
  RESISTING_INTIMIDATION: ['INSIGHTFUL', 'CHARMING'],
  FIGHTING: ['AGILE'],
  PUNCHING: ['AGILE'],
  DANGER: ['FORCEFUL', 'INSIGHTFUL'],
  FACT_FINDING: ['CHARMING'],
  GHOSTS: ['CHARMING'],
  HYPNOSIS: ['CHARMING', 'CON'],
  MECHANICS: ['AGILE'],
  MEDICINE: ['AGILE'],
  RESOURCEFULNESS: ['AGILE', 'PURCHASE'],
  EMOTIONS: ['CON'],
  FAST_TALK: ['CON'],
  PERSUASION: ['FORCEFUL', 'CON'],
  SOCIALIZING: ['INSIGHTFUL', 'CON'],
  MELEE: ['FORCEFUL', 'AGILE'],
  RANGED: ['AGILE'],
  INSULTS: ['CHARMING'],
};

/** Whether a player may name a knack without the GM's leave. One of the GM's own making fits any stat. */
export function knackFits(knack: string, use: KnackUse): boolean {
  const uses = [KNACKS.find(({ key }) => key === knack)?.usualStat ?? [], ALSO_FITS[knack] ?? []].flat();
  return uses.length === 0 ? use !== 'CON' && use !== 'PURCHASE' : uses.includes(use);
}
