import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { FieldProps } from './field';
import type { Option } from './fields';
import { Problems } from './problems';

// Controls that are tapped, and need no keyboard on a phone.

function Group<Value>({ field, label, hint, children }: FieldProps<Value> & { children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {children}
      {hint && <p class="hint">{hint}</p>}
      <Problems problems={field.problems} />
    </fieldset>
  );
}

interface OptionsProps<Value> {
  options: readonly Option<Value>[];
  type: 'radio' | 'checkbox';
  isChosen: (value: Value) => boolean;
  choose: (value: Value) => void;
}

function Options<Value>({ options, type, isChosen, choose }: OptionsProps<Value>) {
  const name = useId();
  return (
    <div class={options.some(({ detail }) => detail) ? 'choices tiles' : 'choices'}>
      {options.map(({ value, label, detail, disabled }) => (
        <label key={String(value)} class="choice">
          <input
            type={type as 'radio'}
            name={name}
            checked={isChosen(value)}
            disabled={disabled}
            onChange={() => choose(value)}
          />
          <span>
            <b>{label}</b> {detail && <small>{detail}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}

export function ChooseOne<Value>(props: FieldProps<Value> & { options: readonly Option<NoInfer<Value>>[] }) {
  const { field, options } = props;
  return (
    <Group {...props}>
      <Options
        type="radio"
        options={options}
        isChosen={(value) => value === field.value}
        choose={field.set}
      />
    </Group>
  );
}

export function ChooseMany<Value>(
  props: FieldProps<Value[]> & { options: readonly Option<NoInfer<Value>>[] },
) {
  const { field, options } = props;
  const isChosen = (value: Value) => field.value.includes(value);
  const toggle = (toggled: Value) =>
    field.set(options.map(({ value }) => value).filter((value) => isChosen(value) !== (value === toggled)));
  return (
    <Group {...props}>
      <Options type="checkbox" options={options} isChosen={isChosen} choose={toggle} />
    </Group>
  );
}

export function Checkbox({ field, label, hint }: FieldProps<boolean>) {
  return (
    <div class="field">
      <label class="checkbox">
        <input type="checkbox" checked={field.value} onChange={() => field.set(!field.value)} />
        {label}
      </label>
      {hint && <p class="hint">{hint}</p>}
      <Problems problems={field.problems} />
    </div>
  );
}
