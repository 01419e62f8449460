import type { Game } from '../../src/kernel/game';
import { titled } from '../../src/kernel/text/phrases';
import type { Rule } from '../../src/kernel/rules/rules';
import { code, GENERATED, table } from './table';

const partOf = ({ id }: Rule, index: number) => id.split('.')[index] ?? '';

/** [path, text] of the page that lists a game's rules and its own refusals. */
export function rulesPage({ key, title, rules, refusals }: Game): [string, string] {
  const sections = [...new Set(rules.map((rule) => partOf(rule, 1)))].flatMap((topic) => [
    `## ${titled(topic)}`,
    table(
      ['Id', 'Standing', 'Rule', 'House rule'],
      rules
        .filter((rule) => partOf(rule, 1) === topic)
        .map(({ id, standing, text, houseRule }) => [
          code(id),
          titled(standing),
          text,
          houseRule ? code(houseRule) : '',
        ]),
    ),
  ]);
  const text = [
    GENERATED,
    `# ${title}: the rules`,
    `${code(`rules(game: ${key})`)} serves this list, and rolls and refusals cite its ids. A rule is **written** if the ` +
      "game's source says so, a **ruling** if the source is unclear and this is how Rulekeeper reads it, and an " +
      '**extension** if the source names the thing but gives no mechanics. A campaign can switch those that name a house rule.',
    ...sections,
    '## Refusals',
    'These come on top of [those of every game](refusals.md).',
    table(
      ['Code', 'Meaning'],
      refusals.map((refusal) => [code(refusal.code), refusal.meaning]),
    ),
  ];
  return [`docs/${partOf(rules[0] as Rule, 0)}-rules.md`, text.join('\n\n')];
}
