import { about, type Shape } from '../../../../kernel/input/described';
import { flag, id, inputType, maybe, oneOf, record } from '../../../../kernel/input/shapes';
import type { Picture } from '../../../../kernel/secrets/picture';
import { defineQuery } from '../../../../kernel/referee/query';
import {
  COMMON_REFUSALS,
  FORBIDDEN,
  INVALID_INPUT,
  NOT_FOUND,
  refuseQuery,
} from '../../../../kernel/rules/refusals';
import { readEach } from '../../../../kernel/state/source';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import type { Range } from '../../content/stats';
import { Characters, healthOf } from '../character';
import { faultsIfOut } from '../condition';
import { houseRulesOf } from '../house-rules';
import { luck, range } from '../inputs';
import { luckFaults, luckOf } from '../luck';
import type { Luck } from '../rolling';
import { type Duellist, duelOdds, hitsToDrop, nextRound } from './duel-odds';
import { Encounters, placeOf } from './encounter';
import { type Mode, MODES } from './hits';
import { faultsInAttack } from './legality';
import { chanceThat, roundChances } from './round-odds';

// Odds for real characters. They are worked out from sheets and from what is asked, and read no slip.

interface Asked {
  characterId: string;
  range: Range;
  unarmed: boolean;
  action?: Mode | null;
  disarm?: boolean;
  /** Left out for a whole duel, since luck lasts one roll. */
  luck?: Luck | null;
}

function findDuellist(picture: Picture, asked: Asked, argument: string): Duellist {
  const { characterId, range, unarmed, action = null, disarm = false } = asked;
  const field = `${argument}.characterId`;
  const character =
    picture.get(Characters, characterId) ??
    refuseQuery(NOT_FOUND('There is no such character in this campaign.', { field }));
  if (character.retired) refuseQuery(COMMON_REFUSALS.RETIRED(`${character.name} has left play.`, { field }));
  const place =
    character.encounterId === null
      ? undefined
      : placeOf(picture.require(Encounters, character.encounterId), characterId);
  const { insultBonus = false, situation = null } = place ?? {};
  const faults = [
    ...faultsIfOut(character, field),
    ...luckFaults(character, asked.luck ?? null, `${argument}.luck`),
  ];
  if (faults.length > 0) refuseQuery(...faults);
  const luck = asked.luck === undefined ? null : luckOf(character, asked.luck);
  return { character, insultBonus, situation, mode: action, range, disarm, unarmed, luck };
}

function findPair(picture: Picture, args: Record<'a' | 'b', Asked>): [Duellist, Duellist] {
  const [a, b] = readEach(['a', 'b'] as const, (side) => findDuellist(picture, args[side], side)) as [
    Duellist,
    Duellist,
  ];
  if (a.character.id === b.character.id) {
    refuseQuery(INVALID_INPUT('Nobody can fight themselves.', { field: 'b.characterId' }));
  }
  const faultsOf = (one: Duellist, other: Duellist, path: string) =>
    faultsInAttack(one.character, { ...one, action: one.mode ?? 'RANDOM' }, other.character, path);
  const faults = [...faultsOf(a, b, 'a.'), ...faultsOf(b, a, 'b.')];
  return faults.length > 0 ? refuseQuery(...faults) : [a, b];
}

function findDuel(picture: Picture, args: Record<'a' | 'b', Asked>): [Duellist, Duellist] {
  if (picture.viewer?.role !== 'GM') refuseQuery(FORBIDDEN('Only the GM may weigh up a whole duel.'));
  const pair = findPair(picture, args);
  for (const [index, { character }] of pair.entries()) {
    if (healthOf(character) <= COMBAT_LIMITS.duelHealth) continue;
    const message = `${character.name} has ${healthOf(character)} health; a duel is worked out for ${COMBAT_LIMITS.duelHealth} at most.`;
    refuseQuery(INVALID_INPUT(message, { field: `${index === 0 ? 'a' : 'b'}.characterId` }));
  }
  return pair;
}

const who = inputType('CenturyContenderInput', 'A character of the campaign, as one of a pair of fighters.', {
  characterId: about(id, 'Who', 'Who.'),
  range: about(range, 'Range', 'The range that they fight at.'),
  unarmed: about(flag(), 'Unarmed', 'Whether they keep their weapons put away.'),
});
const how = inputType('CenturyDuellistInput', 'A character and how they fight.', {
  ...who.entries,
  action: about(
    maybe(oneOf(MODES, 'CenturyMode')),
    'Mode',
    'Their mode. Without one, each of the three is as likely.',
  ),
});
const howNow = inputType('CenturyNextRoundInput', 'A character and what they might do next round.', {
  ...how.entries,
  disarm: about(flag(), 'Disarm', 'Whether the attack is to disarm.'),
  luck: about(luck, 'Luck', 'The luck that a Gambler would call. Bad luck that is due counts unasked.'),
});
const bothOf = <Fighter extends Shape>(shape: Fighter) =>
  record({ a: about(shape, 'One', 'One fighter.'), b: about(shape, 'The other', 'The other.') });

export const nextRoundOddsQuery = defineQuery({
  name: 'centuryNextRoundOdds',
  args: bothOf(howNow),
  answer(args, picture) {
    const [a, b] = findPair(picture, args);
    const all = nextRound(a, b, houseRulesOf(picture));
    return {
      outcomes: roundChances(all),
      aKnockedOut: chanceThat(all, ({ hitsToA }) => hitsToA >= hitsToDrop(a)),
      bKnockedOut: chanceThat(all, ({ hitsToB }) => hitsToB >= hitsToDrop(b)),
      aDisarmed: chanceThat(all, ({ aDisarmed }) => aDisarmed),
      bDisarmed: chanceThat(all, ({ bDisarmed }) => bDisarmed),
    };
  },
});

export const duelOddsQuery = defineQuery({
  name: 'centuryDuelOdds',
  args: bothOf(how),
  answer: (args, picture) => duelOdds(...findDuel(picture, args), houseRulesOf(picture)),
});

export const bestModeQuery = defineQuery({
  name: 'centuryBestMode',
  args: bothOf(who),
  answer(args, picture) {
    const [a, b] = findDuel(picture, args);
    const houseRules = houseRulesOf(picture);
    const modes = MODES.map((mode) => ({ mode, duel: duelOdds({ ...a, mode }, b, houseRules) }));
    const best = modes.reduce((leader, next) => {
      const lead = leader.duel.aWins.probability - next.duel.aWins.probability;
      return (lead || next.duel.bWins.probability - leader.duel.bWins.probability) >= 0 ? leader : next;
    });
    return { best: best.mode, modes };
  },
});
