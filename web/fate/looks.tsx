import { controlOf, type FieldViewProps, type FormLook } from '../forms';
import { NamesOnly } from '../forms/names-only';
import { Button } from '../ui/button';
import { ChooseOne } from '../ui/choices';
import { Labelled, Select } from '../ui/fields';
import { Placing } from './pyramid/placing';
import { CheckOdds } from './scene/odds';

// How FATE dresses its forms. Every choice in them is still the server's.

const Nothing = () => null;

function chosenIn({ field, state }: FieldViewProps) {
  const place = field.choices.findIndex(({ value }) => value === state.valueOf(field));
  return { place, choice: field.choices[place] };
}

/** Steps through choices that have an order, such as the rungs of the ladder. */
function Steps(props: FieldViewProps) {
  const { choices } = props.field;
  const { place, choice } = chosenIn(props);
  const { label, hint, field } = controlOf(props, choice?.value);
  const stepTo = (to: number) => () =>
    field.set(choices[Math.max(0, Math.min(choices.length - 1, to))]?.value);
  const middle = Math.floor(choices.length / 2);
  return (
    <Labelled label={label} hint={hint} problems={field.problems}>
      {(attributes) => (
        <div class="stepper worded">
          <Button name={`${label}: less`} onClick={stepTo(choice ? place - 1 : middle)}>
            −
          </Button>
          <output id={attributes.id}>{choice?.label ?? 'As it is'}</output>
          <Button name={`${label}: more`} onClick={stepTo(choice ? place + 1 : middle)}>
            +
          </Button>
        </div>
      )}
    </Labelled>
  );
}

/** As buttons, a score of skills would fill a phone. */
function SkillList(props: FieldViewProps) {
  const { field, state } = props;
  const { choice } = chosenIn(props);
  const choose = (skill: string) => state.set({ [field.name]: skill || null });
  return (
    <Select
      {...controlOf(props, (choice?.value ?? '') as string, choose, choice?.detail)}
      blank={field.required ? undefined : 'Not now'}
      options={field.choices.map(({ value, label }) => ({ value: String(value), label }))}
    />
  );
}

/** Its odds stand beside it, where a phone shows them without scrolling. */
function Difficulty(props: FieldViewProps) {
  return (
    <div>
      <Steps {...props} field={{ ...props.field, hint: null }} />
      {props.state.form && <CheckOdds form={props.state.form} />}
    </div>
  );
}

function Bid(props: FieldViewProps) {
  const { choice } = chosenIn(props);
  const options = props.field.choices.map(({ value, label }) => ({ value, label }));
  return (
    <div class="bids">
      <ChooseOne
        {...controlOf(props, choice?.value, undefined, choice?.detail && `${choice.detail}.`)}
        options={options}
      />
    </div>
  );
}

const ROLLING: FormLook = {
  fields: { skill: SkillList, 'opponent.skill': SkillList, difficulty: Difficulty, against: NamesOnly },
};

const PLACING: FormLook = { fields: { 'raises.*.skill': Placing, 'raises.*.newSkill': Nothing } };
const PLACING_ALONE: FormLook = { ...PLACING, Outlook: Nothing };
const RANKING: FormLook = { fields: { 'skills.*.rank': Steps } };

export const FORM_LOOKS: Record<string, FormLook> = {
  fateCheckRoll: ROLLING,
  fateExchangeRoll: ROLLING,
  fateCheckAnswer: ROLLING,
  callForRoll: {
    fields: { skill: SkillList, 'opponent.skill': SkillList, difficulty: Steps, against: NamesOnly },
  },
  requestAccept: { fields: { 'changes.skill': SkillList, 'changes.difficulty': Steps } },
  fateSlipSubmit: { fields: { bid: Bid } },
  fateSkillsSpend: PLACING_ALONE,
  fateSkillsDirect: PLACING_ALONE,
  fateAdvancementDirect: PLACING_ALONE,
  fateAdvancementSubmit: PLACING,
  fateNpcCreate: RANKING,
  fateNpcsCreate: RANKING,
  fateNpcUpdate: RANKING,
};
