import { COMMON_REFUSALS } from '../../src/kernel/rules/refusals';
import { PLATFORM_REFUSALS } from '../../src/platform/errors/refusals';
import { code, GENERATED, table } from './table';

export const refusalsPage = (): string =>
  [
    GENERATED,
    '# Refusal codes',
    "These can come from a campaign of any game; each game's page of rules lists its own. `refusalCodes` serves them all.",
    table(
      ['Code', 'Meaning'],
      Object.values({ ...COMMON_REFUSALS, ...PLATFORM_REFUSALS }).map((refusal) => [
        code(refusal.code),
        refusal.meaning,
      ]),
    ),
  ].join('\n\n');
