import * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../../kernel/campaign/characters';
import { defineCommand } from '../../../../../kernel/referee/command';
import { defineEvent } from '../../../../../kernel/campaign/journal';
import { ended, signed, titled } from '../../../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../../../kernel/rules/refusals';
import { flag, id, int, oneOf, record, text } from '../../../../../kernel/input/shapes';
import type { Turn } from '../../../../../kernel/referee/turn';
import { PHASE_RULES } from '../../../content/rules/phase';
import { TIE_RULES } from '../../../content/rules/rivalry';
import { addDots, addLevels, Characters, dotsToward, type FateCharacter, levelIn } from '../../character';
import { sheetOf } from '../../sheet';
import { Generations, type Parent, PARENTS, STAGES } from '../documents';
import { alive, inStage } from '../family';
import { describeTies } from '../naming';
import { ownerAndGm } from '../sealed';

const change = v.pipe(
  int(-100, 100),
  v.check((dots) => dots !== 0, 'must not be 0'),
);

/** For the life story, which ends with generation. */
function remember(turn: Turn, characterId: string, text: string): void {
  const generation = turn.state.require(Generations);
  if (generation.stage === 'DONE') return;
  turn.put(Generations, { ...generation, adjustments: [...generation.adjustments, { characterId, text }] });
}

export const ConnectionAdjusted = defineEvent<{
  character: CharacterRef;
  parent: Parent;
  change: number;
  level: number;
  reason: string;
}>('fate.connection.adjusted', ({ character, parent, change, level, reason }) =>
  ended(`${character.name}'s Connection to ${titled(parent)} moves ${signed(change)} to ${level}: ${reason}`),
);

export const connectionAdjust = defineCommand({
  name: 'fateConnectionAdjust',
  by: 'GM',
  input: record({ characterId: id, parent: oneOf(PARENTS), change, reason: text }),
  decide({ characterId, ...adjustment }, scene) {
    const found = scene.findInPlay(Characters, characterId, 'characterId');
    const child = alive(scene, inStage(scene, 'adjust a Connection to a parent', 'PLANNING'), found);
    if (!child) return undefined;
    const parent = titled(adjustment.parent);
    const former = levelIn(child.connections, parent);
    const level = former + adjustment.change;
    if (level < 0) {
      const message = `${child.name}'s Connection to ${parent} is ${former}, and cannot fall below 0.`;
      scene.refuse(INVALID_INPUT(message, { field: 'change', rule: PHASE_RULES.floor }));
    }
    return (turn) => {
      turn.update(Characters, child.id, {
        connections: addLevels(child.connections, parent, adjustment.change),
      });
      const adjusted = { character: refTo(child), ...adjustment, level };
      turn.emit(ConnectionAdjusted, adjusted);
      remember(turn, child.id, ConnectionAdjusted.summarize(adjusted));
      return { character: sheetOf(turn.picture, child.id) };
    };
  },
});

export const TieAdjusted = defineEvent<{
  character: CharacterRef;
  toward: CharacterRef;
  change: number;
  former: number;
  reason: string;
}>('fate.tie.adjusted', ({ character, reason, ...dots }) =>
  ended(`The GM rules that ${character.name} ${describeTies([dots]).join()}: ${reason}`),
);

export const tieAdjust = defineCommand({
  name: 'fateTieAdjust',
  by: 'GM',
  input: record({ characterId: id, towardId: id, change, mutual: flag(), secret: flag(), reason: text }),
  decide({ characterId, towardId, change, mutual, secret, reason }, scene) {
    const generation = inStage(scene, 'adjust a tie', ...STAGES);
    const find = (id: string, field: string) =>
      alive(scene, generation, scene.findInPlay(Characters, id, field), field);
    const [child, other] = [find(characterId, 'characterId'), find(towardId, 'towardId')];
    if (!child || !other) return undefined;
    if (child.id === other.id) {
      scene.refuse(
        INVALID_INPUT('A tie is between two different children.', {
          field: 'towardId',
          rule: TIE_RULES.adjustment,
        }),
      );
    }
    return (turn) => {
      const move = (from: FateCharacter, toward: FateCharacter) => {
        const dots = [{ towardId: toward.id, dots: change }];
        turn.update(
          Characters,
          from.id,
          secret ? { secretTies: addDots(from.secretTies, dots) } : { ties: addDots(from.ties, dots) },
        );
        const former = dotsToward(secret ? addDots(from.ties, from.secretTies) : from.ties, toward.id);
        const adjusted = { character: refTo(from), toward: refTo(toward), change, former, reason };
        turn.emit(TieAdjusted, adjusted, secret ? ownerAndGm(turn.state, from.id) : null);
        if (!secret) remember(turn, from.id, TieAdjusted.summarize(adjusted));
      };
      move(child, other);
      if (mutual) move(other, child);
      return { character: sheetOf(turn.picture, child.id) };
    };
  },
});
