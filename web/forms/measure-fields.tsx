import { Button } from '../ui/button';
import { Labelled, TextField } from '../ui/fields';
import { dollars, signed } from '../ui/text';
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

const SPANS = ['5 minutes', '1 hour', '1 day', '3 days'];

/** As a `datetime-local` control takes it, which is in the device's own zone. */
function localTime(moment: unknown): string {
  const date = new Date(typeof moment === 'string' && !SPANS.includes(moment) ? moment : NaN);
  if (Number.isNaN(date.getTime())) return '';
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function TimeField({ field, state }: FieldViewProps) {
  const set = (answer: string | null) => state.set({ [field.name]: answer });
  const pick = (local: string) => set(local ? new Date(local).toISOString() : null);
  const value = localTime(state.valueOf(field));
  return (
    <div>
      <TextField {...controlOf({ field, state }, value, pick)} type="datetime-local" />
      <div class="row spans">
        {SPANS.map((span) => (
          <Button key={span} look="quiet" name={`In ${span}`} onClick={() => set(span)}>
            {span}
          </Button>
        ))}
        {value && !field.required && (
          <Button look="quiet" onClick={() => set(null)}>
            None
          </Button>
        )}
      </div>
    </div>
  );
}
