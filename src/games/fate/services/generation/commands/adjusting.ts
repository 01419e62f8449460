import * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../../kernel/campaign/journal';
import { about, commandInput, flag, id, int, oneOf } from '../../../../../kernel/input/shapes';
import { defineCommand } from '../../../../../kernel/referee/command';
import type { Turn } from '../../../../../kernel/referee/turn';
import { INVALID_INPUT } from '../../../../../kernel/rules/refusals';
import { ended, titled } from '../../../../../kernel/text/phrases';
import { PHASE_RULES } from '../../../content/rules/phase';
import { TIE_RULES } from '../../../content/rules/rivalry';
import { addDots, addLevels, Characters, dotsToward, type FateCharacter, levelIn } from '../../character';
import { reasonInput } from '../../inputs';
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
}>(
  'fate.connection.adjusted',
  ({ character, parent, change }) =>
    `${character.name}'s Connection to ${titled(parent)} ${change > 0 ? 'rises' : 'falls'} by ${Math.abs(change)}.`,
);

export const connectionAdjust = defineCommand({
  name: 'fateConnectionAdjust',
  by: 'GM',
  input: commandInput('A change in how a parent treats a child.', {
    characterId: about(id, 'Child', 'The child.'),
    parent: about(oneOf(PARENTS, 'FateParent'), 'Parent', 'The parent.'),
    change: about(change, 'Dots', 'The dots gained or lost. The Connection cannot end below 0.', {
      hint: 'Above 0 adds dots, and below 0 takes them away.',
    }),
    reason: reasonInput,
  }),
  decide({ characterId, reason, ...adjustment }, scene) {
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
  formerDots: number;
}>('fate.tie.adjusted', ({ character, formerDots, ...dots }) =>
  ended(`${character.name} ${describeTies([{ ...dots, former: formerDots }]).join()}`),
);

export const tieAdjust = defineCommand({
  name: 'fateTieAdjust',
  by: 'GM',
  input: commandInput('A change in what one child feels for another.', {
    characterId: about(id, 'Child', 'The child who feels it.'),
    towardId: about(id, 'Toward', 'The other child.'),
    change: about(
      change,
      'Dots',
      'Above 0 toward Alliance, below 0 toward Rivalry; at most 100 either way.',
      { hint: 'Above 0 moves toward Alliance, and below 0 toward Rivalry.' },
    ),
    mutual: about(flag(), 'Both ways', 'Makes the same change in the other direction too.'),
    secret: about(
      flag(),
      'In secret',
      'Shows each change only to the GM and the player of the child who feels it.',
      { hint: 'Only you and the player of the child who feels it see the change.' },
    ),
    reason: reasonInput,
  }),
  decide({ characterId, towardId, change, mutual, secret }, scene) {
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
        const formerDots = dotsToward(secret ? addDots(from.ties, from.secretTies) : from.ties, toward.id);
        const adjusted = { character: refTo(from), toward: refTo(toward), change, formerDots };
        turn.emit(TieAdjusted, adjusted, secret ? ownerAndGm(turn.state, from.id) : null);
        if (!secret) remember(turn, from.id, TieAdjusted.summarize(adjusted));
      };
      move(child, other);
      if (mutual) move(other, child);
      return { character: sheetOf(turn.picture, child.id) };
    };
  },
});
