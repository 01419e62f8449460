import type { CharacterRef } from '../campaign/characters';
import { defineEvent } from '../campaign/journal';
import { ended, listed, readableTime } from '../text/phrases';

const quoting = (sentence: string, text: string | null) =>
  text === null ? ended(sentence) : `${ended(sentence)} "${text}"`;

export const describeCall = (names: readonly string[], deed: string): string =>
  `The GM asks ${listed(names)} to ${deed}`;

export const describeAsking = (name: string, deed: string): string =>
  `${name} asks the GM for leave to ${deed}`;

interface Called {
  groupId: string;
  requestIds: string[];
  /** The characters' names, or for a post the seats'. */
  names: string[];
  characters: CharacterRef[];
  deed: string;
  callText: string | null;
  deadline: string | null;
}

export const RequestCalled = defineEvent<Called>(
  'request.called',
  ({ names, deed, callText, deadline }) =>
    quoting(describeCall(names, deed) + (deadline ? `, by ${readableTime(deadline)}` : ''), callText),
  { lines: ({ names, deed, callText }) => [quoting(describeCall(names, deed), callText)] },
);

/** A player's own words are in the request, where only the GM reads them. */
export const RequestAsked = defineEvent<{
  requestId: string;
  playerName: string;
  forCharacter: CharacterRef | null;
  deed: string;
}>('request.asked', ({ playerName, deed }) => ended(describeAsking(playerName, deed)), { bookkeeping: true });

export const ENDINGS = ['ACCEPTED', 'DECLINED', 'WITHDRAWN', 'PLAYED_AT_DEADLINE', 'LAPSED'] as const;
export type Ending = (typeof ENDINGS)[number];

interface Settled {
  requestId: string;
  groupId: string;
  fromGm: boolean;
  /** The character's name, or else the seat's. */
  playerName: string;
  forCharacter: CharacterRef | null;
  settledAs: Ending;
}

/** It does not repeat what was asked, so that striking the request leaves no copy. */
function describeEnding({ fromGm, playerName, settledAs: ending }: Settled): string {
  const what = fromGm ? `the GM's call to ${playerName}` : `${playerName}'s request`;
  if (ending === 'ACCEPTED')
    return fromGm ? `${playerName} answers the GM's call.` : `The GM allows ${what}.`;
  if (ending === 'DECLINED')
    return fromGm ? `${playerName} declines the GM's call.` : `The GM declines ${what}.`;
  if (ending === 'WITHDRAWN')
    return fromGm ? ended(`The GM withdraws the call to ${playerName}`) : `${what} is withdrawn.`;
  return `Time is up, and ${what} ${ending === 'LAPSED' ? 'lapses' : 'is played as it stands'}.`;
}

export const RequestSettled = defineEvent<Settled>('request.settled', describeEnding, { bookkeeping: true });

export const RequestReplied = defineEvent<{ requestId: string; speakerName: string; text: string }>(
  'request.replied',
  ({ speakerName, text }) => `${speakerName}, declining: ${text}`,
  { bookkeeping: true },
);
