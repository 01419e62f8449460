import { Checkbox } from '../ui/choices';
import type { FieldProps } from '../ui/field';
import { TextArea, TextField } from '../ui/fields';
import { ChoiceField, ChoicesField } from './choice-fields';
import { controlOf } from './control';
import { isSearch } from './form';
import type { FieldViewProps } from './look';
import { MoneyField, NumberField, TimeField } from './measure-fields';

function TypedField({ field, state }: FieldViewProps) {
  const value = (state.valueOf(field) as string | number[] | null) ?? '';
  const text = Array.isArray(value) ? value.join(' ') : value;
  const control: FieldProps<string> = controlOf({ field, state }, text, (typed) => state.type(field, typed));
  if (field.kind === 'LONG_TEXT') return <TextArea {...control} />;
  const suggestions = field.choices.map((choice) => String(choice.value));
  return (
    <TextField
      {...control}
      type={isSearch(field) ? 'search' : 'text'}
      placeholder={field.required || isSearch(field) ? undefined : 'Optional'}
      suggestions={suggestions.length > 0 ? suggestions : undefined}
    />
  );
}

const FlagField = (props: FieldViewProps) => (
  <Checkbox {...controlOf(props, props.state.valueOf(props.field) === true)} />
);

const CONTROLS = {
  CHOICE: ChoiceField,
  CHOICES: ChoicesField,
  FLAG: FlagField,
  NUMBER: NumberField,
  MONEY: MoneyField,
  TEXT: TypedField,
  LONG_TEXT: TypedField,
  TIME: TimeField,
  DICE: TypedField,
};

/** The plain control for a field of any kind. */
export function FieldView(props: FieldViewProps) {
  const Control = CONTROLS[props.field.kind];
  return <Control {...props} />;
}
