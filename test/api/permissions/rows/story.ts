import { OWNER, PLAYING, rows, SEATED } from './callers';

export const story = [
  ...rows(SEATED, `Campaign.characters Campaign.events Campaign.seats campaignLog characterSheet`),
  ...rows(SEATED, `Campaign.episodes Campaign.notes`),
  ...rows(PLAYING, `noteCreate`),
  ...rows(
    ['GM', ...OWNER],
    `eventStrike narrationPost note noteDelete notePassOn noteUpdate seatTokenReissue`,
  ),
  ...rows(OWNER, `narrationEdit`),
  ...rows(['GM'], `commandUndo episodeBegin seatCreate seatHandOver seatRevoke seatUpdate undoableCommands`),
];
