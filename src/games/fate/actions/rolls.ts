import {
  characterChoices,
  type ChoiceSearch,
  type Offer,
  offer,
  plays,
  SEEN_BY,
} from '../../../kernel/forms';
import { searchOf } from '../../../kernel/forms/choices';
import { Picture } from '../../../kernel/secrets/picture';
import { isMask, type Mask } from '../../../kernel/secrets/visibility';
import { readEach } from '../../../kernel/state/source';
import { Characters, type FateCharacter, seesGrowth } from '../services/character';
import { fighterIds, fightOf, Fights, sideOf } from '../services/fight/documents';
import { isBorn } from '../services/generation/family';
import { Checks, isPending, partiesTo } from '../services/play/check-document';
import { partyIn } from '../services/play/check-view';
import { conditionOf } from '../services/play/condition-document';
import { oddsAgainst, oddsOpposed } from '../services/play/odds';
import { type Attempt, bestAttackOf } from '../services/play/roll-arithmetic';
import { checkRoll, exchangeRoll } from '../services/play/roll-commands';
import { choicesOf, type FormOf, GROUPS, isGm, ladderChoices, percent, readersOfSheet } from './common';
import { askSkill, skillsOf } from './skills';
import {
  askAgainst,
  askDodge,
  askVisibility,
  describeModifiers,
  planOfRoll,
  takenOutIds,
  usualAnswer,
  visibilitiesFor,
} from './throws';

const group = GROUPS.rolls;

type OpeningForm = FormOf<typeof exchangeRoll> & FormOf<typeof checkRoll>;

/** Those whom the character could challenge now, as far as the viewer knows. */
function opponentsOf(picture: Picture, roller: FateCharacter, exchange: boolean): ChoiceSearch<string> {
  const fight = exchange ? fightOf(picture, roller.id) : undefined;
  const barred = new Set([
    roller.id,
    ...readEach(
      [
        () => takenOutIds(picture),
        () =>
          picture
            .list(Checks)
            .filter((check) => isPending(check) && check.fightId !== fight?.id)
            .flatMap(({ sides }) => sides.map(({ characterId }) => characterId)),
        () => (exchange && !fight ? picture.list(Fights).flatMap(fighterIds) : []),
      ],
      (read) => read(),
    ).flat(),
  ]);
  if (fight) {
    const foes = fight.fighters.filter(
      ({ characterId, side }) => side !== sideOf(fight, roller.id) && !barred.has(characterId),
    );
    return searchOf(
      choicesOf(readEach(foes, ({ characterId }) => partyIn(picture, characterId))),
    ) as ChoiceSearch<string>;
  }
  // Only the GM sets a hidden character against a known one, and never in a fight.
  const mayMix = isGm(picture) && !exchange;
  return characterChoices(
    picture,
    Characters,
    (other) =>
      !barred.has(other.id) &&
      (mayMix || isHidden(other) === isHidden(roller)) &&
      (isMask(other) || isBorn(picture, other)),
  );
}

const isHidden = (character: FateCharacter | Mask) => !isMask(character) && character.visibility === 'HIDDEN';

interface Opposition {
  opponent: FateCharacter | Mask | undefined;
  /** Null while it is left to whoever plays them. */
  answer: string | null;
}

function askOpponent(
  form: OpeningForm,
  picture: Picture,
  roller: FateCharacter,
  {
    choices,
    usualId,
    exchange,
  }: { choices: ChoiceSearch<string>; usualId?: string | undefined; exchange: boolean },
): Opposition {
  const part = form.part('opponent');
  const id = part.ask('characterId', {
    choices,
    default: usualId,
    ifNone: 'Nobody is free to be challenged now.',
  });
  const opponent = id === null ? undefined : picture.character(Characters, id);
  if (!opponent || isMask(opponent) || !plays(picture, opponent)) return { opponent, answer: null };
  const required = isHidden(opponent) !== isHidden(roller);
  const answer = askSkill(part, {
    label: 'They answer with',
    choices: skillsOf(opponent),
    required,
    hint: required
      ? 'One of them is hidden, so you roll both, unseen.'
      : 'This rolls for them too. Leave it empty to answer afterwards.',
    seenBy: readersOfSheet(picture, opponent),
  });
  if (answer === null) return { opponent, answer };
  part.ask('faces', { label: 'Their real dice' });
  if (!exchange) part.ask('oneRoll', { advanced: true });
  return { opponent, answer };
}

function describeOdds(
  picture: Picture,
  roller: FateCharacter,
  attempt: Attempt,
  exchange: boolean,
  { opponent, answer }: Opposition,
): string | null {
  if (!opponent) return null;
  const plan = planOfRoll(picture, roller, attempt);
  if (isMask(opponent) || !seesGrowth(picture, opponent))
    return `${describeModifiers(plan)}. You know too little of ${opponent.name} to tell the odds.`;
  const skill = answer ?? usualAnswer(opponent, exchange, plan.skill);
  const { success, tie } = oddsOpposed(
    plan,
    planOfRoll(picture, opponent, { ...attempt, skill, modifier: 0 }),
    null,
  );
  return `${describeModifiers(plan)}. ${percent(success)} to win and ${percent(tie)} to tie, if ${opponent.name} answers with ${skill}.`;
}

/** Null until there is a skill. */
function askAttempt(
  form: OpeningForm,
  picture: Picture,
  roller: FateCharacter,
  usual?: string,
): Attempt | null {
  const skill = askSkill(form, {
    label: 'Skill',
    choices: skillsOf(roller),
    default: usual,
    hint: 'Four dice, each -1, 0 or +1, are added to its rank.',
    seenBy: readersOfSheet(picture, roller),
  });
  const ageMatters = form.ask('ageMatters') ?? false;
  const modifier = form.ask('modifier') ?? 0;
  return skill === null ? null : { skill, ageMatters, modifier };
}

function askTheRest(
  form: OpeningForm,
  picture: Picture,
  roller: FateCharacter,
  against: Opposition | null,
): void {
  const mixed = !!against?.opponent && isHidden(against.opponent) !== isHidden(roller);
  const visibility = mixed ? 'BLIND' : askVisibility(form, roller, visibilitiesFor(picture, roller));
  const open = (visibility ?? (roller.visibility === 'OPEN' ? 'PUBLIC' : 'BLIND')) === 'PUBLIC';
  form.caption({ advanced: false, seenBy: open ? SEEN_BY.table : 'Those who see the dice' });
  form.ask('faces');
  if (!against || against.answer !== null) form.ask('final');
}

function askCheck(form: OpeningForm, picture: Picture, roller: FateCharacter): void {
  const attempt = askAttempt(form, picture, roller);
  const plan = attempt && planOfRoll(picture, roller, attempt);
  const choices = opponentsOf(picture, roller, false);
  const against = askAgainst(form, choices);
  if (against === 'OPPONENT') {
    const opposition = askOpponent(form, picture, roller, { choices, exchange: false });
    if (attempt) form.outlook(() => describeOdds(picture, roller, attempt, false, opposition));
    return askTheRest(form, picture, roller, opposition);
  }
  const chanceAt = (rank: number) => plan && `${percent(oddsAgainst(plan, rank).success)} to succeed`;
  const difficulty =
    against === 'DIFFICULTY'
      ? form.ask('difficulty', {
          choices: ladderChoices((rank) => () => chanceAt(rank)),
          default: 1,
          required: true,
          hint: 'Average is what an untaught child manages.',
        })
      : null;
  if (plan)
    form.outlook(
      () => `${describeModifiers(plan)}.${difficulty === null ? '' : ` ${chanceAt(difficulty) ?? ''}.`}`,
    );
  askTheRest(form, picture, roller, null);
}

function askExchange(form: OpeningForm, picture: Picture, roller: FateCharacter): void {
  // A fight is many rolls with one skill against one opponent, so each starts from the last.
  const latest = picture.get(Checks, conditionOf(picture, roller.id).checkId ?? '');
  const last = latest?.exchange ? latest : undefined;
  const own = last?.sides.find(
    ({ characterId, dodge, skill }) => characterId === roller.id && !dodge && skill,
  );
  const usualId = last && partiesTo(last).find((id) => id !== roller.id);

  const opposition = askOpponent(form, picture, roller, {
    choices: opponentsOf(picture, roller, true),
    usualId,
    exchange: true,
  });
  const attempt = askAttempt(form, picture, roller, own?.skill ?? bestAttackOf(roller));
  askDodge(form, attempt?.skill ?? null);
  if (attempt) form.outlook(() => describeOdds(picture, roller, attempt, true, opposition));
  askTheRest(form, picture, roller, opposition);
  form.submitAs('Have at them');
}

export function rollOffers(picture: Picture, roller: FateCharacter): Offer[] {
  const given = { characterId: roller.id };
  const fight = fightOf(picture, roller.id);
  const roll = offer(checkRoll, {
    label: 'Roll',
    group,
    hint: 'Tries something with a skill. An aspect or a fate point can better the dice afterwards.',
    given,
    ask: (form) => askCheck(form, picture, roller),
  });
  const attack = offer(exchangeRoll, {
    label: 'Fight',
    group,
    hint: 'Both roll, and the winner wounds the loser. By 1 is Clipped, by 2 Hurt, by 5 Injured and by 7 Taken Out.',
    given,
    ...(fight && { label: 'Attack', group: GROUPS.fight, subjectId: fight.id, occasion: fight.round }),
    ask: (form) => askExchange(form, picture, roller),
  });
  return fight?.actedIds.includes(roller.id) ? [roll] : [roll, attack];
}
