import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Labelled, TextField } from '../ui/fields';
import { dollars, signed } from '../ui/text';
import { clockTime } from '../ui/time';
import { controlOf } from './control';
import type { FieldViewProps } from './look';

// Numbers, money and times. They may be typed in any way, since it is the server that reads them.

export function NumberField({ field, state }: FieldViewProps) {
  const [min, max] = [field.min ?? -Infinity, field.max ?? Infinity];
  const value = state.valueOf(field) as number | string | null;
  const text = typeof value === 'number' && min < 0 ? signed(value) : String(value ?? '');
  const { label, hint, field: control } = controlOf({ field, state }, text);
  const start = [value, Number(text), field.value].find(
    (one) => typeof one === 'number' && !Number.isNaN(one),
  );
  const step = (by: number) => () =>
    state.set({ [field.name]: Math.min(max, Math.max(min, Number(start ?? 0) + by)) });
  return (
    <div class="narrow">
      <Labelled label={label} hint={hint} problems={control.problems}>
        {(attributes) => (
          <div class="stepper">
            <Button name={`${label}: less`} onClick={step(-1)}>
              −
            </Button>
            <input
              {...attributes}
              type="text"
              // An iPhone's pad of digits has no minus.
              inputMode={min < 0 ? 'text' : 'numeric'}
              autocomplete="off"
              value={text}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => state.type(field, currentTarget.value)}
            />
            <Button name={`${label}: more`} onClick={step(1)}>
              +
            </Button>
          </div>
        )}
      </Labelled>
    </div>
  );
}

export function MoneyField({ field, state }: FieldViewProps) {
  const value = state.valueOf(field) as number | string | null;
  const text = typeof value === 'number' ? (value / 100).toFixed(2) : (value ?? '');
  const read = state.current && typeof value === 'string' && typeof field.value === 'number';
  const reading = read ? `That is ${dollars(field.value as number)}.` : null;
  return (
    <TextField
      {...controlOf({ field, state }, text, (typed) => state.type(field, typed), reading)}
      inputMode={(field.min ?? -1) < 0 ? 'text' : 'decimal'}
      placeholder="$"
    />
  );
}

const SPANS = ['5 minutes', '1 hour', '1 day'];

/** A time from now is typed or tapped. A day and an hour are picked, so that the device's zone goes with them. */
export function TimeField({ field, state }: FieldViewProps) {
  const [picked, setPicked] = useState<string>();
  const answer = (state.valueOf(field) as string | null) ?? '';
  const moment =
    state.current && field.refusals.length === 0 && typeof field.value === 'string' && field.value;
  const reading = moment ? `That is ${clockTime(moment)}.` : null;

  function give(time: string, local?: string): void {
    setPicked(local);
    state.set({ [field.name]: time || null });
  }
  const pick = (local: string) => give(local && new Date(local).toISOString(), local);
  const picking = picked !== undefined && (picked === '' || answer !== '');
  const control = picking
    ? controlOf({ field, state }, picked, pick)
    : controlOf({ field, state }, answer, (typed) => state.type(field, typed), reading);
  return (
    <div>
      <TextField
        {...control}
        type={picking ? 'datetime-local' : 'text'}
        placeholder={field.required ? undefined : 'Optional'}
      />
      <div class="row spans">
        {SPANS.map((span) => (
          <Button key={span} look="quiet" name={`In ${span}`} onClick={() => give(span)}>
            {span}
          </Button>
        ))}
        <Button look="quiet" onClick={() => pick('')}>
          Pick a day
        </Button>
      </div>
    </div>
  );
}
