import { balanceOf, type CharacterRef } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import { ended, signed, titled } from '../../../kernel/text/phrases';
import { statOf, STATS } from '../content/stats';
import type { Gear } from '../content/types';
import type { ItemChange } from './amend-items';
import { ACCOUNTS, type CenturyCharacter } from './character';
import { dollars } from './phrases';

/** One difference between a sheet and its amended form, in words. Null stands for nothing. */
export interface Amendment {
  subject: string;
  before: string | null;
  after: string | null;
}

const differs = ({ before, after }: Amendment) => before !== after;
const titles = (keys: readonly string[]) => keys.map(titled).join(', ') || null;

const SUBJECTS: [string, (character: CenturyCharacter) => string | null][] = [
  ['Type', ({ title }) => title],
  ...STATS.map((stat): (typeof SUBJECTS)[number] => [
    titled(stat),
    ({ stats }) => signed(statOf(stats, stat)),
  ]),
  ['Greatest health', ({ maxHealth }) => `${maxHealth}`],
  ['Gender', ({ gender }) => gender],
  ['Knacks', ({ knacks }) => titles(knacks)],
  ['Knacks in a fight', ({ combatKnacks }) => titles(combatKnacks)],
];

export const sheetAmendments = (before: CenturyCharacter, after: CenturyCharacter): Amendment[] =>
  SUBJECTS.map(([subject, read]) => ({ subject, before: read(before), after: read(after) })).filter(differs);

/** The counted things that moved with the sheet, as when a new Tycoon's cash gives way to Wallet Points. */
export const balanceAmendments = (before: CenturyCharacter, after: CenturyCharacter): Amendment[] =>
  ACCOUNTS.map((account) => {
    const read = (character: CenturyCharacter) =>
      (account === 'CASH' ? dollars : String)(balanceOf(character, account));
    return { subject: titled(account), before: read(before), after: read(after) };
  }).filter(differs);

const describeGear = ({ name, weapon }: Gear) =>
  weapon ? `${name} (${weapon.twoHanded ? 'two-handed ' : ''}${weapon.range.toLowerCase()} weapon)` : name;

export const itemAmendments = (changes: ItemChange[]): Amendment[] =>
  changes
    .map(({ before, after, secret }) => ({
      subject: secret ? 'Secret item' : 'Item',
      before: before && describeGear(before),
      after: after && describeGear(after),
    }))
    .filter(differs);

const describe = ({ subject, before, after }: Amendment) =>
  `${subject} from ${before ?? 'none'} to ${after ?? 'none'}`;

export const CharacterAmended = defineEvent<{ character: CharacterRef; changes: Amendment[] }>(
  'century.character.amended',
  ({ character, changes }) => ended(`The GM amends ${character.name}: ${changes.map(describe).join('; ')}`),
  { bookkeeping: true },
);
