import { defineEvent } from '../../../../../kernel/campaign/journal';
import { SEEN_BY } from '../../../../../kernel/forms';
import {
  about,
  commandInput,
  id,
  int,
  list,
  maybe,
  oneOf,
  or,
  record,
  text,
} from '../../../../../kernel/input/shapes';
import { defineCommand } from '../../../../../kernel/referee/command';
import type { Scene } from '../../../../../kernel/referee/scene';
import { LIMITS } from '../../../../../kernel/rules/limits';
import { INVALID_INPUT, LIMIT_EXCEEDED } from '../../../../../kernel/rules/refusals';
import { titled } from '../../../../../kernel/text/phrases';
import { REFUSALS } from '../../../content/refusals';
import { CHILD_RULES } from '../../../content/rules/children';
import { PHASE_RULES } from '../../../content/rules/phase';
import { BID_RULES } from '../../../content/rules/rivalry';
import { Characters, namesOf } from '../../character';
import { leadersIn } from '../contests';
import { restartTimer } from '../deadline';
import { type Generation, Generations, STAGES } from '../documents';
import { checkPhase, childrenIn, describeStage, idsOf, inStage } from '../family';
import { clearPhase } from '../sealed';
import { closeStage, openNextPhase } from '../stages';
import { viewGeneration } from '../view';
import { outstanding } from '../waiting';

export const generationStart = defineCommand({
  name: 'fateGenerationStart',
  by: 'GM',
  openCaption: true,
  input: record({}),
  decide(_, scene) {
    const begun = scene.state.get(Generations);
    if (begun) {
      const message = `Generation starts only once, and ${describeStage(begun)}.`;
      return scene.refuse(REFUSALS.WRONG_STAGE(message, { rule: PHASE_RULES.stages }));
    }
    const children = childrenIn(scene.state);
    if (children.length === 0) {
      const message = 'The family has no children yet.';
      scene.refuse(REFUSALS.STILL_WAITING(message, { rule: CHILD_RULES.joining }));
    }
    if (children.length > LIMITS.listLength) {
      scene.refuse(
        LIMIT_EXCEEDED(
          `A family has at most ${LIMITS.listLength} children, and this has ${children.length}.`,
        ),
      );
    }
    return (turn) => {
      openNextPhase(turn, 0, idsOf(children));
      return { generation: viewGeneration(turn.picture) };
    };
  },
});

function checkTies(scene: Scene, generation: Generation, picks: readonly string[]): void {
  const contests = generation.stage === 'BIDDING' ? generation.contests : [];
  const ties = contests
    .map((contest) => ({ parent: contest.parent, tied: leadersIn(scene.state, generation, contest) }))
    .filter(({ tied }) => tied.length > 1);
  for (const { parent, tied } of ties) {
    if (tied.filter(({ id }) => picks.includes(id)).length === 1) continue;
    const message = `${namesOf(tied)} are level for ${titled(parent)}, on points and on Connection. Pick one of them as the winner.`;
    scene.refuse(REFUSALS.TIE_UNRESOLVED(message, { field: 'tieWinnerIds', rule: BID_RULES.tie }));
  }
  scene.state.prefetch(Characters, picks);
  picks.forEach((pick, index) => {
    const field = `tieWinnerIds.${index}`;
    const child = scene.find(Characters, pick, field);
    if (!child || ties.some(({ tied }) => idsOf(tied).includes(pick))) return;
    scene.refuse(INVALID_INPUT(`${child.name} is not tied for a parent.`, { field, rule: BID_RULES.tie }));
  });
}

export const stageAdvance = defineCommand({
  name: 'fateStageAdvance',
  by: 'GM',
  openCaption: true,
  input: commandInput('How to close a stage.', {
    tieWinnerIds: about(
      or(list(id), []),
      'Winners',
      'One winner for each contest that is level on points and on Connection.',
    ),
    phase: about(
      maybe(int()),
      'Phase',
      'Refuses if this is not the phase, so that a second click closes nothing more.',
      { only: 'PROGRAMS' },
    ),
    stage: about(maybe(oneOf(STAGES, 'FateStage')), 'Stage', 'Refuses if this is not the stage.', {
      only: 'PROGRAMS',
    }),
  }),
  decide({ tieWinnerIds, phase, stage }, scene) {
    const open = STAGES.filter((each) => each !== 'DONE' && (stage ?? each) === each);
    const generation = inStage(scene, `close ${stage?.toLowerCase() ?? 'a stage'}`, ...open);
    checkPhase(scene, generation, phase);
    if (!generation) return undefined;
    const waits = outstanding(scene.picture, generation);
    if (waits.length > 0) {
      const message = waits.map(({ summary }) => summary).join(' ');
      return scene.refuse(REFUSALS.STILL_WAITING(message, { rule: PHASE_RULES.stages }));
    }
    checkTies(scene, generation, tieWinnerIds);
    return (turn) => {
      closeStage(turn, generation, (tied) => tied.find(({ id }) => tieWinnerIds.includes(id)));
      restartTimer(turn);
      return { generation: viewGeneration(turn.picture) };
    };
  },
});

export const PlanningReopened = defineEvent<{ phase: number }>(
  'fate.planning.reopened',
  ({ phase }) => `The GM reopens planning for phase ${phase}, and everyone plans afresh.`,
  { bookkeeping: true },
);

export const planningReopen = defineCommand({
  name: 'fatePlanningReopen',
  by: 'GM',
  input: commandInput('Why the phase starts over.', {
    reason: about(text, 'Why', 'Only the GM reads it.', { seenBy: SEEN_BY.gm }),
  }),
  decide(_, scene) {
    const generation = inStage(scene, 'reopen planning', 'BIDDING', 'SPENDING');
    if (!generation) return undefined;
    return (turn) => {
      clearPhase(turn, generation.childIds);
      turn.put(Generations, { ...generation, stage: 'PLANNING', plans: [], contests: [], replanningIds: [] });
      restartTimer(turn);
      turn.emit(PlanningReopened, { phase: generation.phase });
      return { generation: viewGeneration(turn.picture) };
    };
  },
});
