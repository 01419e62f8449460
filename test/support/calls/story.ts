import { about, none, reason } from './inputs';

export const story = {
  town: {
    'Campaign.characters': none,
    'Campaign.episodes': none,
    'Campaign.notes': none,
    'Campaign.events': none,
    'Campaign.seats': none,
    campaignLog: none,
    characterSheet: about('sam'),
    commandUndo: () => ({ reason }),
    episodeBegin: () => ({ title: 'The Locked Room' }),
    eventStrike: ({ postId }) => ({ eventId: postId }),
    narrationEdit: ({ postId }) => ({ eventId: postId, text: 'Who went there?' }),
    narrationPost: about('sam', { text: 'Who goes there?' }),
    note: ({ note }) => ({ id: note }),
    noteCreate: () => ({ title: 'A clue', text: 'Mud on the sill.' }),
    noteDelete: ({ note }) => ({ noteId: note }),
    notePassOn: ({ note, bob }) => ({ noteId: note, seatIds: [bob.id] }),
    noteUpdate: ({ note }) => ({ noteId: note, text: 'Clay on the sill.' }),
    seatHandOver: ({ bob }) => ({ seatId: bob.id }),
    seatUpdate: ({ ann }) => ({ seatId: ann.id, name: 'Annie' }),
    undoableCommands: () => ({ last: 2 }),
    seatCreate: () => ({ name: 'Cat' }),
    seatRevoke: ({ ann }) => ({ seatId: ann.id }),
    seatTokenReissue: ({ ann }) => ({ seatId: ann.id }),
  },
};
