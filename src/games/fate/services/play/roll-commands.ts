import type * as v from 'valibot';
import { playerOf } from '../../../../kernel/campaign/characters';
import {
  about,
  commandInput,
  flag,
  id,
  inputType,
  maybe,
  name,
  oneOf,
  or,
  realDice,
  yesNo,
} from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { type Field, FORBIDDEN, INVALID_INPUT, NOT_FOUND } from '../../../../kernel/rules/refusals';
import { ROLL_VISIBILITIES } from '../../../../kernel/secrets/visibility';
import { readEach } from '../../../../kernel/state/source';
import { PLAY_RULES } from '../../content/rules/play';
import { SECRET_RULES } from '../../content/rules/secrets';
import { Characters, type FateCharacter } from '../character';
import { fightOf, noteActing } from '../fight/documents';
import { checkAttack } from '../fight/rounds';
import { Generations } from '../generation/documents';
import { idsOf, refuseIfUnborn } from '../generation/family';
import { houseRulesOf } from '../house-rule-book';
import { slipsInRoll } from '../names';
import { type Check, Checks } from './check-document';
import { withCheck } from './check-view';
import { refuseIfTakenOut } from './condition-document';
import { timeCheck } from './deadlines';
import { openRollsOf, unfinishedBy } from './latest-roll';
import { PLAY_REFUSALS } from './refusals';
import { FUDGE_DICE, ladderNumber } from './roll-arithmetic';
import { settle } from './settling';
import { noteFacing, rollToFace, shareAnswer, waitingWith } from './shared-rolls';
import { answerCheck, beginCheck, isBlind, type Terms, type Throw } from './throwing';

const dicing = {
  modifier: about(or(ladderNumber, 0), 'For the situation', 'For the situation, from -100 to 100. GM only.', {
    only: 'GM',
    advanced: true,
    hint: 'Added to the roll. Below 0 makes it harder.',
  }),
  faces: about(
    maybe(realDice),
    'Real dice',
    'Four real Fudge dice, typed in as -1, 0 or 1. A player may give them only if the campaign allows it.',
    { hint: 'What four Fudge dice show, such as ++-0.' },
  ),
  visibility: about(
    maybe(oneOf(ROLL_VISIBILITIES, 'RollVisibility')),
    'Who sees the dice',
    'Who sees the dice. On the roll that begins a check, PRIVATE or BLIND makes the whole check secret, and its answer follows. A masked or hidden NPC rolls blind unless this is given.',
    {
      advanced: true,
      labels: { PUBLIC: 'Everyone', PRIVATE: 'The GM and the players in it', BLIND: 'Only the GM' },
    },
  ),
  dodge: about(
    maybe(yesNo),
    'Only dodge',
    'In a fight: true to dodge, which wounds nobody, and false to attack. Left out, only Athletics dodges.',
    { advanced: true, hint: 'A dodge that wins wounds nobody.' },
  ),
};
const oneRoll = about(
  flag(),
  'One roll for all',
  'Outside a fight: every challenger in this scene who tries the same thing faces this one roll, which cannot be improved.',
  {
    hint: 'Everyone who tries the same thing in this scene faces this roll, and it stands as it falls.',
  },
);
const opponentShape = inputType('FateOpponentInput', 'Who a roll is against.', {
  ...dicing,
  oneRoll,
  characterId: about(id, 'Opponent', 'The opponent.'),
  skill: about(
    maybe(name),
    'They answer with',
    'What they answer with, which rolls their dice too. Only the GM or their own player may give it. Left out, the check waits for fateCheckAnswer.',
  ),
});
const opening = {
  ...dicing,
  characterId: about(id, 'Character', 'Who rolls.'),
  skill: about(
    name,
    'Skill',
    'Any skill, or the style of one, such as boxing. One that they never bought is Average.',
  ),
  ageMatters: about(flag(), 'Age matters', 'Adds age steps, on both sides.', {
    hint: 'Adds from -2 for the youngest to +2 for the eldest, as in a test of size or learning.',
  }),
  final: about(
    flag(),
    'It stands as it falls',
    'Settles it as the dice fall, with no chance to improve them. GM only.',
    { only: 'GM', advanced: true, hint: 'Nobody can improve it with an aspect or a fate point.' },
  ),
};
const checkShape = commandInput(
  'A check against a difficulty, against an opponent, or just to see how well it goes.',
  {
    ...opening,
    difficulty: about(maybe(ladderNumber), 'Difficulty', 'The rank to reach: 0 is Average, 4 Superb.'),
    opponent: about(maybe(opponentShape), 'Opponent', 'In place of a difficulty.'),
  },
);
type Opening = v.InferOutput<typeof checkShape>;

/** Goes by what the actor may know, so that a refusal tells nothing of a secret check. */
function checkFree(scene: Scene, character: FateCharacter, field: Field, fightId: string | null): void {
  // Both are fetched in one round trip.
  readEach([() => scene.state.get(Generations), () => openRollsOf(scene.state, character.id)], (read) =>
    read(),
  );
  refuseIfUnborn(scene, character, field);
  const check = unfinishedBy(scene.state, character.id, fightId).find(({ id }) =>
    scene.picture.get(Checks, id),
  );
  refuseIfTakenOut(scene, character, field);
  if (!check) return;
  const [why, rule] =
    check.status === 'UNANSWERED'
      ? ['is waiting for an opponent to answer', PLAY_RULES.answer]
      : ['is in an exchange that has yet to be settled', PLAY_RULES.final];
  scene.refuse(PLAY_REFUSALS.CHECK_PENDING(`${character.name} ${why}.`, { field, rule }));
}

/** `roller` is undefined if the actor cannot play them. */
function checkThrow(
  scene: Scene,
  roller: FateCharacter | undefined,
  given: Throw,
  exchange: boolean,
  prefix = '',
): void {
  if (given.modifier !== 0) scene.requireGm('add a modifier', `${prefix}modifier`, PLAY_RULES.situation);
  scene.checkFaces(given.faces, FUDGE_DICE, `${prefix}faces`);
  if (given.dodge && !exchange) {
    scene.refuse(
      INVALID_INPUT('Only a roll in a fight can be a dodge.', {
        field: `${prefix}dodge`,
        rule: PLAY_RULES.dodge,
      }),
    );
  }
  if (given.oneRoll && exchange) {
    const where = { field: `${prefix}oneRoll`, rule: PLAY_RULES.oneRoll };
    scene.refuse(INVALID_INPUT('In a fight, each attack has its own answer.', where));
  }
  if (!roller) return;
  scene.rollAudience(given.visibility, [roller], `${prefix}visibility`);
  scene.warn(...slipsInRoll(roller.skills, given.skill, `${prefix}skill`));
}

function checkAnswerSecrecy(
  scene: Scene,
  { visibility }: Pick<Throw, 'visibility'>,
  blind: boolean,
  prefix = '',
): void {
  const where = { field: `${prefix}visibility`, rule: SECRET_RULES.rolls };
  if (visibility === 'PUBLIC')
    scene.refuse(INVALID_INPUT('A secret check cannot be answered in the open.', where));
  if (visibility === 'PRIVATE' && blind)
    scene.requireGm('show a roll in a blind check', where.field, where.rule);
}

function findOpponent(
  scene: Scene,
  challengerId: string,
  given: NonNullable<Opening['opponent']>,
  { exchange, fightId }: Pick<Terms, 'exchange' | 'fightId'>,
) {
  const field = 'opponent.characterId';
  if (given.characterId === challengerId) {
    return scene.refuse(INVALID_INPUT('Nobody can be their own opponent.', { field }));
  }
  const opponent = scene.findInPlay(Characters, given.characterId, field);
  // Nobody who is waiting for an answer can be challenged, so no two can end up waiting for each other.
  if (opponent) checkFree(scene, opponent, field, fightId);

  const where = { field: 'opponent.skill', rule: PLAY_RULES.answer };
  if (given.skill !== null) {
    const theirs = opponent && (scene.byGm || playerOf(opponent) === scene.actor.id);
    const played = theirs ? scene.play(Characters, opponent.id, field) : undefined;
    checkThrow(scene, played, { ...given, skill: given.skill }, exchange, 'opponent.');
    if (opponent && !theirs) {
      scene.refuse(FORBIDDEN(`Leave the skill out: whoever plays ${opponent.name} chooses it.`, where));
    }
  } else if (
    given.faces ||
    given.oneRoll ||
    given.modifier !== 0 ||
    given.visibility !== null ||
    given.dodge !== null
  ) {
    scene.refuse(INVALID_INPUT('How the opponent rolls can be given only along with their skill.', where));
  }
  return opponent;
}

/** Those whose players are told of the check, or null if the table is. A blind one is news only to those who act in it. */
function insidersOf(
  scene: Scene,
  input: Opening,
  roller: FateCharacter,
  opponent?: FateCharacter,
): string[] | null {
  const parties = opponent ? [roller, opponent] : [roller];
  const inSight =
    parties.some(({ visibility }) => visibility === 'OPEN') &&
    parties.every(({ visibility }) => visibility !== 'HIDDEN');
  if (input.visibility === 'PUBLIC' || (input.visibility === null && inSight)) return null;
  const mustAnswer = (party: FateCharacter) => party === opponent && input.opponent?.skill === null;
  return parties
    .filter(
      (party) => input.visibility === 'PRIVATE' || playerOf(party) === scene.actor.id || mustAnswer(party),
    )
    .map((party) => party.id);
}

/** The GM may set a hidden character against a known one, so long as nothing of it reaches the table. */
function checkHiddenParty(scene: Scene, { visibility, opponent }: Opening, exchange: boolean): void {
  const allBlind = [visibility, opponent?.visibility].every((asked) => (asked ?? 'BLIND') === 'BLIND');
  if (exchange || !scene.byGm || !opponent?.skill || !allBlind) scene.refuseHiddenAmongKnown();
}

function decideRoll(input: Opening, scene: Scene, exchange: boolean) {
  const { difficulty, ageMatters, final, opponent: against } = input;
  const character = scene.play(Characters, input.characterId);
  const fight = character && exchange ? fightOf(scene.state, character.id) : undefined;
  const fightId = fight?.id ?? null;
  if (character) checkFree(scene, character, 'characterId', fightId);
  checkThrow(scene, character, input, exchange);
  const opponent = against
    ? findOpponent(scene, input.characterId, against, { exchange, fightId })
    : undefined;
  if (exchange && character && opponent) checkAttack(scene, character, opponent);
  if (against && difficulty !== null) {
    scene.refuse(INVALID_INPUT('Give a difficulty or an opponent, not both.', { field: 'difficulty' }));
  }
  if (difficulty !== null && houseRulesOf(scene.state).gmSetsDifficulties)
    scene.askGm('In this campaign the GM sets every difficulty.', 'difficulty', PLAY_RULES.gmDifficulty);
  if (final) scene.requireGm('settle a roll as it falls', 'final', PLAY_RULES.final);
  if (final && against?.skill === null) {
    scene.refuse(INVALID_INPUT("A roll cannot be final without the opponent's skill.", { field: 'final' }));
  }
  checkHiddenParty(scene, input, exchange);
  if (!character) return undefined;

  // The table follows a fight's rounds, so there only the dice can be secret.
  const insiderIds = fight ? null : insidersOf(scene, input, character, opponent);
  // With a hidden opponent, even an open character's roll is blind.
  const visibility = input.visibility ?? (insiderIds && 'BLIND');
  if (against && insiderIds) checkAnswerSecrecy(scene, against, visibility === 'BLIND', 'opponent.');

  const { termsConcealed } = scene;
  const terms = {
    difficulty,
    opponentId: opponent?.id ?? null,
    exchange,
    ageMatters,
    insiderIds,
    fightId,
    termsConcealed,
  };
  const answer = against?.skill ?? null;
  const faced =
    answer === null || against?.oneRoll
      ? rollToFace(scene.state, terms, { roller: character, skill: input.skill, answer })
      : undefined;

  return (turn: Turn) => {
    if (fight) noteActing(turn, fight.id, character.id);
    let check = beginCheck(turn, character, { ...input, visibility }, terms, faced);
    if (faced) {
      noteFacing(turn, check);
    } else if (opponent && against?.skill) {
      check = answerCheck(turn, check, opponent, { ...against, skill: against.skill });
      if (against.oneRoll) shareAnswer(turn, check, []);
    }
    if (final && check.status !== 'FINAL') check = settle(turn, check);
    timeCheck(turn, check);
    return withCheck(turn, check);
  };
}

export const checkRoll = defineCommand({
  name: 'fateCheckRoll',
  by: 'PLAYER',
  handlesHidden: true,
  input: checkShape,
  decide: (input, scene) => decideRoll(input, scene, false),
});

export const exchangeRoll = defineCommand({
  name: 'fateExchangeRoll',
  by: 'PLAYER',
  handlesHidden: true,
  input: commandInput('One exchange of a fight.', {
    ...opening,
    opponent: about(opponentShape, 'Opponent', 'Who they fight.'),
  }),
  decide: (input, scene) => decideRoll({ ...input, difficulty: null }, scene, true),
});

/** A check that the actor does not know of is like an unknown one. */
function findCheck(scene: Scene, checkId: string): Check | undefined {
  if (scene.picture.get(Checks, checkId)) return scene.state.get(Checks, checkId);
  return scene.refuse(NOT_FOUND('There is no such check in this campaign.', { field: 'checkId' }));
}

export const checkAnswer = defineCommand({
  name: 'fateCheckAnswer',
  by: 'PLAYER',
  input: commandInput("The opponent's half of a check.", {
    ...dicing,
    oneRoll,
    checkId: about(id, 'Check', 'The unanswered check.'),
    skill: about(name, 'Skill', 'The skill that they answer with.'),
  }),
  decide(input, scene) {
    const check = findCheck(scene, input.checkId);
    const awaitedId = check?.status === 'UNANSWERED' ? check.opponentId : null;
    if (check && awaitedId === null) {
      const where = { field: 'checkId', rule: PLAY_RULES.answer };
      scene.refuse(PLAY_REFUSALS.NO_OPEN_CHECK('That check is not waiting for an answer.', where));
    }
    const opponent = awaitedId === null ? undefined : scene.play(Characters, awaitedId, 'checkId');
    checkThrow(scene, opponent, input, check?.exchange ?? true);
    if (!check || !opponent) return undefined;
    checkFree(scene, opponent, 'checkId', check.fightId);
    if (check.insiderIds) checkAnswerSecrecy(scene, input, isBlind(check.sides[0]));
    // Of the others, only those that the actor knows of.
    const others = input.oneRoll ? waitingWith(scene.picture, scene.picture.require(Checks, check.id)) : [];
    return (turn) => {
      const answered = answerCheck(turn, check, opponent, input);
      const met = input.oneRoll
        ? shareAnswer(turn, answered, turn.state.requireMany(Checks, idsOf(others)))
        : [];
      readEach([answered, ...met], (each) => timeCheck(turn, each, { afresh: true }));
      return withCheck(turn, answered);
    };
  },
});
