import type { CharacterRef } from '../campaign/characters';
import { defineEvent } from '../campaign/journal';
import type { Seat } from '../campaign/seats';
import { listed } from '../text/phrases';

export interface Narration {
  text: string;
  /** The character's name, or else the seat's. One that would pass for the GM's says whose it is. */
  speakerName: string;
  speaker: CharacterRef | null;
  /** Null unless it is a whisper. The GM hears every whisper. */
  whisperedTo: Seat[] | null;
  outOfCharacter: boolean;
  /** Stored as false. A picture sets it, with the new text. */
  edited: boolean;
}

/** `Lady Ash`, `Lady Ash whispers to Bob`, or `Ann (out of character, edited)`. */
export function attribution({ speakerName, whisperedTo, outOfCharacter, edited }: Narration): string {
  const hearers = whisperedTo && (listed(whisperedTo.map(({ name }) => name)) || 'the GM');
  const marks = [...(outOfCharacter ? ['out of character'] : []), ...(edited ? ['edited'] : [])];
  const speaking = hearers ? `${speakerName} whispers to ${hearers}` : speakerName;
  return marks.length > 0 ? `${speaking} (${marks.join(', ')})` : speaking;
}

// Forums' own ways to mark table talk: `OOC: …` on one line, `(OOC …)`, `[OOC …]` and `((…))`.
const TABLE_TALK = /^(?:ooc:.*|\(ooc\b[^()]*\)|\[ooc\b[^[\]]*\]|\(\([^()]*\)\))$/i;

/** A post that is marked as out of character, or whose every word is written so. */
export const isTableTalk = ({ outOfCharacter, text }: Pick<Narration, 'outOfCharacter' | 'text'>): boolean =>
  outOfCharacter || TABLE_TALK.test(text.trim());

export const NarrationPosted = defineEvent<Narration>(
  'narration.posted',
  (said) => `${attribution(said)}: ${said.text}`,
  { bookkeeping: isTableTalk },
);

/** It holds none of the post's words, so that striking the post leaves no copy. */
export const NarrationEdited = defineEvent<{ editedEventId: string; editedRevision: number }>(
  'narration.edited',
  () => 'A post is edited.',
  { bookkeeping: true },
);
