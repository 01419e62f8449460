import { nameKey, nameWords } from '../text/names';
import { listed } from '../text/phrases';
import { diceNotation, parseDice, splitDice } from './dice';

/** Someone who can be whispered to. A character may be listed too, under their player's seat id. */
export interface Hearer {
  id: string;
  name: string;
}

export type ChatLine =
  | { kind: 'say'; text: string }
  /** With no seats, it is for the GM alone. */
  | { kind: 'whisper'; seatIds: string[]; text: string }
  /** `dice` is for `diceRoll`. */
  | { kind: 'roll'; dice: string; caption: string | null }
  /** It looks like a command, so ask before posting it. */
  | { kind: 'unknown'; command: string }
  | { kind: 'problem'; problem: string };

const LONGEST_NAME_IN_WORDS = 12;
const WHISPER_ADVICE = 'Type /w, a name and your words, such as: /w GM I keep the ring';

const problem = (text: string): ChatLine => ({ kind: 'problem', problem: text });

/** A line typed into a chat box: plain words, `/w Ann words`, `/gm words` or `/r 2d6+1 caption`. */
export function parseChatLine(line: string, hearers: readonly Hearer[] = []): ChatLine {
  const [, word, rest = ''] = /^[\s\p{Cf}]*[/／](\p{L}+)(.*)$/su.exec(line) ?? [];
  if (word === undefined) return { kind: 'say', text: line };
  const command = word.toLowerCase();
  if (command === 'w' || command === 'whisper') return whisper(rest, hearers);
  if (command === 'gm') return whisper(`GM ${rest}`, []);
  if (command !== 'r' && command !== 'roll') return { kind: 'unknown', command: `/${word}` };
  const { dice, rest: caption } = splitDice(rest);
  const sum = parseDice(dice);
  if (!sum.value) return problem(sum.problem);
  // What follows is more of the sum, mistyped, and rolling without it would give a wrong total.
  if (/^[+*]|^[-\u2212]\s*\d/.test(caption)) return problem(parseDice(rest).problem ?? '');
  return { kind: 'roll', dice: diceNotation(sum.value), caption: caption.replace(/\s+/g, ' ') || null };
}

/** The seats that a name stands for. `GM` always means the GM, who hears every whisper, and no seat so named. */
function seatsCalled(name: string, hearers: readonly Hearer[], byFirstName: boolean): string[] | undefined {
  const key = nameKey(name.replace(/^@/, ''));
  if (key === 'gm') return [];
  const called = hearers.filter(
    (hearer) => (byFirstName ? nameWords(hearer.name)[0] : nameKey(hearer.name)) === key,
  );
  return called.length > 0 ? [...new Set(called.map(({ id }) => id))] : undefined;
}

function whisper(typed: string, hearers: readonly Hearer[]): ChatLine {
  const ends = [...typed.matchAll(/[^\s,]+/g)]
    .slice(0, LONGEST_NAME_IN_WORDS)
    .map((word) => word.index + word[0].length);
  // The longest name first, so that "Ann Marie" is not taken for Ann.
  const tries = [
    ...ends.toReversed().map((end) => ({ end, byFirstName: false })),
    { end: ends[0], byFirstName: true },
  ];
  for (const { end, byFirstName } of tries) {
    const name = typed.slice(0, end).trim();
    // A word that is all punctuation starts the message, though names are compared without it.
    const seatIds = /\s\p{P}+$/u.test(name) ? undefined : seatsCalled(name, hearers, byFirstName);
    if (!seatIds) continue;
    if (seatIds.length > 1) return problem(`More than one seat is called ${name}. Choose who hears it.`);
    const rest = typed.slice(end);
    const text = rest.replace(/^,/, '').trim();
    // "/w Ann, Bob is lying" may be for Bob, or about him.
    if (
      rest.startsWith(',') &&
      seatIds.length > 0 &&
      whisper(text.replaceAll(',', ' '), hearers).kind === 'whisper'
    ) {
      return problem('/w takes one name. Leave out the comma, or choose who hears it.');
    }
    return text ? { kind: 'whisper', seatIds, text } : problem(WHISPER_ADVICE);
  }
  if (ends.length === 0) return problem(WHISPER_ADVICE);
  const names = listed([...new Set(['GM', ...hearers.map(({ name }) => name)])]);
  return problem(`Nobody here is called ${typed.slice(0, ends[0]).trim()}. You can whisper to ${names}.`);
}
