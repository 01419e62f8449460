/** A character's actions that stand below the sheet in every game, so that the sheet need not list them. */
export const PLACED_ON_CHARACTER = [
  ...['characterRename', 'characterDescribe', 'characterRestore'],
  ...['characterVisibilitySet', 'characterLend', 'characterRecall', 'characterReassign'],
];
