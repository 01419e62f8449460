import * as v from 'valibot';
import { SEEN_BY } from '../../../kernel/forms/people';
import { about } from '../../../kernel/input/described';
import {
  flag,
  id,
  inputType,
  int,
  maybe,
  name,
  oneOf,
  or,
  realDice,
  text,
} from '../../../kernel/input/shapes';
import { toKey } from '../../../kernel/text/keys';
import { COMBAT_KNACK_WORDS, LUCK_WORDS, STAT_WORDS } from '../content/explanations';
import { COMBAT_KNACKS, RANGES, STAT_LIMIT, STATS } from '../content/stats';
import { LUCKS } from './rolling';

// Fields that many of the game's inputs share.

export const characterId = about(id, 'Character', 'The character.');

export const reason = about(text, 'Why', "Why. Only the GM and the character's player read it.", {
  seenBy: SEEN_BY.books,
});

export const externalId = about(maybe(name), 'External id', 'Your own id for them.', { only: 'PROGRAMS' });

export const stat = about(oneOf(STATS, 'CenturyStat'), 'Stat', 'The stat that they add.', {
  labels: STAT_WORDS,
});

export const luck = about(
  maybe(oneOf(LUCKS, 'CenturyLuck')),
  'Call your luck',
  "Calls a Gambler's roll lucky or unlucky.",
  { labels: LUCK_WORDS },
);

export const faces = about(
  maybe(realDice),
  'Real dice',
  "What real dice showed: two faces, four (one pair, then the other) with Advantage or bad luck, or one for a Tycoon's d12. A player may give them only if the campaign allows it.",
  {
    hint: 'What your own dice showed, such as 3 5. With two pairs, give all four. Leave it empty to have them rolled.',
  },
);

export const combatKnack = about(
  oneOf(COMBAT_KNACKS, 'CenturyCombatKnack'),
  'Knack for fights',
  'A part of a fight.',
  { labels: COMBAT_KNACK_WORDS },
);

export const range = or(oneOf(RANGES, 'CenturyRange'), 'MELEE');

/** Text that a key can be made from. */
export const keyText = v.pipe(
  name,
  v.check((typed) => toKey(typed) !== '', 'must contain a letter or a digit'),
);

const score = int(-STAT_LIMIT, STAT_LIMIT);

export const statsShape = inputType(
  'CenturyStatsInput',
  'The four stats. A player character has -1, 0, 1 and 2, each once.',
  {
    forceful: about(score, 'Forceful', 'Strength and will.', { hint: STAT_WORDS.FORCEFUL[1] }),
    agile: about(score, 'Agile', 'Speed and aim.', { hint: STAT_WORDS.AGILE[1] }),
    insightful: about(score, 'Insightful', 'Wits and judgement.', { hint: STAT_WORDS.INSIGHTFUL[1] }),
    charming: about(score, 'Charming', 'A way with people.', { hint: STAT_WORDS.CHARMING[1] }),
  },
);

export const weaponShape = inputType('CenturyWeaponTraitsInput', 'What makes an item a weapon.', {
  range: about(range, 'Reach', 'How far it reaches.'),
  twoHanded: about(flag(), 'Two-handed', 'A weapon held in both hands cannot be knocked away.'),
});

export const gearShape = inputType('CenturyGearInput', 'An item.', {
  name: about(name, 'What it is', 'What it is.', { seenBy: SEEN_BY.table }),
  weapon: about(maybe(weaponShape), 'A weapon?', 'Makes it a weapon; `{}` is a one-handed melee weapon.'),
});

/** What a caller gives a command. */
export type GivenTo<Of extends { input: v.GenericSchema }> = v.InferInput<Of['input']>;
