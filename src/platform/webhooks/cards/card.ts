import { describeRoll, type Roll } from '../../../kernel/dice/rolls';
import type { GameEvent } from '../../../kernel/campaign/journal';
import { titled } from '../../../kernel/text/phrases';
import { fit } from './fit';
import { POST_EDITED, REWORDING_TYPES } from './rewording';

// The Foundry module is built from this folder too, so it imports nothing of the server.

export type CardEvent = Pick<
  GameEvent,
  'type' | 'lines' | 'caption' | 'captionSecret' | 'secret' | 'undone' | 'rolls'
> & { outcome?: unknown };

/** An event as chat shows it, in any game. It is all plain text, which each format escapes. */
export interface Card {
  /** The outcome, or what else a reader should see first. */
  headline: string | null;
  lines: string[];
  caption: string | null;
  /** What sets it apart from an ordinary event, such as being secret. */
  marks: string[];
}

/** Slack's limit, which is the tightest. */
export const HEADLINE_LENGTH = 150;

const UNDO = 'command.undone';
/** An undo quotes all that it took back, which is further up the chat. This much is enough to find it by. */
const UNDO_LENGTH = 240;

/**
 * What a channel that wants only the story is told. Taking something back is bookkeeping, but the channel has seen it.
 * An edit needs no card, since the post's own card is redrawn.
 */
export const isStory = ({ bookkeeping, type }: Pick<GameEvent, 'bookkeeping' | 'type'>): boolean =>
  !bookkeeping || (REWORDING_TYPES.includes(type) && type !== POST_EDITED);

const facesOf = (roll: Roll) => describeRoll(roll).replace(/\].*/s, ']');

/**
 * The rolls whose dice a one-line event leaves out. Two rolls with the same faces must both be there.
 * An event of several lines tells all the dice that belong in the story, and not those by which an NPC chose.
 */
function untoldRolls({ lines, rolls }: CardEvent): Roll[] {
  if (lines.length > 1) return [];
  let text = lines.join('\n');
  return rolls.filter((roll) => {
    const before = text;
    text = text.replace(facesOf(roll), '');
    return text === before;
  });
}

function headed({ type, lines, outcome }: CardEvent): Pick<Card, 'headline' | 'lines'> {
  if (type === UNDO) return { headline: 'Taken back', lines: [fit(lines.join(' '), UNDO_LENGTH)] };
  const [first = '', ...rest] = lines;
  const heads = type.startsWith('episode.') || rest.length > 0;
  if (heads && first.length <= HEADLINE_LENGTH) return { headline: first, lines: rest };
  const word = typeof outcome === 'string' ? titled(outcome).replace(/^Partial$/, 'Partial success') : null;
  return { headline: word && !first.toLowerCase().startsWith(word.toLowerCase()) ? word : null, lines };
}

export function cardOf(event: CardEvent): Card {
  const { headline, lines } = headed(event);
  const marks = [
    event.secret && 'Secret',
    event.undone && 'Since undone',
    event.rolls.some(({ entered }) => entered) && 'Dice typed in',
  ];
  return {
    headline,
    lines: [...lines, ...untoldRolls(event).map((roll) => `${roll.label}: ${describeRoll(roll)}`)],
    // A public event's card is for the whole table, whoever's view it was read in.
    caption: event.captionSecret && !event.secret ? null : event.caption,
    marks: marks.filter((mark) => mark !== false),
  };
}
