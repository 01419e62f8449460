/** The campaign's actions that have a place in the log, the notes, the tallies or the GM's tab, so that Play need not list them. */
export const PLACED_ON_CAMPAIGN = [
  ...['narrationPost', 'narrationEdit', 'eventStrike', 'commandUndo', 'episodeBegin'],
  ...['diceRoll', 'rollReveal', 'diceEntropyAdd', 'diceSeedRotate'],
  ...['noteCreate', 'noteUpdate', 'notePassOn', 'noteDelete'],
  ...['seatCreate', 'seatUpdate', 'seatHandOver', 'seatRevoke', 'seatTokenReissue', 'campaignUpdate'],
  ...['tallyAdjust', 'tallyChange', 'tallyDelete'],
];
