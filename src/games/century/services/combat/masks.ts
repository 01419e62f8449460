import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { describeRoll, type Dice, type Roll } from '../../../../kernel/dice/rolls';
import { type Turn } from '../../../../kernel/referee/turn';
import { reaches, type Viewer } from '../../../../kernel/secrets/audiences';
import { type Picture } from '../../../../kernel/secrets/picture';
import { type Seen } from '../../../../kernel/secrets/veil';
import { isMask, nameAudience, sheetAudience } from '../../../../kernel/secrets/visibility';
import { type State } from '../../../../kernel/state/state';
import { toldApart } from '../../../../kernel/text/names';
import { byAudience } from '../by-audience';
import { type CenturyCharacter, Characters } from '../character';
import { type Withheld } from './choice';
import { type TurnReport } from './report';

// What the table sees of a masked NPC in a fight or a chase: their name, moves, totals and hits.
// Their dice stay secret, since the dice and the total together would give their stats and knacks away.

/** Someone whom the viewer knows of. `sheet` is null if they are masked. */
export interface Known extends CharacterRef {
  sheet: Seen<CenturyCharacter> | null;
}

/** These characters as the viewer knows them, with any namesakes numbered in the order given. */
export function knownAmong(picture: Picture, ids: readonly string[]): Known[] {
  picture.prefetch(Characters, ids);
  const known = ids.flatMap((id) => picture.character(Characters, id) ?? []);
  return toldApart(known.map((seen) => ({ ...refTo(seen), sheet: isMask(seen) ? null : seen })));
}

/** How much a viewer may know of each of some characters. */
export interface Sight {
  knows: (id: string) => boolean;
  reads: (id: string) => boolean;
}

export function sightOf(state: State, viewer: Viewer, ids: readonly string[]): Sight {
  if (viewer?.role === 'GM') return { knows: () => true, reads: () => true };
  const characters = state.getMany(Characters, ids).filter((character) => character !== undefined);
  const within = (audienceOf: typeof sheetAudience) => {
    const reached = new Set(characters.filter((one) => reaches(audienceOf(one), viewer)).map(({ id }) => id));
    return (id: string) => reached.has(id);
  };
  return { knows: within(nameAudience), reads: within(sheetAudience) };
}

/** A tool's own id for a masked NPC may say who they really are. */
export const refIn = ({ reads }: Sight, ref: CharacterRef): CharacterRef =>
  reads(ref.id) ? ref : { ...ref, externalId: null };

export function turnIn(sight: Sight, turn: TurnReport): TurnReport {
  const { character, target, roll, insultRoll, blows, gaveFirstAid } = turn;
  const told = {
    ...turn,
    character: refIn(sight, character),
    target: target && refIn(sight, target),
    blows: blows.map((blow) => ({ ...blow, target: refIn(sight, blow.target) })),
    total: roll?.total ?? null,
    insultTotal: insultRoll?.total ?? null,
    // Only the hurt can be given first aid.
    gaveFirstAid: gaveFirstAid && target !== null && sight.reads(target.id),
  };
  if (sight.reads(character.id)) return told;
  return { ...told, roll: null, secondPairRoll: null, insultRoll: null, missingKnack: null, health: null };
}

/** One character's roll in a chase or a contest. */
export function rollIn<Rolled extends { character: CharacterRef; roll: Roll | null; total: number }>(
  sight: Sight,
  rolled: Rolled,
): Rolled {
  return sight.reads(rolled.character.id)
    ? rolled
    : { ...rolled, character: refIn(sight, rolled.character), roll: null };
}

export interface MaskedRoller {
  character: CharacterRef;
  rolls: Roll[];
  /** The part of their declaration that the table was not shown, for when the round is played again. */
  withheld: Withheld | null;
}

export const MaskedRolled = defineEvent<{ rollers: MaskedRoller[] }>(
  'century.masked.rolled',
  ({ rollers }) =>
    [
      'Behind the mask.',
      ...rollers.flatMap(({ rolls }) => rolls.map((roll) => `${roll.label}: ${describeRoll(roll)}.`)),
    ].join(' '),
  { bookkeeping: true },
);

/** Tells the dice of those rollers who are masked to whoever may read their sheets. */
export function tellMaskedRolls(turn: Turn, rollers: MaskedRoller[]): void {
  const ids = rollers.filter(({ rolls }) => rolls.length > 0).map(({ character }) => character.id);
  const masked = turn.state.requireMany(Characters, ids).filter(({ visibility }) => visibility !== 'OPEN');
  for (const group of byAudience(masked)) {
    turn.emit(MaskedRolled, {
      rollers: rollers.filter(({ character }) => group.some(({ id }) => id === character.id)),
    });
  }
}

/** Open dice for an open character, and secret ones for a masked one. */
export const diceOfRoller = (turn: Turn, roller: CenturyCharacter): Dice =>
  turn.diceFor(sheetAudience(roller));
