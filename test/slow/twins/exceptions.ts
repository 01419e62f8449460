// What the twins cannot be held to, each with its reason.

/** Mutations that are sent as dry runs only. */
export const NOT_IN_EARNEST = {
  campaignCreate: 'It is about another campaign.',
  campaignImport: 'It is about another campaign.',
  campaignDelete: 'It leaves nothing to compare.',
  seatHandOver: 'It lets Bob in on the secrets.',
  characterReassign: "It lets Bob in on the character's secrets.",
  webhookDelete: 'It cannot be undone, and later commands need the webhook.',
  seatRevoke: 'It cannot be undone, and later commands need the seat.',
  seatTokenReissue: 'It cannot be undone, and later commands need the token.',
  rollReveal: 'It is there to tell a secret.',
};

/** Commands that the table sees even when they are about a hidden NPC. */
export const SEEN_OF_THE_HIDDEN = {
  characterVisibilitySet: 'It is there to tell a secret.',
  characterLend: 'It lets Bob in on the secret.',
  centuryEncounterJoin: 'The table sees who fights.',
  centurySleepTake: "It moves everyone's clock.",
};

/** Commands that the table sees when they are about a masked NPC. */
export const SEEN_OF_THE_MASKED = {
  ...SEEN_OF_THE_HIDDEN,
  characterRename: 'The name is on the mask.',
  characterDescribe: 'The description is on the mask.',
  characterRestore: 'The table sees who comes and goes.',
  centuryCharacterRetire: 'The table sees who comes and goes.',
  fateNpcRetire: 'The table sees who comes and goes.',
  fateNpcsRetire: 'The table sees who comes and goes.',
  fateFightJoin: 'The table sees who fights.',
  narrationPost: 'The table hears a masked NPC speak.',
};

const NEEDS_TIME = "It comes when time passes, and the twins' clock stands still.";
const NEEDS_A_FAULT = 'It follows a fault.';

/** Events that do not happen in these scenes. */
export const ELSEWHERE = {
  'campaign.imported': NOT_IN_EARNEST.campaignImport,
  'roll.revealed': NOT_IN_EARNEST.rollReveal,
  'seat.revoked': NOT_IN_EARNEST.seatRevoke,
  'seat.token.reissued': NOT_IN_EARNEST.seatTokenReissue,
  'century.deadline.lapsed': NEEDS_TIME,
  'fate.deadline.passed': NEEDS_TIME,
  'fate.play-deadline.passed': NEEDS_TIME,
  'dice.spoiled': NEEDS_A_FAULT,
  'webhook.disabled': NEEDS_A_FAULT,
  'webhook.warned': NEEDS_A_FAULT,
};
