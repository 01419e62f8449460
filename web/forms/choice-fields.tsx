import { ChooseMany, ChooseOne } from '../ui/choices';
import { Select } from '../ui/fields';
import { controlOf } from './control';
import type { FormField } from './form';
import type { FieldViewProps } from './look';

const MOST_BUTTONS = 24;
/** Details up to this long fit on a small tile. */
const SHORT_DETAIL = 32;
/** A few details up to this long fit two tiles to a phone's width. */
const MEDIUM_DETAIL = 100;
const MOST_WIDE_TILES = 6;

/** Where the details would fill a phone, only the names are drawn, and the chosen one's detail below them. */
function layoutOf({ choices, kind, required }: FormField) {
  const longest = Math.max(...choices.map(({ detail }) => detail?.length ?? 0));
  if (longest <= SHORT_DETAIL) return 'tiles';
  const isAside = kind === 'CHOICE' && !required;
  return !isAside && longest <= MEDIUM_DETAIL && choices.length <= MOST_WIDE_TILES ? 'wide' : 'names';
}

const optionsOf = (field: FormField) =>
  field.choices.map(({ value, label, detail }) => ({
    value,
    label,
    detail: layoutOf(field) === 'names' ? null : detail,
  }));

const sentence = (text: string | null | undefined) => text?.replace(/(?<![.!?])$/, '.');

export function ChoiceField({ field, state }: FieldViewProps) {
  const { choices, required, name } = field;
  const value = state.valueOf(field) ?? null;
  const place = choices.findIndex((choice) => choice.value === value);
  const detail = sentence(choices[place]?.detail);
  if (choices.length > MOST_BUTTONS) {
    // A `select` holds only text, so it goes by the JSON of each value.
    const choose = (text: string) => state.set({ [name]: text ? (JSON.parse(text) as unknown) : null });
    return (
      <Select
        {...controlOf({ field, state }, place < 0 ? '' : JSON.stringify(value), choose, detail)}
        blank={required ? undefined : 'None'}
        options={choices.map((choice) => ({ value: JSON.stringify(choice.value), label: choice.label }))}
      />
    );
  }
  const layout = layoutOf(field);
  return (
    <div class={`as-${layout}`}>
      <ChooseOne<unknown>
        {...controlOf<unknown>({ field, state }, value, undefined, layout === 'names' ? detail : null)}
        options={[...(required ? [] : [{ value: null, label: 'None' }]), ...optionsOf(field)]}
      />
    </div>
  );
}

export function ChoicesField({ field, state }: FieldViewProps) {
  const chosen: unknown[] = [state.valueOf(field) ?? []].flat();
  const layout = layoutOf(field);
  const last = field.choices.findLast(({ value }) => chosen.includes(value));
  const detail = layout === 'names' && last?.detail ? sentence(`${last.label}: ${last.detail}`) : null;
  return (
    <div class={`as-${layout}${field.choices.length > MOST_BUTTONS ? ' many' : ''}`}>
      <ChooseMany {...controlOf({ field, state }, chosen, undefined, detail)} options={optionsOf(field)} />
    </div>
  );
}
