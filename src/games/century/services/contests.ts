import * as v from 'valibot';
import { balanceOf, type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import { type Roll } from '../../../kernel/dice/rolls';
import { about } from '../../../kernel/input/described';
import { cents, commandInput, id, inputType, maybe, or } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { type Scene } from '../../../kernel/referee/scene';
import { type Turn } from '../../../kernel/referee/turn';
import { LIMITS } from '../../../kernel/rules/limits';
import { FORBIDDEN, INVALID_INPUT } from '../../../kernel/rules/refusals';
import { type Viewer } from '../../../kernel/secrets/audiences';
import { dollars, ended, titled } from '../../../kernel/text/phrases';
import { same } from '../../../kernel/undo/parts';
import { SMALL_CHANGE_CENTS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { CHECK_RULES } from '../content/rules/checks';
import { type Stat } from '../content/stats';
import { type CenturyCharacter, Characters } from './character';
import { checkEntries, type CheckPlan, findRoller, planCheck, rollCheck } from './checks';
import { diceOfRoller, rollIn, sightOf, tellMaskedRolls } from './combat/masks';
import { faultsIfOut } from './condition';
import { houseRulesOf } from './house-rules';
import { faces, luck, stat } from './inputs';
import { luckFaults } from './luck';
import { checkNamedKnack } from './named-knacks';
import { diceOrTotal, namesOf } from './phrases';
import { diceOf } from './rolling';

// Two characters who roll against each other, perhaps for money.

export interface Contestant {
  character: CharacterRef;
  stat: Stat;
  /** Null for a masked NPC, whose dice are a secret. */
  roll: Roll | null;
  total: number;
}

export interface Contest {
  contestants: Contestant[];
  /** Null on a tie. */
  winner: CharacterRef | null;
  stakeCents: number;
}

function describeResult({ contestants, winner, stakeCents }: Contest): string {
  const characters = contestants.map(({ character }) => character);
  const loser = characters.find(({ id }) => id !== winner?.id);
  if (!winner || !loser)
    return `${namesOf(characters)} tie${stakeCents > 0 ? ', and keep their money' : ''}.`;
  return ended(
    `${winner.name} beats ${loser.name}${stakeCents > 0 ? `, and wins ${dollars(stakeCents)}` : ''}`,
  );
}

const contestLines = ({ contest }: { contest: Contest }) => [
  describeResult(contest),
  ...contest.contestants.map(
    ({ character, stat, roll, total }) =>
      `${character.name} rolls ${titled(stat)}: ${diceOrTotal(roll, total)}.`,
  ),
];

export const ContestRolled = defineEvent<{ contest: Contest }>(
  'century.contest.rolled',
  (data) => contestLines(data).join(' '),
  { lines: contestLines },
);

/** An NPC's purse is the GM's affair, so nothing on their sheet limits it. */
export function mostAtStake(character: CenturyCharacter): number {
  if (character.ownerId === null) return LIMITS.balance;
  return character.wallet ? SMALL_CHANGE_CENTS : balanceOf(character, 'CASH');
}

const gmOnly = { only: 'GM', advanced: true } as const;

const oppositionShape = inputType('CenturyOppositionInput', "The opponent's roll in a contest.", {
  stat: about(maybe(stat), 'Their stat', 'The stat that they add. By default, the same one.', {
    advanced: true,
    hint: 'By default, the same one.',
  }),
  knack: about(checkEntries.knack, 'Their knack', 'A knack of theirs to use.', gmOnly),
  luck: about(luck, 'Their luck', "Calls a Gambler's roll lucky or unlucky.", gmOnly),
  modifier: about(checkEntries.modifier, 'Their modifier', 'For the situation, from -100 to 100.'),
  advantage: about(checkEntries.advantage, 'Give them Advantage', 'Grants them Advantage.'),
  faces: about(faces, 'Their real dice', 'What real dice showed for them.', gmOnly),
});
export type Opposition = v.InferInput<typeof oppositionShape>;

const UNAIDED = { stat: null, knack: null, luck: null, modifier: 0, advantage: false, faces: null };

const rule = CHECK_RULES.contest;

function judgeOpposition(
  scene: Scene,
  opponent: CenturyCharacter,
  given: v.InferOutput<typeof oppositionShape>,
  usualStat: Stat,
) {
  const stat = given.stat ?? usualStat;
  const planned = planCheck(houseRulesOf(scene.state), opponent, given, { stat, rule });
  if (scene.byGm) {
    scene.refuse(
      ...faultsIfOut(opponent, 'opponentId'),
      ...luckFaults(opponent, given.luck, 'opposition.luck'),
    );
    checkNamedKnack(scene, opponent, given.knack, stat, 'opposition.knack');
    scene.checkFaces(given.faces, diceOf(planned.plan), 'opposition.faces');
  } else if (!same({ ...given, stat: null }, UNAIDED)) {
    // Not even by asking, since the rules' answer would tell what is on a masked NPC's sheet.
    scene.refuse(
      FORBIDDEN("Only the GM may set the opponent's roll, beyond its stat.", { field: 'opposition', rule }),
    );
  }
  return planned;
}

function checkStake(scene: Scene, character: CenturyCharacter, stakeCents: number): void {
  const most = mostAtStake(character);
  if (stakeCents <= most) return;
  scene.refuse(
    REFUSALS.INSUFFICIENT_FUNDS(`${character.name} can stake at most ${dollars(most)}.`, {
      field: 'stakeCents',
      rule: CHECK_RULES.stake,
    }),
  );
}

/** A Tycoon's cash is not counted, either way. */
function payStake(turn: Turn, winner: CenturyCharacter, loser: CenturyCharacter, cents: number): void {
  turn.post(loser.id, 'CASH', -Math.min(cents, balanceOf(loser, 'CASH')), `Lost to ${winner.name}`);
  if (!winner.wallet) turn.post(winner.id, 'CASH', cents, `Won from ${loser.name}`);
}

export const contestRoll = defineCommand({
  name: 'centuryContestRoll',
  by: 'PLAYER',
  openCaption: true,
  input: commandInput('Two characters who roll against each other.', {
    ...checkEntries,
    stat,
    faces,
    opponentId: about(id, 'Against', 'Whom they roll against.'),
    opposition: about(
      maybe(oppositionShape),
      'Their roll',
      "The opponent's roll. By default it adds the same stat and nothing else.",
    ),
    stakeCents: about(or(cents(0), 0), 'Stake', 'The cash that the loser pays the winner.', {
      hint: 'What the loser pays the winner. A tie costs nothing.',
    }),
  }),
  decide(input, scene) {
    const { stat, stakeCents } = input;
    const challenger = findRoller(scene, input, stat);
    if (!challenger) return undefined;
    scene.askGm("A roll against someone is the GM's to allow.", 'opponentId', rule);
    if (input.opponentId === challenger.id)
      return scene.refuse(INVALID_INPUT('Nobody rolls against themselves.', { field: 'opponentId' }));
    const opponent = scene.findInPlay(Characters, input.opponentId, 'opponentId');
    if (!opponent) return undefined;
    const opposition = input.opposition ?? UNAIDED;
    const own = planCheck(houseRulesOf(scene.state), challenger, input, { stat, rule });
    scene.checkFaces(input.faces, diceOf(own.plan));
    const theirs = judgeOpposition(scene, opponent, opposition, stat);
    for (const each of [challenger, opponent]) checkStake(scene, each, stakeCents);

    return (turn) => {
      const rollFor = (character: CenturyCharacter, planned: CheckPlan, typed: number[] | null) => {
        const { roll } = rollCheck(turn, character.id, planned, typed, diceOfRoller(turn, character));
        return { character: refTo(character), stat: planned.stat, roll, total: roll.total };
      };
      const rolled = [
        rollFor(challenger, own, input.faces),
        rollFor(opponent, theirs, opposition.faces),
      ] as const;
      const lead = rolled[0].total - rolled[1].total;
      const [winner, loser] = lead > 0 ? [challenger, opponent] : [opponent, challenger];
      if (lead !== 0) payStake(turn, winner, loser, stakeCents);

      const seenBy = (viewer: Viewer): Contest => {
        const sight = sightOf(turn.state, viewer, [challenger.id, opponent.id]);
        return {
          contestants: rolled.map((each) => rollIn<Contestant>(sight, each)),
          winner: lead === 0 ? null : refTo(winner),
          stakeCents,
        };
      };
      turn.announce(ContestRolled, { contest: seenBy(null) });
      tellMaskedRolls(
        turn,
        rolled.map(({ character, roll }) => ({ character, rolls: [roll], withheld: null })),
      );
      return { contest: seenBy(turn.picture.viewer) };
    };
  },
});
