import { type Perk } from './money';
import type { CombatKnack, Stat } from './stats';

// What the forms tell someone who has not read the rules. Each entry is a label, then what it means.

type Explained<Key extends string> = Record<Key, readonly [label: string, meaning: string]>;

export const STAT_WORDS: Explained<Stat> = {
  FORCEFUL: ['Forceful', 'Strength and will: fists, threats and broken doors'],
  AGILE: ['Agile', 'Speed and aim: shooting, dodging, sneaking and chases'],
  INSIGHTFUL: ['Insightful', 'Wits and judgement: noticing, knowing and shopping'],
  CHARMING: ['Charming', 'A way with people: persuading, cons and insults'],
};

export const COMBAT_KNACK_WORDS: Explained<CombatKnack> = {
  MELEE: ['Melee', 'Attacking and defending up close'],
  RANGED: ['Ranged', 'Shooting, and defending against it'],
  INSULTS: ['Insults', 'Trading jeers when both fighters Defend'],
};

export const LUCK_WORDS = {
  LUCKY: ['Lucky', 'Roll two pairs and keep the higher. You then owe an unlucky roll'],
  UNLUCKY: ['Unlucky', 'Roll two pairs and keep the lower. That pays for the lucky roll'],
} as const;

export const CARE_WORDS = {
  FIRST_AID: ['First aid', 'Sleep heals 1 every 3 hours, in place of every 4'],
  MEDICAL: ['Medical care', 'Sleep heals 2 every 4 hours, in place of 1'],
} as const;

export const ACTION_WORDS = {
  ALL_OUT: ['All-Out', 'Roll higher for 2 hits, or 1 against Defend. On a tie with All-Out, both are hit'],
  CAREFUL: ['Careful', 'Roll higher for 1 hit. A tie hurts nobody'],
  DEFEND: ['Defend', 'Deal no hits, and take 1 in place of 2. Two who Defend trade insults for +1'],
  TAKE_COVER: ['Take cover', 'Dodge with Agile if you are attacked'],
  FLEE: ['Flee', 'Dodge, and leave the fight if you are still standing. The GM may give chase'],
  HELP: ['Help', 'Aid an ally, with first aid if you know it. Attacks on you land on 7'],
  OTHER: ['Something else', 'Use an ability, or pick up a weapon. Attacks on you land on 7'],
  RANDOM: ['Leave to chance', 'The dice pick All-Out, Careful or Defend'],
} as const;

export const TRAVEL_WORDS = {
  ON_FOOT: ['On foot', 'Evasion helps a runner'],
  DRIVING: ['Driving', 'The Driving knack helps either side'],
  FLYING: ['Flying', 'The Flying knack helps either side'],
} as const;

export const PERK_WORDS: Explained<Perk> = {
  CHAUFFEUR: ['A chauffeur', 'An NPC with +1 on driving'],
  PLANE: ['A private plane', 'Its pilot has +1 on flying'],
  BOATS: ['A speedboat and a yacht', 'With a captain'],
  TRAIN_CAR: ['A private train car', 'It hooks on to any train'],
};

export const WINDFALL_HINT =
  'A windfall is money that you did not count on. Each adds +1 to one purchase roll.';
export const ADVANTAGE_HINT = 'Rolls two pairs of dice, and keeps the higher.';
export const KNACK_HINT = 'Something that a character is extra good at. It helps any roll that draws on it.';
export const KNOCKOUT_HINT =
  "A knockout lasts 5 minutes unless the GM says otherwise, on the story's clock, which only the GM moves.";
