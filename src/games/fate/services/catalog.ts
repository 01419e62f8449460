import { birthPhaseAt, CAMPAIGN_YEAR, OLDEST, stepsAt, YOUNGEST } from '../content/ages';
import { LADDER } from '../content/ladder';
import { PHASES } from '../content/phases';
import { STANDARD_SKILLS } from '../content/skills';
import { POINTS_FROM_TRAINING, POINTS_PER_ASPECT, POINTS_PER_PURCHASE } from './generation/plans';
import { BOXES_IN_ROW } from './play/wound-track';

/** The game's tables. They are the same in every campaign. */
export const fateCatalog = () => ({
  ladder: LADDER.map((rung) => ({ ...rung })),
  phases: PHASES.map((phase) => ({ ...phase, events: [...phase.events] })),
  skills: STANDARD_SKILLS.map((skill) => ({ ...skill })),
  ages: Array.from({ length: OLDEST - YOUNGEST + 1 }, (_, index) => YOUNGEST + index).map((age) => ({
    age,
    birthYear: CAMPAIGN_YEAR - age,
    birthPhase: birthPhaseAt(age),
    ageSteps: stepsAt(age),
  })),
  pointsPerPurchase: POINTS_PER_PURCHASE,
  pointsPerAspect: POINTS_PER_ASPECT,
  pointsFromTraining: POINTS_FROM_TRAINING,
  woundBoxes: BOXES_IN_ROW,
});
