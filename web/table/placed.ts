// The actions that every game has, and that the page's common screens offer. A list of the rest leaves them out.

export const PLACED_ON_CAMPAIGN = [
  ...['narrationPost', 'narrationEdit', 'diceRoll', 'rollReveal', 'eventStrike', 'commandUndo'],
  ...['noteCreate', 'noteUpdate', 'noteDelete'],
  ...['seatCreate', 'seatUpdate', 'seatRevoke', 'seatTokenReissue', 'seatHandOver'],
  ...['episodeBegin', 'campaignUpdate', 'characterRestore'],
];

export const PLACED_ON_CHARACTER = [
  ...['narrationPost', 'diceRoll', 'characterRename', 'characterDescribe'],
  ...['characterVisibilitySet', 'characterLend', 'characterRecall', 'characterReassign'],
];
