import { about } from '../../../../kernel/input/described';
import {
  commandInput,
  flag,
  id,
  inputType,
  maybe,
  name,
  oneOf,
  realDice,
  text,
} from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import { ACTION_WORDS, KNACK_HINT } from '../../content/explanations';
import { type CenturyCharacter, Characters } from '../character';
import { playConscious } from '../condition';
import { faces, luck, range, stat } from '../inputs';
import { checkNamedKnack, knackNamed } from '../named-knacks';
import { ACTIONS, DEFAULT_ACTIONS, plainChoice } from './choice';
import { type Encounter, findFight, findFighter, idsOf, refInFight } from './encounter';
import { ActionDeclared, StandingOrderCleared, StandingOrderSet } from './events';
import { fighterEntries, round } from './inputs';
import { checkChoice, type InFight } from './legality';
import { moveOn } from './progress';
import { checkNotReplaying } from './replay';
import { Declarations, isReplay, seal, slipsOf, StandingOrders } from './slips';
import { viewEncounter } from './encounter-queries';

function findInFight(scene: Scene, encounter?: Encounter, character?: CenturyCharacter): InFight | undefined {
  if (encounter) checkNotReplaying(scene, encounter);
  const fighter = encounter && character && findFighter(scene, encounter, character);
  return fighter && { encounter, fighter };
}

const aim = {
  range: about(range, 'How', 'RANGED shoots. It decides the stat and the knack of an attack.', {
    labels: { MELEE: 'Up close', RANGED: 'Shooting' },
  }),
  targetId: about(
    maybe(id),
    'Against',
    'An opponent, or for HELP an ally. Implied when there is only one, and drawn for RANDOM.',
  ),
  unarmed: about(
    flag(),
    'Keep weapons put away',
    'Keeps their weapons put away, so that they count as unarmed both ways.',
    { advanced: true, hint: 'A weapon doubles the hits against someone who has none, either way.' },
  ),
};

const abilityShape = inputType(
  'CenturyAbilityInput',
  'The check that an ability calls for, such as Charming with EMOTIONS for a song.',
  {
    stat: about(stat, 'Roll', 'The stat to add.'),
    knack: about(maybe(name), 'Knack', 'A knack to use. It is passed over if they lack it.', {
      hint: KNACK_HINT,
    }),
  },
);

export const actionDeclare = defineCommand({
  name: 'centuryActionDeclare',
  by: 'PLAYER',
  input: commandInput("A fighter's sealed choice for the round.", {
    ...fighterEntries,
    round,
    action: about(oneOf(ACTIONS, 'CenturyAction'), 'Your move', 'What they do.', { labels: ACTION_WORDS }),
    ...aim,
    secondTargetId: about(
      maybe(id),
      'Split the attack with',
      'Splits an All-Out attack with this opponent, should it beat an All-Out target.',
      { advanced: true, hint: 'If your All-Out beats theirs, each of the two takes 1 hit.' },
    ),
    disarm: about(
      flag(),
      'Try to disarm',
      "Makes an attack at -2 for the target's one-handed weapon instead of for hits.",
      { advanced: true, hint: 'At -2, and for no hits. They drop a one-handed weapon.' },
    ),
    itemId: about(maybe(id), 'Pick up', 'With OTHER: a dropped weapon to pick up.'),
    ability: about(maybe(abilityShape), 'Ability', 'With OTHER: a check to roll as part of the round.'),
    luck: about(
      luck,
      'Call your luck',
      "A Gambler's call on this action's roll. It is spent only if the roll is made.",
      { advanced: true },
    ),
    note: about(maybe(text), 'In your own words', 'Your own words for it, shown at the reveal.', {
      advanced: true,
      seenBy: 'Everyone, once the round is revealed',
    }),
    faces: about(
      faces,
      'Real dice',
      'What real dice showed: two faces, or four (one pair, then the other) with Advantage or bad luck. A defender whose knack may not count can give either. Used if the roll is called for. A player may give them only if the campaign allows it.',
    ),
    insultFaces: about(
      maybe(realDice),
      'Real dice for insults',
      'The same for the Charming roll, in case insults are traded.',
      { hint: 'Used only if your opponent Defends too.' },
    ),
  }),
  decide({ encounterId, characterId, round: named, ability, ...given }, scene) {
    const found = findFight(scene, { encounterId, round: named });
    const inFight = findInFight(scene, found, playConscious(scene, characterId));
    if (!inFight) return undefined;
    const { encounter, fighter } = inFight;
    if (ability) checkNamedKnack(scene, fighter.character, ability.knack, ability.stat, 'ability.knack');
    const choice = checkChoice(scene, inFight, {
      ...given,
      ability: ability && { stat: ability.stat, knack: knackNamed(fighter.character, ability.knack) },
    });
    const { round } = encounter;

    return (turn) => {
      const declarations = slipsOf(turn.state, Declarations, encounterId, idsOf(encounter.places));
      const changed = declarations.has(characterId);
      const commitment = seal(turn, {
        encounterId,
        round,
        characterId,
        seatId: scene.actor.id,
        choice,
        kept: isReplay(declarations),
      });
      turn.announce(ActionDeclared, {
        encounterId,
        round,
        character: refInFight(turn.state, encounter, characterId),
        changed,
        commitment,
      });
      moveOn(turn, encounter);
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});

export const standingOrderSet = defineCommand({
  name: 'centuryStandingOrderSet',
  by: 'PLAYER',
  input: commandInput('What to play for a fighter in any round that closes without their declaration.', {
    ...fighterEntries,
    action: about(
      oneOf([...DEFAULT_ACTIONS, 'RANDOM'], 'CenturyAction'),
      'If you miss a round',
      'Anything but HELP and OTHER.',
      { labels: ACTION_WORDS },
    ),
    ...aim,
  }),
  decide({ encounterId, characterId, ...given }, scene) {
    const inFight = findInFight(
      scene,
      findFight(scene, { encounterId }),
      scene.play(Characters, characterId),
    );
    if (!inFight) return undefined;
    const choice = checkChoice(scene, inFight, { ...plainChoice(given.action), ...given });
    return (turn) => {
      const commitment = seal(turn, {
        encounterId,
        round: null,
        characterId,
        seatId: scene.actor.id,
        choice,
      });
      turn.announce(StandingOrderSet, {
        encounterId,
        character: refInFight(turn.state, inFight.encounter, characterId),
        commitment,
      });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});

export const standingOrderClear = defineCommand({
  name: 'centuryStandingOrderClear',
  by: 'PLAYER',
  input: commandInput('A fighter who is to have no standing order.', {
    ...fighterEntries,
  }),
  decide({ encounterId, characterId }, scene) {
    const inFight = findInFight(
      scene,
      findFight(scene, { encounterId }),
      scene.play(Characters, characterId),
    );
    if (!inFight) return undefined;
    const order = slipsOf(scene.state, StandingOrders, encounterId, [characterId]).get(characterId);
    if (!order) {
      return scene.refuse(
        INVALID_INPUT(`${inFight.fighter.character.name} has no standing order.`, { field: 'characterId' }),
      );
    }
    return (turn) => {
      turn.remove(StandingOrders, order.id);
      turn.announce(StandingOrderCleared, {
        encounterId,
        character: refInFight(turn.state, inFight.encounter, characterId),
      });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});
