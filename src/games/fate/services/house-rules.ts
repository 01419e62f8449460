import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { defineQuery } from '../../../kernel/referee/query';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { int, maybe, record } from '../../../kernel/input/shapes';
import type { Turn } from '../../../kernel/referee/turn';
import { addLevels, Characters, type NamedLevel } from './character';
import { Generations } from './generation/documents';
import { childrenIn } from './generation/family';
import { choice } from './inputs';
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
  ({ potentialPerPhase, potentialBeforeBirth, startingParentConnection, openSheets }) =>
    `By house rule, each phase ${potentialBeforeBirth ? 'since 1921' : 'of life'} brings ${potentialPerPhase} Potential.` +
    (startingParentConnection > 0
      ? ` A child is born with a Connection of ${startingParentConnection} to each parent.`
      : '') +
    (openSheets ? " Everyone sees each child's skills, Potential and purchases." : ''),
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
  input: record({
    potentialPerPhase: maybe(int(1, MOST_BY_HOUSE_RULE)),
    potentialBeforeBirth: maybe(choice),
    startingParentConnection: maybe(int(0, MOST_BY_HOUSE_RULE)),
    openSheets: maybe(choice),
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
