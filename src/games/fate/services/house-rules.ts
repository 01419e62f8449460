import * as v from 'valibot';
import { defineCommand } from '../../../kernel/referee/command';
import { defineKind } from '../../../kernel/state/documents';
import { defineEvent } from '../../../kernel/campaign/journal';
import { defineQuery } from '../../../kernel/referee/query';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { int, maybe, record } from '../../../kernel/input/shapes';
import type { Documents } from '../../../kernel/state/state';
import type { Turn } from '../../../kernel/referee/turn';
import { shown } from '../../../kernel/secrets/veil';
import { addLevels, Characters, type NamedLevel } from './character';
import { Generations } from './generation/documents';
import { childrenIn } from './generation/family';
import { choice } from './inputs';

const shape = v.object({
  id: v.string(),
  potentialPerPhase: int(0),
  potentialBeforeBirth: v.boolean(),
  startingParentConnection: v.optional(int(0), 0),
});
export type HouseRules = Omit<v.InferOutput<typeof shape>, 'id'>;

export const MOST_BY_HOUSE_RULE = 3;

export const HouseRuleBook = defineKind({
  name: 'fate.house-rules',
  noun: 'set of house rules',
  shape,
  knownTo: 'everyone',
  fields: shown('id', 'potentialPerPhase', 'potentialBeforeBirth', 'startingParentConnection'),
});

export function houseRulesOf(documents: Documents): HouseRules {
  const {
    potentialPerPhase = 1,
    potentialBeforeBirth = false,
    startingParentConnection = 0,
  } = documents.get(HouseRuleBook) ?? {};
  return { potentialPerPhase, potentialBeforeBirth, startingParentConnection };
}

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
  ({ potentialPerPhase, potentialBeforeBirth, startingParentConnection }) =>
    `By house rule, each phase ${potentialBeforeBirth ? 'since 1921' : 'of life'} brings ${potentialPerPhase} Potential.` +
    (startingParentConnection > 0
      ? ` A child is born with a Connection of ${startingParentConnection} to each parent.`
      : ''),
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
