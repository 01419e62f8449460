import { canPlay } from '../../../kernel/campaign/seats';
import { type Choice, type Offer, offer, seatChoices } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { signed } from '../../../kernel/text/phrases';
import { birthPhaseAt, CAMPAIGN_YEAR, OLDEST, stepsAt, YOUNGEST } from '../content/ages';
import { LAST_PHASE } from '../content/phases';
import { presentAge, yearOf } from '../services/calendar';
import { characterCreate } from '../services/creation';
import { houseRulesOf } from '../services/house-rule-book';
import { houseRulesSet } from '../services/house-rules';
import { type FormOf, GROUPS, isGm } from './common';

const ageChoices = (picture: Picture): Choice<number>[] =>
  Array.from({ length: OLDEST - YOUNGEST + 1 }, (_, index) => YOUNGEST + index).map((age) => {
    const present = presentAge(picture, { age });
    const lived = LAST_PHASE - birthPhaseAt(age) + 1;
    const detail = `Born in ${CAMPAIGN_YEAR - age}, with ${lived} phases to grow in. ${signed(stepsAt(present))} where age matters`;
    return { value: present, label: `${present}`, detail };
  });

export const askAge = (form: FormOf<typeof characterCreate>, picture: Picture): unknown =>
  form.ask('age', { label: `Age in ${yearOf(picture)}`, choices: ageChoices(picture) });

export const childOffer = (picture: Picture): Offer =>
  offer(characterCreate, {
    label: 'Add a child',
    group: GROUPS.growing,
    hint: 'A brother or sister of the family. Their skills and aspects come as they grow up.',
    ask(form) {
      form.ask('name');
      askAge(form, picture);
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
      form.ask('gmSetsDifficulties', { default: rules.gmSetsDifficulties });
      form.submitAs('Save the house rules');
    },
  });
