import { listRules } from '../../../../kernel/rules/rules';
import { CHARACTER_RULES } from './characters';
import { CHECK_RULES } from './checks';
import { COMBAT_RULES } from './combat';
import { ERA_RULES } from './eras';
import { HEALTH_RULES } from './health';
import { MONEY_RULES } from './money';
import { SECRET_RULES } from './secrets';

/** Every rule, with the id that rolls and refusals cite. */
export const rules = listRules(
  CHARACTER_RULES,
  CHECK_RULES,
  MONEY_RULES,
  COMBAT_RULES,
  HEALTH_RULES,
  ERA_RULES,
  SECRET_RULES,
);
