import type { SheetSection } from '../../../kernel/game';
import { signed, titled } from '../../../kernel/text/phrases';
import { ERAS } from '../content/eras';
import { STAFF_KNACKS } from '../content/money';
import { statOf, STATS } from '../content/stats';
import type { Item } from './character';
import { CARE_NAMES, dollars, duration } from './phrases';
import type { CenturySheet } from './sheet';

type Line = [label: string, value: string | false | null];

/** Lines with nothing to say are left out. */
const section = (heading: string, ...lines: Line[]): SheetSection => ({
  heading,
  lines: lines.flatMap(([label, value]) => (value ? [{ label, value }] : [])),
});

const titles = (keys: readonly string[]) => keys.map(titled).join(', ');

const LUCK = {
  READY: 'May call a roll lucky',
  OWED: 'Owes an unlucky roll',
  DUE: 'The next roll is unlucky',
};

const itemLine = ({ name, weapon, secret }: Item): Line => [
  `${weapon ? `${titled(weapon.range)} weapon${weapon.twoHanded ? ', two-handed' : ''}` : 'Item'}${secret ? ', secret' : ''}`,
  name,
];

function moneyLines({ walletPoints, cashCents, windfalls, stashedWindfalls, estate }: CenturySheet): Line[] {
  if (walletPoints !== null) {
    return [
      ['Wallet Points', `${walletPoints}`],
      ['Perks', estate && titles(estate.perks)],
    ];
  }
  return [
    ['Cash', dollars(cashCents)],
    ['Windfalls', `${windfalls}`],
    ['Stashed windfalls', stashedWindfalls > 0 && `${stashedWindfalls}`],
  ];
}

export function outline(sheet: CenturySheet): SheetSection[] {
  const { job, luck, care, carriedSleepMinutes } = sheet;
  const staffKnack = job && STAFF_KNACKS[job.role];
  return [
    section(
      'Character',
      ['Type', sheet.title],
      ['Description', sheet.description],
      ['Pronouns', sheet.pronouns],
      ['Job', job && titled(job.role)],
      ['Gender', sheet.gender],
      ['Era', ERAS[sheet.era].name],
      ['Home', sheet.home],
    ),
    section('Stats', ...STATS.map((stat): Line => [titled(stat), signed(statOf(sheet.stats, stat))])),
    section(
      'Good at',
      ['Knacks', titles(sheet.knacks)],
      ['In a fight', titles(sheet.combatKnacks)],
      ['On the job', staffKnack && `${titled(staffKnack)} +1`],
      ['Luck', luck && LUCK[luck]],
      ['Can give', sheet.canGiveFirstAid && CARE_NAMES[sheet.canGiveMedicalCare ? 'MEDICAL' : 'FIRST_AID']],
    ),
    section(
      'Condition',
      ['Health', `${sheet.health} of ${sheet.maxHealth}${sheet.knockedOut ? ', knocked out' : ''}`],
      ['Care', care && CARE_NAMES[care]],
      ['Sleep carried over', carriedSleepMinutes > 0 && duration(carriedSleepMinutes)],
      ['Hospital', sheet.admitted && (sheet.keptByDoctor ? 'Kept in by the doctor' : 'Free to leave')],
    ),
    section('Money', ...moneyLines(sheet)),
    section('Possessions', ...sheet.items.map(itemLine)),
  ].filter(({ lines }) => lines.length > 0);
}
