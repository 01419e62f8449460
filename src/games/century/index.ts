// `rulekeeper/century`. Embedders depend on these names; those that need no table are named as in GraphQL.
// It only passes names on, so that a bundler can leave out the files that are not used.
export * from '../../kernel/table/library';
export { rules } from './content/rules';
export { catalog as centuryCatalog } from './services/catalog';
export { roundOdds as centuryRoundOdds } from './services/combat/round-odds';
export { rollCheck } from './services/tableless-check';
export { checkOdds as centuryCheckOdds, purchaseOdds as centuryPurchaseOdds } from './services/odds';
export type { Outcome } from './services/rolling';
export type { CenturySheet as Character } from './services/sheet';
export { createTable, openTable, type Table, type TableSeat } from './table';
