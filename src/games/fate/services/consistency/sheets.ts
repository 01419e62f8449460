import { checkOnImport } from '../../../../kernel/saves/consistency';
import { birthPhaseAt } from '../../content/ages';
import { Characters } from '../character';
import { HouseRuleBook, MOST_BY_HOUSE_RULE } from '../house-rule-book';
import { checkSize } from './common';

const LEVELLED = ['aspects', 'secretAspects', 'connections'] as const;
const DOTTED = ['ties', 'secretTies', 'influences'] as const;

export const sheetChecks = [
  checkOnImport(Characters, (sheet, _, refuse) => {
    const born = birthPhaseAt(sheet.age);
    if (sheet.birthPhase !== born) refuse(['birthPhase'], `must be ${born} for the age of ${sheet.age}`);
    checkSize(refuse, ['age'], sheet.age);
    checkSize(refuse, ['ageSteps'], sheet.ageSteps);
    sheet.skills.forEach(({ rank }, index) => checkSize(refuse, ['skills', index, 'rank'], rank));
    for (const field of LEVELLED)
      sheet[field].forEach(({ level }, index) => checkSize(refuse, [field, index, 'level'], level));
    for (const field of DOTTED)
      sheet[field].forEach(({ dots }, index) => checkSize(refuse, [field, index, 'dots'], dots));
  }),
  checkOnImport(HouseRuleBook, (rules, _, refuse) => {
    for (const field of ['potentialPerPhase', 'startingParentConnection'] as const)
      checkSize(refuse, [field], rules[field], MOST_BY_HOUSE_RULE);
  }),
];
