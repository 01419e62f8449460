import { type Dice, type Modifier, modifier, type Roll, roll } from '../../../../kernel/dice/rolls';
import { int } from '../../../../kernel/input/shapes';
import { Documents } from '../../../../kernel/state/state';
import { sameName } from '../../../../kernel/text/names';
import { labelOf } from '../../content/ladder';
import { PLAY_RULES } from '../../content/rules/play';
import { ageSteps, type FateCharacter, rankIn } from '../character';
import { skillRolled } from '../names';
import { penaltiesOf, suffer, type Wound, type WoundTrack } from './wound-track';

// Play and odds both plan and judge here, so they cannot disagree.

export const FUDGE_DICE = { kind: 'FUDGE', count: 4, rule: PLAY_RULES.check } as const;

/** A rank, a difficulty or a modifier. */
export const ladderNumber = int(-100, 100);

/** A roll, all but the dice. */
export interface RollPlan {
  skill: string;
  modifiers: Modifier[];
}

export interface Attempt {
  skill: string;
  ageMatters: boolean;
  modifier: number;
}

export function planRoll(
  documents: Documents,
  character: FateCharacter,
  track: WoundTrack,
  attempt: Attempt,
): RollPlan {
  const skill = skillRolled(character.skills, attempt.skill);
  const rank = rankIn(character, skill);
  const extras = [
    modifier(attempt.ageMatters ? ageSteps(documents, character) : 0, 'age', PLAY_RULES.age),
    ...penaltiesOf(track),
    modifier(attempt.modifier, 'the situation', PLAY_RULES.situation),
  ];
  return {
    skill,
    modifiers: [
      modifier(rank, `${labelOf(rank)} ${skill}`, PLAY_RULES.check),
      ...extras.filter(({ value }) => value !== 0),
    ],
  };
}

export const rollPlan = (dice: Dice, who: string, plan: RollPlan, faces: number[] | null = null): Roll =>
  roll(dice, { ...FUDGE_DICE, label: `${who}: ${plan.skill}`, modifiers: plan.modifiers, faces });

export type Degree = 'MINIMAL' | 'COMPETENT' | 'SOLID' | 'SIGNIFICANT' | 'PERFECTION';

/** How a check went for whoever began it. */
export interface Result {
  outcome: 'SUCCESS' | 'TIE' | 'FAILURE';
  margin: number;
  /** The winner's, against an opponent. Null for falling short of a difficulty. */
  degree: Degree | null;
  /** What the loser of an exchange suffers. */
  wound: Wound | null;
}

/** Each band with the widest margin in it, against a difficulty and against an opponent. */
const BANDS = [
  { degree: 'MINIMAL', fixed: 0, opposed: 0, hit: 'SCRATCHED' },
  { degree: 'COMPETENT', fixed: 1, opposed: 1, hit: 'CLIPPED' },
  { degree: 'SOLID', fixed: 2, opposed: 4, hit: 'HURT' },
  { degree: 'SIGNIFICANT', fixed: 3, opposed: 6, hit: 'INJURED' },
] as const;
const BEYOND = { degree: 'PERFECTION', hit: 'TAKEN_OUT' } as const;

export function judgeAgainst(total: number, difficulty: number): Result {
  const margin = total - difficulty;
  if (margin < 0) return { outcome: 'FAILURE', margin, degree: null, wound: null };
  const { degree } = BANDS.find(({ fixed }) => margin <= fixed) ?? BEYOND;
  return { outcome: 'SUCCESS', margin, degree, wound: null };
}

export interface Fighter {
  track: WoundTrack;
  dodge: boolean;
}

/** Athletics is the skill for getting out of the way, so it is a dodge unless the roller says otherwise. */
export const isDodge = (skill: string, said: boolean | null): boolean => said ?? sameName(skill, 'Athletics');

/** `fighters` holds both, in the order of the totals, if this is an exchange. */
export function judgeOpposed(total: number, opposing: number, fighters: readonly Fighter[] | null): Result {
  const margin = total - opposing;
  const { degree, hit } = BANDS.find(({ opposed }) => Math.abs(margin) <= opposed) ?? BEYOND;
  const [winner, loser] = (margin > 0 ? fighters : fighters?.toReversed()) ?? [];
  const dodged = margin !== 0 && winner?.dodge;
  const decided = margin > 0 ? 'SUCCESS' : 'FAILURE';
  return {
    outcome: margin === 0 ? 'TIE' : decided,
    margin,
    degree,
    wound: loser && !dodged ? suffer(loser.track, hit).wound : null,
  };
}

const FIGHTING = ['Brawling', 'Unarmed', 'Fencing', 'Firearms'];

export const bestAttackOf = (character: FateCharacter): string =>
  FIGHTING.reduce((best, next) => (rankIn(character, next) > rankIn(character, best) ? next : best));

/** A fighting skill if they have one that is no worse than their dodge, and otherwise the dodge. */
export function bestDefenceOf(character: FateCharacter): string {
  const attack = bestAttackOf(character);
  return rankIn(character, attack) >= Math.max(1, rankIn(character, 'Athletics')) ? attack : 'Athletics';
}
