import { listRules } from '../../../../kernel/rules/rules';
import { CHILD_RULES } from './children';
import { GROWTH_RULES } from './growth';
import { PHASE_RULES, TRAINING_RULES } from './phase';
import { PLAY_RULES } from './play';
import { BID_RULES, TIE_RULES } from './rivalry';
import { SECRET_RULES } from './secrets';
import { POINT_RULES, SKILL_RULES } from './skills';

/** Every rule, with the id that rolls and refusals cite. */
export const rules = listRules(
  CHILD_RULES,
  POINT_RULES,
  SKILL_RULES,
  PHASE_RULES,
  TRAINING_RULES,
  BID_RULES,
  TIE_RULES,
  GROWTH_RULES,
  PLAY_RULES,
  SECRET_RULES,
);
