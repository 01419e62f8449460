import { parseChatLine } from '../../kernel/input/chat-line';
import { nameContains, sameName } from '../../kernel/text/names';
import { listed } from '../../kernel/text/phrases';
import type { Seat } from '../api';
import { refuse } from '../interactions/faults';
import type { Sitting } from '../interactions/sitting';
import type { Suggestion } from '../interactions/visit';
import type { Part } from '../screens/parts';
import { seatsAt } from '../table/seats';
import { findCharacter, ownCharacter, suggestPlayed } from './characters';
import { rollDice } from './roll';
import { sendNow } from './sending';

const OUT_OF_CHARACTER = { name: 'Yourself, out of character', value: 'ooc' };
const NARRATOR = { name: 'Yourself, as the narrator', value: 'me' };
const GM_ALONE = { name: 'The GM alone', value: 'GM' };

const MENTION = /<@!?(\d+)>/g;

const matching = (typed: string, suggestions: Suggestion[]) =>
  suggestions.filter(({ name }) => !typed || nameContains(name, typed));

export const suggestSpeakers = async (sitting: Sitting, typed: string): Promise<Suggestion[]> => [
  ...matching(typed, [NARRATOR, OUT_OF_CHARACTER]),
  ...(await suggestPlayed(sitting, typed)),
];

const hearersAt = async ({ api, seat }: Sitting): Promise<Seat[]> =>
  (await seatsAt(api)).filter(({ id, role }) => id !== seat.id && (role === 'PLAYER' || role === 'GM'));

export async function suggestHearers(sitting: Sitting, typed: string): Promise<Suggestion[]> {
  const players = (await hearersAt(sitting)).filter(({ role }) => role === 'PLAYER');
  return matching(typed, [GM_ALONE, ...players.map(({ id, name }) => ({ name, value: id }))]);
}

/** A name that is only nearly right is refused, since a whisper must not reach the wrong reader. */
async function findHearers(sitting: Sitting, typed: string): Promise<string[]> {
  if ([GM_ALONE.name, GM_ALONE.value, 'the GM'].some((name) => sameName(name, typed))) return [];
  const hearers = await hearersAt(sitting);
  const userId = /^<@!?(\d+)>$/.exec(typed.trim())?.[1];
  const [only, another] = hearers.filter(
    ({ id, name, externalId }) =>
      id === typed || externalId === userId || sameName(name, typed.replace(/^@/, '')),
  );
  if (only && !another) return [only.id];
  const names = listed([...new Set(['GM', ...hearers.map(({ name }) => name)])]);
  return refuse(`Nothing was sent. Pick who hears it from the list: ${names}.`);
}

async function speakerFor(sitting: Sitting, typed: string | undefined) {
  const is = ({ name, value }: Suggestion) => [name, value].some((each) => sameName(each, typed ?? ''));
  if (typed === undefined) return { characterId: (await ownCharacter(sitting))?.id };
  if (is(OUT_OF_CHARACTER)) return { outOfCharacter: true };
  return is(NARRATOR) ? {} : { characterId: (await findCharacter(sitting, typed, 'played')).id };
}

/** Discord sends a mention as a user's id, which would mean nothing in the story. */
const withNames = (typed: string, seats: Seat[]) =>
  typed.replace(MENTION, (mention, id) => seats.find(({ externalId }) => externalId === id)?.name ?? mention);

export async function say(sitting: Sitting): Promise<Part[]> {
  const { text: typed = '', as, to } = sitting.typed;
  const hearers = /[/／]|<@/.test(typed) ? await hearersAt(sitting) : [];
  // Someone used to the play page may type its /w here, and must not be heard by everyone.
  const line = parseChatLine(withNames(typed, hearers), hearers);
  if (line.kind === 'problem') refuse(line.problem);
  if (line.kind === 'unknown')
    refuse(`Nothing was sent, since ${line.command} looks like a command. Leave out the slash.`);
  if (line.kind === 'roll') return rollDice(sitting, line, to !== undefined);
  if (line.kind === 'whisper' && to !== undefined)
    refuse('Name who hears it only once: with "to", or with /w.');

  const named = line.kind === 'whisper' ? line.seatIds : undefined;
  const seatIds = to === undefined ? named : await findHearers(sitting, to);
  const input = { text: line.text, seatIds, ...(await speakerFor(sitting, as)) };
  return sendNow(sitting, { mutation: 'narrationPost', input }, seatIds ? '🔒 Whispered.' : '✅ Posted.');
}
