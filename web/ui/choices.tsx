import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './button';
import { among, type FieldProps, useControl } from './field';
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
  useControl(props, among(options));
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
  useControl(props, (chosen) => chosen.filter((value) => among(options)(value) !== undefined));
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
  useControl({ field, label });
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

interface StepperProps extends FieldProps<number> {
  min?: number;
  max?: number;
  show?: (value: number) => string;
}

export function Stepper({ min = -Infinity, max = Infinity, show = String, ...props }: StepperProps) {
  const { field, label } = props;
  const bounded = (value: number) => Math.min(max, Math.max(min, value));
  useControl(props, (value) => (value === bounded(value) ? value : undefined));
  const step = (by: number) => field.set(bounded(field.value + by));
  return (
    <Group {...props}>
      <div class="stepper">
        <Button name={`${label}: less`} onClick={() => step(-1)}>
          −
        </Button>
        <output>{show(field.value)}</output>
        <Button name={`${label}: more`} onClick={() => step(1)}>
          +
        </Button>
      </div>
    </Group>
  );
}
