import { defineEvent } from '../../../kernel/campaign/journal';
import { about, commandInput, int, maybe, record, yesNo } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineQuery } from '../../../kernel/referee/query';
import type { Turn } from '../../../kernel/referee/turn';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { addLevels, Characters, type NamedLevel } from './character';
import { Generations } from './generation/documents';
import { childrenIn } from './generation/family';
import { HouseRuleBook, type HouseRules, houseRulesOf, MOST_BY_HOUSE_RULE } from './house-rule-book';

export const withParents = (connections: NamedLevel[], dots: number): NamedLevel[] =>
  addLevels(addLevels(connections, 'Mummy', dots), 'Daddy', dots);

/** A child is made before they are born, and starts life under the rule of the day. */
function moveStartingConnections(turn: Turn, dots: number): void {
  const generation = turn.state.get(Generations);
  const family = generation
    ? turn.state.requireMany(Characters, generation.childIds)
    : childrenIn(turn.state);
  for (const { id, birthPhase, connections } of family) {
    if (birthPhase > (generation?.phase ?? 0))
      turn.update(Characters, id, { connections: withParents(connections, dots) });
  }
}

export const HouseRulesChanged = defineEvent<HouseRules>(
  'fate.house-rules.changed',
  ({ potentialPerPhase, potentialBeforeBirth, startingParentConnection, openSheets, gmSetsDifficulties }) =>
    `By house rule, each phase ${potentialBeforeBirth ? 'since 1921' : 'of life'} brings ${potentialPerPhase} Potential.` +
    (startingParentConnection > 0
      ? ` A child is born with a Connection of ${startingParentConnection} to each parent.`
      : '') +
    (openSheets ? " Everyone sees each child's skills, Potential and purchases." : '') +
    (gmSetsDifficulties ? ' The GM sets every difficulty.' : ''),
  { bookkeeping: true },
);

export const houseRules = defineQuery({
  name: 'fateHouseRules',
  args: record({}),
  answer: (_, picture) => houseRulesOf(picture),
});

export const houseRulesSet = defineCommand({
  name: 'fateHouseRulesSet',
  by: 'GM',
  input: commandInput('The house rules to change. Those left out stay as they are.', {
    potentialPerPhase: about(
      maybe(int(1, MOST_BY_HOUSE_RULE)),
      'Potential for each phase',
      'The Potential that a phase brings, from 1 to 3.',
      { hint: 'Each point buys skills, an aspect or training. The usual is 1.' },
    ),
    potentialBeforeBirth: about(
      maybe(yesNo),
      'Potential before birth',
      'Whether a child is born with Potential for the phases that they missed.',
      { hint: 'The younger children are born with Potential for the phases that they missed.' },
    ),
    startingParentConnection: about(
      maybe(int(0, MOST_BY_HOUSE_RULE)),
      'Starting Connection to each parent',
      'The Connection to each parent that a child is born with, from 0 to 3. It holds for all who are yet to be born.',
      { hint: 'Gives a new baby something to take away. It holds for those not yet born.' },
    ),
    gmSetsDifficulties: about(
      maybe(yesNo),
      'The GM sets every difficulty',
      'True has a player ask the GM before rolling against a difficulty, as suits play by post.',
      {
        hint: 'A player who names a difficulty asks you first. It suits play by post.',
      },
    ),
    openSheets: about(
      maybe(yesNo),
      'Open sheets',
      "True shows everyone each child's skills, Potential and purchases, at once. Secret gifts, past ones too, can then be worked out.",
      {
        hint: "Everyone sees each child's skills, Potential and purchases, and so can work out a secret gift.",
      },
    ),
  }),
  decide(input, scene) {
    if (Object.values(input).every((given) => given === null)) {
      scene.refuse(INVALID_INPUT('Give at least one house rule to change.', { field: 'potentialPerPhase' }));
    }
    const former = houseRulesOf(scene.state);
    const changed = {
      potentialPerPhase: input.potentialPerPhase ?? former.potentialPerPhase,
      potentialBeforeBirth: input.potentialBeforeBirth ?? former.potentialBeforeBirth,
      startingParentConnection: input.startingParentConnection ?? former.startingParentConnection,
      openSheets: input.openSheets ?? former.openSheets,
      gmSetsDifficulties: input.gmSetsDifficulties ?? former.gmSetsDifficulties,
    };
    return (turn) => {
      turn.put(HouseRuleBook, { id: HouseRuleBook.name, ...changed });
      const dots = changed.startingParentConnection - former.startingParentConnection;
      if (dots !== 0) moveStartingConnections(turn, dots);
      turn.emit(HouseRulesChanged, changed);
      return { houseRules: changed };
    };
  },
});
