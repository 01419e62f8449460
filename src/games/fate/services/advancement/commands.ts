import { balanceOf, refTo } from '../../../../kernel/campaign/characters';
import { SEEN_BY } from '../../../../kernel/forms';
import { about, commandInput, flag, id, int, text } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { INVALID_INPUT, LIMIT_EXCEEDED } from '../../../../kernel/rules/refusals';
import { REFUSALS } from '../../content/refusals';
import { GROWTH_RULES } from '../../content/rules/growth';
import { TRAINING_RULES } from '../../content/rules/phase';
import { birthAspectsIn } from '../arrears';
import { Characters, type FateCharacter, growthAudience } from '../character';
import type { Plan } from '../generation/documents';
import { alive, inStage } from '../generation/family';
import { confideSkills, grow, postingsOf } from '../generation/growth';
import { namePlan, planSeen, trainerName } from '../generation/naming';
import {
  checkAspectsBought,
  checkTrainer,
  costOf,
  faultsInCost,
  planEntries,
  POINTS_FROM_TRAINING,
  pointsFrom,
  trainingInput,
} from '../generation/plans';
import {
  awaitingDirection,
  faultsInDirection,
  faultsInSpending,
  raisesInput,
  slipsInRaises,
} from '../generation/raises';
import { reasonInput } from '../inputs';
import { movePotential } from '../potential';
import { PYRAMID_LIMITS } from '../pyramid/queries';
import { sheetOf } from '../sheet';
import { dropAdvancement, purseFor, type Terms, termsOf } from './documents';
import { AdvancementApproved, AdvancementWithdrawn } from './events';
import { handInTerms, samePurchases, sendTermsBack } from './handing-in';

const where = { field: 'characterId', rule: GROWTH_RULES.advancement };

/** Passes on a child of the family, once generation is over. */
const grown = (scene: Scene, doing: string, found: FateCharacter | undefined) =>
  alive(scene, inStage(scene, doing, 'DONE'), found);

function findAdvancement(scene: Scene, child: FateCharacter | undefined): Terms | undefined {
  const terms = child && termsOf(scene.state, child.id);
  if (child && !terms)
    scene.refuse(REFUSALS.NO_ADVANCEMENT(`${child.name} has no advancement under way.`, where));
  return terms;
}

const withSheet = (turn: Turn, { id }: FateCharacter) => ({ character: sheetOf(turn.picture, id) });

export const potentialAward = defineCommand({
  name: 'fatePotentialAward',
  by: 'GM',
  input: commandInput('Potential for a child to spend.', {
    characterId: about(id, 'Child', 'The child.'),
    points: about(int(), 'How much', 'How much. Below 0 takes some back.', {
      hint: 'Below 0 takes some back.',
    }),
    reason: reasonInput,
  }),
  decide({ characterId, points, reason }, scene) {
    const child = grown(scene, 'award Potential', scene.findInPlay(Characters, characterId, 'characterId'));
    if (points === 0) scene.refuse(INVALID_INPUT('An award cannot be 0 points.', { field: 'points' }));
    if (!child) return undefined;
    const pending = termsOf(scene.state, child.id);
    const free = balanceOf(child, 'POTENTIAL') - (pending ? costOf(pending.plan) : 0);
    if (points < 0 && free + points < 0) {
      const message = `${child.name} has ${free} Potential${pending ? ' besides what their advancement needs' : ''}.`;
      scene.refuse(REFUSALS.NOT_ENOUGH_POTENTIAL(message, { ...where, field: 'points' }));
    }
    scene.checkBalance(balanceOf(child, 'POTENTIAL') + points, 'points');
    return (turn) => {
      movePotential(turn, child.id, points, reason);
      return withSheet(turn, child);
    };
  },
});

function checkPurchases(scene: Scene, child: FateCharacter, plan: Plan): void {
  const points = pointsFrom(child, plan);
  const field = 'skillPurchases';
  const faults = faultsInCost(child, plan, points);
  scene.refuse(
    ...faults.map((fault) =>
      fault.field?.[1] === 'training'
        ? { ...fault, field: ['input', plan.training?.parent ? 'parent' : 'trainer'] }
        : fault,
    ),
  );
  if (costOf(plan) === 0)
    scene.refuse(INVALID_INPUT('Buy skill points, a level of an aspect or training.', { ...where, field }));
  if (points > PYRAMID_LIMITS.points && faults.length === 0) {
    const message = `One advancement brings at most ${PYRAMID_LIMITS.points} skill points, and this brings ${points}.`;
    scene.refuse(LIMIT_EXCEEDED(message, { field }));
  }
  checkAspectsBought(scene, child, plan.aspects);
  if (plan.training?.trainer) checkTrainer(scene, child, plan.training.trainer, 'trainer');
}

export const advancementSubmit = defineCommand({
  name: 'fateAdvancementSubmit',
  by: 'PLAYER',
  input: commandInput(
    'What a child buys after generation. Each skill purchase, each entry of `aspects`, and a trainer costs 1 Potential.',
    {
      characterId: about(id, 'Child', 'The child.'),
      skillPurchases: planEntries.skillPurchases,
      aspects: planEntries.aspects,
      parent: about(
        trainingInput.entries.parent,
        'Parent',
        'In place of `trainer`: a parent, who brings 4 skill points and a Connection. The GM directs 1 of them.',
      ),
      trainer: about(
        trainingInput.entries.trainer,
        'The trainer',
        'An outside trainer, who brings 4 skill points and a Connection. Send no `raises` at first. Once the GM has directed some points, send the same purchases again with the rest.',
      ),
      raises: about(raisesInput, 'Points', "Where all the player's own points go."),
    },
  ),
  decide({ characterId, skillPurchases, aspects, parent, trainer, raises }, scene) {
    const child = grown(scene, 'spend Potential on an advancement', scene.play(Characters, characterId));
    if (!child) return undefined;
    if (parent !== null && trainer !== null) {
      const message = 'Train with a parent or an outside trainer, not both.';
      scene.refuse(INVALID_INPUT(message, { field: 'trainer', rule: TRAINING_RULES.once }));
    }
    const training = (parent ?? trainer) === null ? null : { parent, trainer, siblingId: null };
    const plan: Plan = { skillPurchases, aspects, training, activity: null };
    checkPurchases(scene, child, plan);

    const former = termsOf(scene.state, child.id);
    const kept = former && samePurchases(former.plan, plan) ? former.directed : null;
    const directed = training ? kept : [];
    if (directed) scene.refuse(...faultsInSpending(purseFor(scene.state, child, plan), directed, raises));
    else if (raises.length > 0) scene.refuse(awaitingDirection(child));
    scene.warn(...slipsInRaises(child, raises));
    return (turn) => {
      handInTerms(turn, child, { plan, directed, raises: directed && raises, note: null });
      return withSheet(turn, child);
    };
  },
});

export const advancementDirect = defineCommand({
  name: 'fateAdvancementDirect',
  by: 'GM',
  input: commandInput("The GM's share of a trainer's points.", {
    characterId: about(id, 'Child', 'The child.'),
    raises: about(raisesInput, 'Points', "1 point of a parent's, or from 1 to 4 of an outsider's."),
  }),
  decide({ characterId, raises }, scene) {
    const child = scene.findInPlay(Characters, characterId, 'characterId');
    const terms = findAdvancement(scene, child);
    if (!child || !terms) return undefined;
    if (!terms.plan.training) {
      const message = `${child.name} is not training, so has no points to be directed.`;
      return scene.refuse(REFUSALS.POINTS_MISMATCH(message, { ...where, field: 'raises' }));
    }
    scene.refuse(...faultsInDirection(purseFor(scene.state, child, terms.plan), raises));
    scene.warn(...slipsInRaises(child, raises));
    return (turn) => {
      handInTerms(turn, child, { ...terms, directed: raises, raises: null, note: null });
      return withSheet(turn, child);
    };
  },
});

export const advancementReturn = defineCommand({
  name: 'fateAdvancementReturn',
  by: 'GM',
  input: commandInput('An advancement to be made again.', {
    characterId: about(id, 'Child', 'The child.'),
    note: about(
      text,
      'What is wrong with it',
      'What is wrong with it. Only the player and the GM read this.',
      { seenBy: SEEN_BY.books },
    ),
    directedToo: about(
      flag(),
      'Take back the directed points too',
      'Takes back the directed points as well.',
    ),
  }),
  decide({ characterId, note, directedToo }, scene) {
    const child = scene.findInPlay(Characters, characterId, 'characterId');
    const terms = findAdvancement(scene, child);
    if (!child || !terms) return undefined;
    return (turn) => {
      sendTermsBack(turn, child, terms, { note, directedToo });
      return withSheet(turn, child);
    };
  },
});

export const advancementWithdraw = defineCommand({
  name: 'fateAdvancementWithdraw',
  by: 'PLAYER',
  input: commandInput('An advancement to drop.', {
    characterId: about(id, 'Child', 'The child.'),
  }),
  decide({ characterId }, scene) {
    const child = scene.play(Characters, characterId);
    if (!findAdvancement(scene, child) || !child) return undefined;
    return (turn) => {
      dropAdvancement(turn, child.id);
      turn.emit(AdvancementWithdrawn, { character: refTo(child) });
      return withSheet(turn, child);
    };
  },
});

export const advancementApprove = defineCommand({
  name: 'fateAdvancementApprove',
  by: 'GM',
  input: commandInput('An advancement to approve.', {
    characterId: about(id, 'Child', 'The child.'),
  }),
  decide({ characterId }, scene) {
    const child = scene.findInPlay(Characters, characterId, 'characterId');
    const terms = findAdvancement(scene, child);
    if (!child || !terms) return undefined;
    const { directed, raises } = terms;
    if (!directed) return scene.refuse(awaitingDirection(child));
    if (!raises)
      return scene.refuse(REFUSALS.STILL_WAITING(`${child.name} has yet to place their points.`, where));
    // An undo may have changed the sheet since it was handed in.
    const faults = [
      ...faultsInCost(child, terms.plan, 0),
      ...faultsInSpending(purseFor(scene.state, child, terms.plan), directed, raises),
    ];
    scene.refuse(...faults.map((fault) => ({ ...fault, field: ['input', where.field] })));

    return (turn) => {
      const plan = namePlan(turn.state, child.id, terms.plan);
      const { growth, gains } = grow(
        child,
        plan,
        [...directed, ...raises],
        plan.training && trainerName(plan.training).trim(),
      );
      turn.update(Characters, child.id, growth);
      const lost = [{ points: birthAspectsIn(child, plan), reason: 'forfeited in the phase of birth' }];
      const outlay = { plan, trained: POINTS_FROM_TRAINING, lost, directed, raises };
      for (const { account, change, reason } of postingsOf('Advancement', outlay))
        turn.post(child.id, account, change, reason);
      dropAdvancement(turn, child.id);
      const open = growthAudience(turn.state, child) === null;
      turn.emit(AdvancementApproved, {
        character: refTo(child),
        plan: planSeen(plan, open),
        skillGains: open ? gains.skillGains : null,
        aspectGains: gains.aspectGains,
        potential: open ? balanceOf(child, 'POTENTIAL') - costOf(plan) : null,
      });
      confideSkills(turn, child, gains.skillGains);
      return withSheet(turn, child);
    };
  },
});
