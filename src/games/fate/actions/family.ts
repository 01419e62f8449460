import { canPlay } from '../../../kernel/campaign/seats';
import { type Choice, type Offer, offer, seatChoices } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { signed } from '../../../kernel/text/phrases';
import { birthPhaseAt, CAMPAIGN_YEAR, OLDEST, stepsAt, YOUNGEST } from '../content/ages';
import { LAST_PHASE } from '../content/phases';
import { characterCreate } from '../services/creation';
import { houseRulesOf } from '../services/house-rule-book';
import { houseRulesSet } from '../services/house-rules';
import { GROUPS, isGm } from './common';

function describeAge(age: number): string {
  const lived = LAST_PHASE - birthPhaseAt(age) + 1;
  return `Born in ${CAMPAIGN_YEAR - age}, with ${lived} phases to grow in. ${signed(stepsAt(age))} where age matters`;
}

const AGES: Choice<number>[] = Array.from(
  { length: OLDEST - YOUNGEST + 1 },
  (_, index) => YOUNGEST + index,
).map((age) => ({
  value: age,
  label: `${age}`,
  detail: describeAge(age),
}));

export const childOffer = (picture: Picture): Offer =>
  offer(characterCreate, {
    label: 'Add a child',
    group: GROUPS.growing,
    hint: 'A brother or sister of the family. Their skills and aspects come as they grow up.',
    ask(form) {
      form.ask('name');
      form.ask('age', { label: `Age in ${CAMPAIGN_YEAR}`, choices: AGES });
      if (isGm(picture))
        form.ask('ownerId', {
          choices: seatChoices(picture, canPlay),
          default: picture.viewer?.id,
          required: true,
        });
    },
  });

export const houseRulesOffer = (picture: Picture): Offer =>
  offer(houseRulesSet, {
    label: 'House rules',
    group: GROUPS.settings,
    ask(form) {
      const rules = houseRulesOf(picture);
      form.ask('potentialPerPhase', { default: rules.potentialPerPhase });
      form.ask('potentialBeforeBirth', { default: rules.potentialBeforeBirth });
      form.ask('startingParentConnection', { default: rules.startingParentConnection });
      if (form.ask('openSheets', { default: rules.openSheets }) && !rules.openSheets)
        form.confirm('Everyone will see every sheet at once, and can work out past secret gifts. Go on?');
      form.submitAs('Save the house rules');
    },
  });
