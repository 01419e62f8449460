import { type CharacterRef, refTo } from '../../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../../kernel/campaign/journal';
import { SEEN_BY } from '../../../../../kernel/forms';
import {
  about,
  commandInput,
  flag,
  id,
  inputType,
  int,
  list,
  maybe,
  oneOf,
  or,
  text,
} from '../../../../../kernel/input/shapes';
import { defineCommand } from '../../../../../kernel/referee/command';
import type { Scene } from '../../../../../kernel/referee/scene';
import type { Turn } from '../../../../../kernel/referee/turn';
import { FORBIDDEN, INVALID_INPUT } from '../../../../../kernel/rules/refusals';
import { ended } from '../../../../../kernel/text/phrases';
import { REFUSALS } from '../../../content/refusals';
import { PHASE_RULES, TRAINING_RULES } from '../../../content/rules/phase';
import { TIE_RULES } from '../../../content/rules/rivalry';
import { POINT_RULES, SKILL_RULES } from '../../../content/rules/skills';
import { Characters, type FateCharacter } from '../../character';
import { directingSiblingId, type Generation, planOf, type Spending, STANCES } from '../documents';
import { alive, checkPhase, inStage } from '../family';
import { handInDirection, handInSpending } from '../handing-in';
import { purseOf, purseSeen } from '../purses';
import {
  awaitingDirection,
  faultsInDirection,
  faultsInSpending,
  raisesInput,
  slipsInRaises,
} from '../raises';
import { Directions, Notes, Returns, Spendings } from '../sealed';
import { companionsOf } from '../ties';
import { viewGeneration } from '../view';

const stanceInput = inputType(
  'FateStanceInput',
  'How to feel about a child who shares a trainer or an activity.',
  {
    towardId: about(id, 'Companion', 'The other child.'),
    stance: about(oneOf(STANCES, 'FateStance'), 'Stance', 'The dot to take.'),
  },
);

const skillsInput = inputType(
  'FateSkillsInput',
  'Where points go. It replaces what the same party placed earlier in the phase.',
  {
    characterId: about(id, 'Child', 'The child who learns.'),
    phase: about(maybe(int()), 'Phase', 'Keeps a late spending out of the next phase.', { only: 'PROGRAMS' }),
    raises: about(
      raisesInput,
      'Points',
      "All of this party's points. Empty if there are none left to place.",
    ),
    stances: about(
      or(list(stanceInput), []),
      'Stances',
      'For fateSkillsSpend only. Any companion left out gets Rivalry.',
    ),
  },
);

function mayDirect(scene: Scene, generation: Generation, child: FateCharacter): boolean {
  const siblingId = directingSiblingId(generation, child.id);
  const sibling = siblingId === null ? undefined : scene.state.require(Characters, siblingId);
  if (scene.byGm || sibling?.ownerId === scene.actor.id)
    return !sibling || !!scene.play(Characters, sibling.id);
  const message = `Only ${sibling ? `${sibling.name}'s player or ` : ''}the GM may direct points for ${child.name}.`;
  scene.refuse(FORBIDDEN(message, { field: 'characterId', rule: sibling && TRAINING_RULES.sibling }));
  return false;
}

export const skillsDirect = defineCommand({
  name: 'fateSkillsDirect',
  by: 'PLAYER',
  input: skillsInput,
  decide({ characterId, phase, raises, stances }, scene) {
    const found = scene.findInPlay(Characters, characterId, 'characterId');
    const generation = inStage(scene, 'direct points', 'SPENDING');
    checkPhase(scene, generation, phase);
    const child = alive(scene, generation, found);
    if (!generation || !child || !mayDirect(scene, generation, child)) return undefined;
    if (stances.length > 0) {
      const message = `Stances are for ${child.name}'s player to choose, when they spend their own points.`;
      scene.refuse(INVALID_INPUT(message, { field: 'stances', rule: TIE_RULES.stance }));
    }
    if (!planOf(generation, child.id).training) {
      const message = `${child.name} is not training in this phase, so has no points to be directed.`;
      return scene.refuse(REFUSALS.POINTS_MISMATCH(message, { field: 'raises', rule: POINT_RULES.spendAll }));
    }
    // A sibling's refusals go by what they may see of the pupil.
    const seen = purseSeen(scene.picture, generation, scene.picture.require(Characters, child.id));
    const faults = faultsInDirection(seen, raises);
    scene.refuse(...faults);
    if (
      faults.length === 0 &&
      faultsInDirection(purseOf(scene.state, generation, child), raises).length > 0
    ) {
      const message = `This does not fit the sheet of ${child.name}, which the GM has amended. Ask the GM.`;
      scene.refuse(REFUSALS.PYRAMID_DEAD_END(message, { field: 'raises', rule: SKILL_RULES.directedFirst }));
    }
    // A sibling can teach only a skill that they have, so any other name is refused above.
    if (!seen.trainer) scene.warn(...slipsInRaises(child, raises));
    return (turn) => {
      handInDirection({ turn, phase: generation.phase, child, madeBy: 'CHOICE' }, raises);
      return { generation: viewGeneration(turn.picture) };
    };
  },
});

function checkStances(
  scene: Scene,
  generation: Generation,
  child: FateCharacter,
  stances: Spending['stances'],
): void {
  const companions = companionsOf(generation, child.id);
  scene.state.prefetch(
    Characters,
    stances.map(({ towardId }) => towardId),
  );
  stances.forEach(({ towardId }, index) => {
    const field = `stances.${index}.towardId`;
    const other = scene.find(Characters, towardId, field);
    if (!other) return;
    if (!companions.includes(towardId)) {
      const message = `${child.name} shares no trainer or activity with ${other.name} in this phase.`;
      scene.refuse(INVALID_INPUT(message, { field, rule: TIE_RULES.shared }));
    } else if (stances.findIndex((stance) => stance.towardId === towardId) < index) {
      scene.refuse(
        INVALID_INPUT(`${child.name} takes only one stance toward ${other.name}.`, {
          field,
          rule: TIE_RULES.stance,
        }),
      );
    }
  });
}

export const skillsSpend = defineCommand({
  name: 'fateSkillsSpend',
  by: 'PLAYER',
  input: skillsInput,
  decide({ characterId, phase, ...spending }, scene) {
    const played = scene.play(Characters, characterId);
    const generation = inStage(scene, 'spend points', 'SPENDING');
    checkPhase(scene, generation, phase);
    const child = alive(scene, generation, played);
    if (!generation || !child) return undefined;
    const purse = purseOf(scene.state, generation, child);
    const directed = Directions.of(scene.state, child.id);
    if (!directed && purse.budget.directed > 0) scene.refuse(awaitingDirection(child));
    else scene.refuse(...faultsInSpending(purse, directed ?? [], spending.raises));
    scene.warn(...slipsInRaises(child, spending.raises));
    checkStances(scene, generation, child, spending.stances);
    return (turn) => {
      handInSpending({ turn, phase: generation.phase, child, madeBy: 'CHOICE' }, spending);
      return { generation: viewGeneration(turn.picture) };
    };
  },
});

export const SpendingReturned = defineEvent<{ phase: number; character: CharacterRef; directedToo: boolean }>(
  'fate.spending.returned',
  ({ character, directedToo }) =>
    ended(
      `The GM sends back the ${directedToo ? 'directed points and any spending' : 'spending'} of ${character.name}`,
    ),
  { bookkeeping: true },
);

export const NoteSealed = defineEvent<{ phase: number; character: CharacterRef; note: string }>(
  'fate.note.sealed',
  ({ character, note }) => ended(`The GM's note on the spending of ${character.name}: ${note}`),
  { bookkeeping: true },
);

export function sendBack(
  turn: Turn,
  phase: number,
  child: FateCharacter,
  { note, directedToo }: { note: string; directedToo: boolean },
): void {
  const where = { phase, character: refTo(child) };
  const earlier = Returns.of(turn.state, child.id);
  const { raises = null, stances = [] } = Spendings.of(turn.state, child.id) ?? earlier ?? {};
  const directedRaises =
    (directedToo ? Directions.of(turn.state, child.id) : null) ?? earlier?.directedRaises ?? null;
  Returns.put(turn, child.id, { directedRaises, raises, stances });
  Spendings.clear(turn, [child.id]);
  if (directedToo) Directions.clear(turn, [child.id]);
  Notes.put(turn, child.id, note);
  turn.emit(SpendingReturned, { ...where, directedToo });
  turn.emit(NoteSealed, { ...where, note }, Notes.readers(turn.state, child.id));
}

export const spendingReturn = defineCommand({
  name: 'fateSpendingReturn',
  by: 'GM',
  input: commandInput('A spending to be made again.', {
    characterId: about(id, 'Child', 'Whose it is.'),
    note: about(
      text,
      'What is wrong with it',
      'What is wrong with it. The owner and the GM read this, and so does whoever directs if sheets are open.',
      { seenBy: SEEN_BY.books },
    ),
    directedToo: about(
      flag(),
      'Take back the directed points too',
      'Sends back the directed points as well.',
    ),
  }),
  decide({ characterId, note, directedToo }, scene) {
    const found = scene.findInPlay(Characters, characterId, 'characterId');
    const generation = inStage(scene, 'send a spending back', 'SPENDING');
    const child = alive(scene, generation, found);
    if (!generation || !child) return undefined;
    if (!(directedToo ? Directions : Spendings).of(scene.state, child.id)) {
      const message = `${child.name} has no ${directedToo ? 'directed points' : 'spending'} to send back.`;
      scene.refuse(INVALID_INPUT(message, { field: 'characterId', rule: PHASE_RULES.review }));
    }
    return (turn) => {
      sendBack(turn, generation.phase, child, { note, directedToo });
      return { generation: viewGeneration(turn.picture) };
    };
  },
});
