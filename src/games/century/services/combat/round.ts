import { refTo } from '../../../../kernel/campaign/characters';
import { sum } from '../../../../kernel/dice/rolls';
import { dropItem, keepItem, replaceItem, withoutSecretItems } from '../../../../kernel/items/items';
import type { Turn } from '../../../../kernel/referee/turn';
import { COMBAT_RULES } from '../../content/rules/combat';
import { Characters, healthOf, isKnockedOut, itemEvents } from '../character';
import { knockoutId, Knockouts } from '../clock';
import { applyCare, canGiveFirstAid, takeHits } from '../condition';
import { houseRulesOf } from '../house-rules';
import { settleLuck } from '../luck';
import { namesOf } from '../phrases';
import { outcomeOf } from '../rolling';
import { type Choice, isAttack, mayAttack, plainChoice } from './choice';
import { clash, type Clashed, type Intent, wastedOn } from './clash';
import {
  type Encounter,
  Encounters,
  type Fighter,
  fightersOf,
  idsOf,
  isStanding,
  opponentsOf,
  refreshed,
} from './encounter';
import { type MaskedRoller, sightOf, tellMaskedRolls, turnIn } from './masks';
import { luckIn, planAbility } from './plans';
import type { Cause, ChoiceSource, TurnReport } from './report';
import { RoundResolved } from './round-event';
import { Declarations, discardSlips, type Opening, openingOf, slipsOf, StandingOrders } from './slips';
import { canShoot, looseWeapon, secretWeaponFor, showsGun } from './weapons';

interface Sourced extends Intent {
  source: ChoiceSource;
  slip: Opening | null;
}
type Played = Sourced & Clashed;

/** Points an absent fighter's choice at someone who is still there. One left to chance draws a target later. */
function aimed(choice: Choice, fighter: Fighter, fighters: Fighter[]): Choice {
  const opponents = idsOf(opponentsOf(fighter, fighters));
  if (choice.targetId !== null && opponents.includes(choice.targetId)) return choice;
  const needsOne = isAttack(choice.action) || (choice.action === 'DEFEND' && opponents.length === 1);
  return { ...choice, targetId: (needsOne ? opponents[0] : null) ?? null };
}

function openSlips(turn: Turn, encounter: Encounter, fighters: Fighter[]): Sourced[] {
  const declarations = slipsOf(turn.state, Declarations, encounter.id, idsOf(fighters));
  const orders = slipsOf(turn.state, StandingOrders, encounter.id, idsOf(fighters));

  return fighters.filter(isStanding).map((fighter): Sourced => {
    const declaration = declarations.get(fighter.characterId);
    if (declaration?.sealed) {
      turn.reveal(Declarations, declaration.id);
      const slip = openingOf(declaration);
      return { ...fighter, source: 'DECLARATION', slip, choice: declaration.sealed.choice };
    }

    const order = orders.get(fighter.characterId);
    const ordered = order?.sealed?.choice;
    const shoots = ordered && mayAttack(ordered.action) && ordered.range === 'RANGED';
    if (ordered && (!shoots || canShoot(fighter.character))) {
      const slip = openingOf(order);
      return { ...fighter, source: 'STANDING_ORDER', slip, choice: aimed(ordered, fighter, fighters) };
    }

    // Only a choice that someone made can give a secret weapon away.
    const unprompted = { ...fighter, character: withoutSecretItems(fighter.character), slip: null };
    if (fighter.autopilot) {
      const range = showsGun(fighter.character) ? 'RANGED' : 'MELEE';
      return { ...unprompted, source: 'AUTOPILOT', choice: { ...plainChoice('RANDOM'), range } };
    }
    const choice = aimed(plainChoice(encounter.defaultAction), fighter, fighters);
    return { ...unprompted, source: 'DEFAULT', choice };
  });
}

const blowsTo = (id: string, played: Played[]) =>
  played.flatMap(({ character, blows }) =>
    blows.filter(({ target }) => target.id === id).map((blow) => ({ ...blow, by: character })),
  );

function drawSecretWeapons(turn: Turn, played: Played[]): void {
  for (const { character, choice, action } of played) {
    const weapon = secretWeaponFor(character, { ...choice, action });
    if (!weapon) continue;
    const item = replaceItem(turn, character.id, { ...weapon, secret: false });
    turn.emit(itemEvents.ItemRevealed, { character: refTo(character), item });
  }
}

function landHits(turn: Turn, encounter: Encounter, played: Played[]): void {
  turn.state.prefetch(Knockouts, idsOf(played).map(knockoutId));
  for (const { characterId } of played) {
    const blows = blowsTo(characterId, played).filter(({ hits }) => hits > 0);
    if (blows.length === 0) continue;
    const reason = `Hit by ${namesOf(blows.map(({ by }) => by))} in round ${encounter.round}`;
    takeHits(turn, characterId, sum(blows.map(({ hits }) => hits)), reason, encounter.knockoutMinutes);
  }
}

/** Returns what falls to the ground. */
function dropWeapons(turn: Turn, played: Played[]): Encounter['ground'] {
  return played
    .flatMap(({ blows }) => blows.filter(({ disarms }) => disarms))
    .flatMap(({ target }) => {
      const holder = turn.state.require(Characters, target.id);
      const item = looseWeapon(holder);
      if (!item) return [];
      dropItem(turn, holder.id, item);
      return [{ item, droppedById: holder.id }];
    });
}

/** Returns what is taken from the ground, and by whom. */
function pickUpWeapons(turn: Turn, { ground }: Encounter, played: Played[]) {
  return ground.flatMap(({ item, droppedById }) => {
    const reaching = idsOf(played.filter(({ choice }) => choice.itemId === item.id));
    const takerId = reaching.includes(droppedById) ? droppedById : reaching[0];
    if (takerId === undefined) return [];
    keepItem(turn, takerId, item);
    return [{ item, takerId }];
  });
}

/** Returns those whose help left an ally under first aid. */
function giveFirstAid(turn: Turn, played: Played[], fighters: Fighter[]): Played[] {
  const helpers: Played[] = [];
  for (const one of played) {
    if (one.action !== 'HELP' || !canGiveFirstAid(one.character)) continue;
    const patient = fighters.find(({ characterId }) => characterId === one.choice.targetId);
    if (!patient || patient.status === 'WITHDRAWN') continue;
    if (applyCare(turn, patient.characterId, 'FIRST_AID') === 'FIRST_AID') helpers.push(one);
  }
  return helpers;
}

function rollerOf({ character, choice, roll, secondPairRoll, insultRoll }: Played): MaskedRoller {
  const { ability, luck, faces, insultFaces } = choice;
  return {
    character: refTo(character),
    rolls: [secondPairRoll, roll, insultRoll].filter((rolled) => rolled !== null),
    withheld: { ability, luck, faces, insultFaces },
  };
}

/** Reveals and settles the round being declared, and returns the fight as the next one finds it. */
export function playRound(turn: Turn, encounter: Encounter, cause: Cause): Encounter {
  const fighters = fightersOf(turn.state, encounter);
  const houseRules = houseRulesOf(turn.state);
  const played = clash(
    (audience) => turn.diceFor(audience),
    openSlips(turn, encounter, fighters),
    houseRules,
  );
  for (const one of played)
    if (one.roll ?? one.insultRoll) settleLuck(turn, one.characterId, luckIn(one, one.choice.luck));
  drawSecretWeapons(turn, played);
  landHits(turn, encounter, played);
  const dropped = dropWeapons(turn, played);
  const taken = pickUpWeapons(turn, encounter, played);
  const firstAiders = giveFirstAid(turn, played, fighters);

  const turns = played.map((one): TurnReport => {
    const { characterId, source, action, choice, slip, modeRoll, roll, insultRoll, blows, wonInsults } = one;
    const { range, targetId, secondTargetId, disarm, unarmed, itemId, note } = choice;
    const target = fighters.find((other) => other.characterId === targetId);
    const character = turn.state.require(Characters, characterId);
    const wasted = isAttack(action) && target && !isStanding(target);
    return {
      character: refTo(one.character),
      characterId,
      source,
      action,
      leftToChance: modeRoll !== null,
      range,
      target: target ? refTo(target.character) : null,
      targetId,
      secondTargetId,
      disarm,
      unarmed,
      itemId,
      note,
      modeRoll,
      targetRolls: one.targetRolls,
      roll,
      secondPairRoll: one.secondPairRoll,
      insultRoll,
      total: null,
      insultTotal: null,
      outcome: choice.ability && roll && outcomeOf(roll.total),
      missingKnack: planAbility(one, choice, houseRules)?.missingKnack ?? null,
      blows: wasted
        ? [wastedOn(target, 'the target was already out of the fight', COMBAT_RULES.target)]
        : blows,
      wonInsults,
      hitsTaken: sum(blowsTo(characterId, played).map(({ hits }) => hits)),
      health: healthOf(character),
      knockedOut: isKnockedOut(character),
      fled: action === 'FLEE' && !isKnockedOut(character),
      gaveFirstAid: firstAiders.includes(one),
      dropped: dropped.filter(({ droppedById }) => droppedById === characterId).map(({ item }) => item.name),
      pickedUp: taken.find(({ takerId }) => takerId === characterId)?.item.name ?? null,
      ...(slip ?? { commitment: null, salt: null, contents: null }),
    };
  });
  const table = sightOf(turn.state, null, idsOf(fighters));
  turn.announce(RoundResolved, {
    encounterId: encounter.id,
    round: encounter.round,
    cause,
    turns: turns.map((one) => turnIn(table, one)),
  });
  tellMaskedRolls(turn, played.map(rollerOf));

  const runnerIds = idsOf(turns.filter(({ fled }) => fled));
  const wittyIds = idsOf(turns.filter(({ wonInsults }) => wonInsults));
  discardSlips(turn, encounter.id, runnerIds);
  for (const id of runnerIds) turn.update(Characters, id, { encounterId: null });
  return turn.update(Encounters, encounter.id, {
    round: encounter.round + 1,
    lastRound: { number: encounter.round, cause, turns },
    ground: [
      ...encounter.ground.filter(({ item }) => !taken.some((one) => one.item.id === item.id)),
      ...dropped,
    ],
    places: fightersOf(turn.state, encounter).map((fighter) =>
      refreshed({
        ...fighter,
        status: runnerIds.includes(fighter.characterId) ? 'FLED' : fighter.status,
        insultBonus: wittyIds.includes(fighter.characterId),
        situation: fighter.situation?.thisRoundOnly ? null : fighter.situation,
      }),
    ),
  });
}
