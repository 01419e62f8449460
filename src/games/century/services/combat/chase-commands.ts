import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import { about } from '../../../../kernel/input/described';
import { commandInput, id, int, maybe, oneOf, or } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { FORBIDDEN } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { TRAVEL_WORDS } from '../../content/explanations';
import { COMBAT_REFUSALS, COMBAT_RULES } from '../../content/rules/combat';
import type { CenturyCharacter } from '../character';
import { checkNotFighting } from '../condition';
import { houseRulesOf } from '../house-rules';
import { settleLuck } from '../luck';
import { rollPlan } from '../rolling';
import {
  canRun,
  castOf,
  type Chase,
  chaseOf,
  Chases,
  everyoneIn,
  type Fate,
  type RunnerStatus,
  type Sprint,
  stillRunning,
  TRAVELS,
  underWay,
} from './chase-document';
import { ChaseAbandoned, ChaseRolled, ChaseStarted } from './chase-events';
import { judgeSituations, legShape, planLeg, situationsShape } from './chase-plans';
import { viewChase } from './chase-queries';
import { bringIntoView, findAble } from './entrants';
import { MAKES_IT } from './hits';
import { openSheets, someIds } from './inputs';
import { diceOfRoller, rollIn, sightOf, tellMaskedRolls } from './masks';
import { withdrawFighters } from './upkeep';

const rule = COMBAT_RULES.chase;

const chaseId = about(id, 'Chase', 'The chase.');

export const chaseStart = defineCommand({
  name: 'centuryChaseStart',
  by: 'GM',
  handlesHidden: true,
  input: commandInput('A new chase.', {
    runnerIds: about(someIds, 'Running', 'Who runs: up to 50, none of them still in a fight.'),
    pursuerIds: about(
      someIds,
      'Chasing',
      'Who goes after them: up to 50. They leave any fight that they are in.',
    ),
    travel: about(
      or(oneOf(TRAVELS, 'CenturyTravel'), 'ON_FOOT'),
      'How',
      'How they get along, which decides the knack that helps.',
      { labels: TRAVEL_WORDS },
    ),
    situations: about(
      situationsShape,
      'Situations',
      'Modifiers or Advantage to start with. A round is a leg.',
    ),
    openSheets,
  }),
  decide({ runnerIds, pursuerIds, travel, openSheets, ...input }, scene) {
    const named = [
      ...runnerIds.map((id, index) => ({ id, field: `runnerIds.${index}` })),
      ...pursuerIds.map((id, index) => ({ id, field: `pursuerIds.${index}` })),
    ];
    const characters = findAble(scene, named, openSheets ? named.length : 0);
    const situations = judgeSituations(scene, [], input.situations, [...runnerIds, ...pursuerIds]);

    for (const [index, { field }] of named.entries()) {
      const character = characters[index];
      if (character && index < runnerIds.length) {
        checkNotFighting(scene, character, 'be chased before fleeing it', field, COMBAT_RULES.flee);
      }
      if (character && chaseOf(scene.state, character.id)) {
        scene.refuse(
          COMBAT_REFUSALS.ALREADY_ENGAGED(`${character.name} is already in a chase.`, { field, rule }),
        );
      }
    }
    return (turn) => {
      const runners = runnerIds.map((characterId) => ({ characterId, status: 'RUNNING' as const }));
      for (const { id } of named) bringIntoView(turn, id, openSheets);
      const chase = turn.add(Chases, { leg: 1, runners, pursuerIds, travel, situations, lastLeg: null });
      const chaseId = chase.id;
      const refs = (ids: string[]) => castOf(turn.state, chase, ids).map(refTo);
      turn.announce(ChaseStarted, { chaseId, travel, runners: refs(runnerIds), pursuers: refs(pursuerIds) });
      withdrawFighters(turn, pursuerIds);
      return { chase: viewChase(turn.picture, chaseId) };
    };
  },
});

function findChase(scene: Scene, chaseId: string): Chase | undefined {
  const chase = scene.find(Chases, chaseId, 'chaseId');
  if (!chase || underWay(chase)) return chase;
  return scene.refuse(COMBAT_REFUSALS.CHASE_OVER('This chase is over.', { field: 'chaseId', rule }));
}

function settleFates(turn: Turn, chase: Chase, fates: Fate[]) {
  const runners = chase.runners.map(({ characterId, status }) => ({
    characterId,
    status: fates.find(({ character }) => character.id === characterId)?.status ?? status,
  }));
  turn.put(Chases, { ...chase, runners });
  return { chase: viewChase(turn.picture, chase.id) };
}

function statusAfter(runner: CenturyCharacter, sprints: Sprint[], pursued: boolean): RunnerStatus {
  if (!pursued) return 'ESCAPED';
  const own = sprints.find(({ character }) => character.id === runner.id);
  if (!own) return 'CAUGHT';
  const closing = sprints.some(({ pursuing, madeIt }) => pursuing && madeIt);
  if (own.madeIt === closing) return 'RUNNING';
  return own.madeIt ? 'ESCAPED' : 'CAUGHT';
}

export const chaseRoll = defineCommand({
  name: 'centuryChaseRoll',
  by: 'PLAYER',
  input: commandInput('One leg of a chase.', {
    chaseId,
    leg: about(maybe(int()), 'Leg', 'The leg that you mean. It keeps a late request from rolling the next.', {
      only: 'PROGRAMS',
    }),
    ...legShape.entries,
  }),
  decide(input, scene) {
    if (!scene.byGm && !houseRulesOf(scene.state).playersRollChases) {
      return scene.refuse(FORBIDDEN('Only the GM may do this.', { rule: COMBAT_RULES.chaseLegs }));
    }
    const chase = findChase(scene, input.chaseId);
    if (!chase) return undefined;
    const { leg, pursuerIds } = chase;
    if (input.leg !== null && input.leg !== leg) {
      scene.refuse(
        COMBAT_REFUSALS.WRONG_ROUND(`The chase is at leg ${leg}, not ${input.leg}.`, { field: 'leg', rule }),
      );
    }
    const everyone = castOf(scene.state, chase, [...stillRunning(chase), ...pursuerIds]);
    const isPursuer = ({ id }: CharacterRef) => pursuerIds.includes(id);
    const able = everyone.filter(canRun);
    const pursued = able.some(isPursuer);
    if (!everyone.some((character) => playerOf(character) === scene.actor.id)) {
      scene.requireGm("call a leg of other people's chase", 'chaseId', COMBAT_RULES.chaseLegs);
    }
    const { plans, situations } = planLeg(scene, chase, pursued ? able : [], input);

    return (turn) => {
      const sprints = plans.map(({ character, luck, plan, faces }): Sprint => {
        settleLuck(turn, character.id, luck);
        const roll = rollPlan(diceOfRoller(turn, character), plan, faces);
        return {
          character: refTo(character),
          pursuing: isPursuer(character),
          roll,
          total: roll.total,
          madeIt: roll.total >= MAKES_IT,
        };
      });
      const fates = everyone
        .filter((character) => !isPursuer(character))
        .map((runner) => ({ character: refTo(runner), status: statusAfter(runner, sprints, pursued) }));
      const table = sightOf(turn.state, null, everyoneIn(chase));
      turn.announce(ChaseRolled, {
        chaseId: chase.id,
        leg,
        sprints: sprints.map((sprint) => rollIn(table, sprint)),
        fates,
      });
      tellMaskedRolls(
        turn,
        sprints.map(({ character, roll }) => ({ character, rolls: roll ? [roll] : [], withheld: null })),
      );
      const lasting = situations.filter(({ thisRoundOnly }) => !thisRoundOnly);
      const lastLeg = { number: leg, sprints, fates };
      return settleFates(turn, { ...chase, leg: leg + 1, situations: lasting, lastLeg }, fates);
    };
  },
});

export const chaseEnd = defineCommand({
  name: 'centuryChaseEnd',
  by: 'GM',
  input: commandInput('A chase that the pursuers give up.', {
    chaseId,
  }),
  decide({ chaseId }, scene) {
    const chase = findChase(scene, chaseId);
    if (!chase) return undefined;
    return (turn) => {
      const runners = castOf(turn.state, chase, stillRunning(chase)).map(refTo);
      turn.announce(ChaseAbandoned, { chaseId, runners });
      return settleFates(
        turn,
        chase,
        runners.map((character) => ({ character, status: 'ESCAPED' })),
      );
    };
  },
});
