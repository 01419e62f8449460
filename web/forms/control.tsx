import type { Problem } from '../api/problems';
import type { FieldProps } from '../ui/field';
import { Icon } from '../ui/icon';
import { isBlank, isSearch } from './form';
import type { FieldViewProps } from './look';

/** Readers that take longer than this to name are not named twice running. */
const SHORT_READERS = 40;

/** What is wrong with a field. An empty one is pointed out only once the button has been pressed. */
export function problemsOf({ field, state }: FieldViewProps): Problem[] {
  if (state.form?.onlyWarned) return [];
  const missing = state.pressed && !state.pressed.checking && field.required && isBlank(state.valueOf(field));
  return missing && field.refusals.length === 0 ? [{ message: 'This needs an answer.' }] : field.refusals;
}

/** Binds one of the page's controls to a field, with its label, its hint and who will read it. */
export function controlOf<Value>(
  props: FieldViewProps,
  value: Value,
  set = (answer: Value) => props.state.set({ [props.field.name]: answer }),
  remark?: string | null,
): FieldProps<Value> {
  const { field, state } = props;
  const previous = state.fields[state.fields.indexOf(field) - 1];
  const repeats = previous?.seenBy === field.seenBy && previous.advanced === field.advanced;
  const words = [remark, field.hint].filter(Boolean).join(' ');
  const readers = field.seenBy && !isSearch(field) && (
    <span class="seen-by">
      <Icon name="eye" /> Who reads it:{' '}
      {repeats && field.seenBy.length > SHORT_READERS ? 'the same people' : field.seenBy}
    </span>
  );
  const hint = (words || readers) && (
    <>
      {words} {readers}
    </>
  );
  return { label: field.label, hint, field: { value, set, problems: problemsOf(props) } };
}
