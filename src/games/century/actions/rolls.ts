import { playerOf, type Visibility } from '../../../kernel/campaign/characters';
import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { readersOf } from '../../../kernel/forms/people';
import { othersAround } from '../../../kernel/items/actions';
import { including } from '../../../kernel/secrets/audiences';
import { type Picture } from '../../../kernel/secrets/picture';
import {
  audienceOfRoll,
  isMask,
  narrowedBy,
  ROLL_VISIBILITIES,
  type RollVisibility,
  sheetAudience,
} from '../../../kernel/secrets/visibility';
import { signed } from '../../../kernel/text/phrases';
import { STAT_WORDS } from '../content/explanations';
import { knackFits, KNACKS } from '../content/knacks';
import { CHECK_RULES } from '../content/rules/checks';
import { type Stat, statOf } from '../content/stats';
import { type CenturyCharacter, Characters, isKnockedOut } from '../services/character';
import { type CheckOptions, checkRoll, planCheck } from '../services/checks';
import { contestRoll, mostAtStake, type Opposition } from '../services/contests';
import { houseRulesOf } from '../services/house-rules';
import { badLuckCall } from '../services/luck';
import { type RollPlan } from '../services/rolling';
import { checkOutlook } from './odds';
import { aboutThem, byGm, type Viewed } from './people';
import { askEdges, facesHint, luckToCall, optionsIn, ownKnackChoices } from './questions';

const group = 'Rolls';

const VISIBILITIES_OF: Record<Visibility, readonly RollVisibility[]> = {
  OPEN: ROLL_VISIBILITIES,
  MASKED: ROLL_VISIBILITIES,
  HIDDEN: ['PRIVATE', 'BLIND'],
};

export const planOf = (
  picture: Picture,
  character: CenturyCharacter,
  options: CheckOptions,
  stat: Stat,
): RollPlan => planCheck(houseRulesOf(picture), character, options, { stat, rule: CHECK_RULES.bands }).plan;

const check = (picture: Picture, character: Viewed) =>
  offer(checkRoll, {
    label: 'Roll a stat',
    group,
    hint: 'For any risky deed: two dice and a stat. 10 or more succeeds, 7 to 9 partly does, and less fails.',
    given: aboutThem(character),
    ask(form) {
      const knack = form.ask('knack', { choices: ownKnackChoices(character) });
      const stat = form.ask('stat', {
        default: KNACKS.find(({ key }) => key === knack)?.usualStat,
        detail(each) {
          const odds = checkOutlook(planOf(picture, character, optionsIn({ knack }), each));
          const stretch =
            knack !== null && !knackFits(knack, each) && !byGm(picture)
              ? ' The GM must allow that knack with it.'
              : '';
          return `${signed(statOf(character.stats, each))}. ${STAT_WORDS[each][1]}. ${odds}.${stretch}`;
        },
      });
      const open = character.visibility === 'OPEN';
      const asked = form.ask('visibility', {
        among: VISIBILITIES_OF[open || byGm(picture) ? character.visibility : 'HIDDEN'],
      });
      const audience = audienceOfRoll(asked ?? (open ? 'PUBLIC' : 'BLIND'), playerOf(character));
      form.caption({
        label: 'What for',
        advanced: false,
        seenBy: readersOf(picture, including(audience, picture.viewer?.id ?? null)),
      });
      // An open sheet shows how luck stands, so it goes only on open rolls.
      const lucky = !open || audience === null;
      const options = askEdges(form, character, knack, lucky);
      const plan = stat && planOf(picture, lucky ? character : { ...character, luck: null }, options, stat);
      form.ask('faces', plan ? { hint: facesHint(plan) } : {});
      form.outlook(() => plan && `${checkOutlook(plan)}.`);
      form.submitAs('Roll');
    },
  });

const contest = (picture: Picture, character: Viewed) =>
  offer(contestRoll, {
    label: 'Roll against someone',
    group,
    hint: 'Cards, arm-wrestling or a race. Both roll, and the higher total takes any stake. The GM must allow it.',
    given: aboutThem(character),
    ask(form) {
      const opponentId = form.ask('opponentId', {
        choices: othersAround(
          picture,
          Characters,
          character,
          (other) => isMask(other) || !isKnockedOut(other),
        ),
      });
      const opponent = opponentId === null ? undefined : picture.get(Characters, opponentId);
      const stat = form.ask('stat');
      form.ask('stakeCents', {
        max: Math.min(mostAtStake(character), opponent ? mostAtStake(opponent) : Infinity),
      });
      // A player's caption goes with their request, which is as open as their own character.
      const rollers = byGm(picture) && opponent ? [character, opponent] : [character];
      form.caption({
        label: 'What for',
        advanced: false,
        seenBy: readersOf(picture, narrowedBy(null, rollers, sheetAudience)),
      });
      const options = askEdges(form, character, form.ask('knack', { choices: ownKnackChoices(character) }));
      form.ask('faces', stat ? { hint: facesHint(planOf(picture, character, options, stat)) } : {});
      askOpposition(form.part('opposition'), opponent);
      form.submitAs('Roll');
    },
  });

export function askOpposition(form: Form<Opposition>, opponent: CenturyCharacter | undefined): void {
  form.ask('stat');
  if (!opponent) return;
  form.ask('knack', { choices: ownKnackChoices(opponent) });
  form.ask('luck', { among: luckToCall(opponent) });
  form.plainly('modifier', 'advantage', 'faces');
}

export const rollActions = (picture: Picture, character: Viewed): Offer[] => [
  check(picture, character),
  contest(picture, character),
  ...(character.luck === 'OWED'
    ? [
        offer(badLuckCall, {
          label: 'Make the next roll unlucky',
          group,
          hint: 'It keeps the lower of two pairs, and pays for the last lucky roll.',
          given: aboutThem(character),
        }),
      ]
    : []),
];
