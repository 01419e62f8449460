import { balanceOf } from '../../../kernel/campaign/characters';
import { type Offer, offer } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import type { RollVisibility } from '../../../kernel/secrets/visibility';
import { readEach } from '../../../kernel/state/source';
import { toldApart } from '../../../kernel/text/names';
import { counted, signed } from '../../../kernel/text/phrases';
import type { FateCharacter } from '../services/character';
import { type Check, Checks, isSeen, totalOf } from '../services/play/check-document';
import { partyIn } from '../services/play/check-view';
import { invocationOf } from '../services/play/invocation-document';
import { invocationAnswer, invocationWithdraw } from '../services/play/invocations';
import { oddsAgainst } from '../services/play/odds';
import { checkAnswer } from '../services/play/roll-commands';
import { waitingWith } from '../services/play/shared-rolls';
import { isBlind } from '../services/play/throwing';
import { type FormOf, GROUPS, isGm, percent, readersOfSheet } from './common';
import { askSkill, skillsOf } from './skills';
import {
  askDodge,
  askVisibility,
  describeModifiers,
  planOfRoll,
  usualAnswer,
  visibilitiesFor,
} from './throws';

const group = GROUPS.rolls;

function askAnswer(
  form: FormOf<typeof checkAnswer>,
  picture: Picture,
  defender: FateCharacter,
  check: Check,
): void {
  const {
    exchange,
    ageMatters,
    sides: [challenge],
  } = check;
  const seen = isSeen(challenge);
  const knowsTotal = seen && check.verdict === undefined;
  const toWin = (skill: string, modifier = 0) => {
    const plan = planOfRoll(picture, defender, { skill, ageMatters, modifier });
    return `${percent(oddsAgainst(plan, totalOf(challenge) + 1).success)} to win`;
  };
  const skill = askSkill(form, {
    label: 'Skill',
    choices: skillsOf(defender, knowsTotal ? toWin : undefined),
    default: usualAnswer(defender, exchange, seen ? challenge.skill : null),
    hint: exchange ? 'Athletics only dodges. Any other skill hits back.' : 'The higher total wins.',
    seenBy: readersOfSheet(picture, defender),
  });
  const others = waitingWith(picture, check).length;
  if (exchange) askDodge(form, skill);
  else
    form.ask('oneRoll', {
      default: others > 0,
      advanced: others === 0,
      ...(others > 0 && { label: `One roll for all ${others + 1}` }),
    });
  const modifier = form.ask('modifier') ?? 0;
  const blind = !seen || isBlind(challenge);
  const secretly: RollVisibility[] = blind && !isGm(picture) ? ['BLIND'] : ['PRIVATE', 'BLIND'];
  askVisibility(form, defender, check.insiderIds ? secretly : visibilitiesFor(picture, defender));
  form.ask('faces');
  if (skill === null) return;
  form.outlook(() => {
    const added = describeModifiers(planOfRoll(picture, defender, { skill, ageMatters, modifier }));
    return knowsTotal
      ? `${added}. ${toWin(skill, modifier)} against a total of ${signed(totalOf(challenge))}.`
      : `${added}.`;
  });
}

export function answerOffers(picture: Picture, defender: FateCharacter): Offer[] {
  const challenges = picture
    .list(Checks)
    .filter(({ status, opponentId }) => status === 'UNANSWERED' && opponentId === defender.id);
  const challengers = toldApart(
    readEach(challenges, ({ sides: [first] }) => partyIn(picture, first.characterId)),
  );
  return challenges.map((check, index) =>
    offer(checkAnswer, {
      label: `${check.exchange ? 'Defend against' : 'Answer'} ${challengers[index]?.name ?? ''}`,
      group,
      given: { checkId: check.id },
      subjectId: check.id,
      ask: (form) => askAnswer(form, picture, defender, check),
    }),
  );
}

export function invocationAnswerOffers(picture: Picture, character: FateCharacter): Offer[] {
  const invocation = invocationOf(picture, character.id);
  if (!invocation) return [];
  const { id: subjectId, aspectTitle: title, stake, demand } = invocation;
  const characterId = character.id;
  const points = counted(stake, 'fate point');
  const common = { group, subjectId, occasion: JSON.stringify([title, stake, demand]) };
  const resist = offer(invocationAnswer, {
    ...common,
    label: `Resist ${title}`,
    hint: `It costs ${points}.`,
    given: { characterId, answer: 'REFUSE' },
  });
  return [
    offer(invocationAnswer, {
      ...common,
      label: `Give in to ${title}`,
      hint: `It earns ${points}. The GM asks: ${demand}`,
      given: { characterId, answer: 'COMPLY' },
    }),
    ...(balanceOf(character, 'FATE_POINTS') >= stake ? [resist] : []),
    offer(invocationWithdraw, { ...common, label: 'Withdraw the invocation', given: { characterId } }),
  ];
}
