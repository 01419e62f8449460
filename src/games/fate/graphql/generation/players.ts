import { mutation } from '../../../../platform/graphql';
import { slipSubmit } from '../../services/generation/commands/bidding';
import { planSubmit } from '../../services/generation/commands/planning';
import { skillsDirect, skillsSpend } from '../../services/generation/commands/spending';
import { FateGenerationPayload } from './view';

const payload = FateGenerationPayload;

export const playerResolvers = [
  mutation(planSubmit, {
    description:
      'Hands in or replaces a sealed plan to buy skills and aspects, or to train. Once a spending is sent back, it changes the purchases alone. WRONG_STAGE, NOT_BORN, NOT_ENOUGH_POTENTIAL, BIRTH_PHASE, TRAINER_NOT_ELIGIBLE, PYRAMID_DEAD_END, CONTEST_DISTURBED.',
    payload,
  }),
  mutation(slipSubmit, {
    description:
      "Bids for a parent, or gives points to another child's bid, on a sealed slip that replaces any before it. WRONG_STAGE, NOT_BORN, INVALID_BID, INVALID_GIFT.",
    payload,
  }),
  mutation(skillsDirect, {
    description:
      "For the GM, or the player of a sibling who trains the child: chooses the directed skills. Doing so again clears the player's spending. WRONG_STAGE, PYRAMID_DEAD_END, TRAINER_NOT_ELIGIBLE, POINTS_MISMATCH, SKILL_LOCKED, SKILL_CAP, STYLE_REQUIRED.",
    payload,
  }),
  mutation(skillsSpend, {
    description:
      "Hands in the player's share of the points. It is needed, even if empty, whenever the plan bought any, or shares a trainer or an activity. WRONG_STAGE, PYRAMID_UNBALANCED, POINTS_MISMATCH, SKILL_LOCKED, SKILL_CAP, STYLE_REQUIRED; STILL_WAITING until any directed points are in.",
    payload,
  }),
];
