import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Problem } from '../api/problems';
import type { Field, FieldProps } from './field';
import { Problems } from './problems';

export type { Field, FieldProps };

interface LabelledProps extends Omit<FieldProps<unknown>, 'field'> {
  problems?: Problem[];
  children: (attributes: {
    id: string;
    'aria-describedby': string;
    'aria-invalid': boolean;
  }) => ComponentChildren;
}

export function Labelled({ label, hint, problems = [], children }: LabelledProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-about`, 'aria-invalid': problems.length > 0 })}
      <div id={`${id}-about`}>
        {hint && <p class="hint">{hint}</p>}
        <Problems problems={problems} />
      </div>
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  required?: boolean;
  placeholder?: string;
}

/** `suggestions` are offered as it is typed in, and bind nobody. */
export function TextField({
  field,
  label,
  hint,
  type = 'text',
  suggestions,
  ...input
}: TextProps & {
  type?: 'text' | 'search' | 'password' | 'datetime-local';
  inputMode?: 'text' | 'decimal';
  suggestions?: readonly string[];
}) {
  const listId = useId();
  return (
    <Labelled label={label} hint={hint} problems={field.problems}>
      {(attributes) => (
        <>
          <input
            {...attributes}
            {...input}
            type={type as 'text'}
            list={suggestions && listId}
            autocomplete="off"
            // Enter in a search would otherwise hand the whole form in.
            onKeyDown={(event) => type === 'search' && event.key === 'Enter' && event.preventDefault()}
            value={field.value}
            onInput={({ currentTarget }) => field.set(currentTarget.value)}
          />
          {suggestions && (
            <datalist id={listId}>
              {suggestions.map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Labelled>
  );
}

export function TextArea({ field, label, hint, rows = 3, ...input }: TextProps & { rows?: number }) {
  return (
    <Labelled label={label} hint={hint} problems={field.problems}>
      {(attributes) => (
        <textarea
          {...attributes}
          {...input}
          rows={rows}
          value={field.value}
          onInput={({ currentTarget }) => field.set(currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
  /** A second line, where the control has room for one. */
  detail?: ComponentChildren;
  disabled?: boolean;
}

/** Characters or seats, to choose among. */
export const optionsOf = (things: readonly { id: string; name: string }[]): Option<string>[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** `blank` names the choice of nothing. Without it, one must be chosen. */
export function Select<Value extends string>({
  field,
  label,
  hint,
  options,
  blank,
}: FieldProps<Value> & { options: readonly Option<NoInfer<Value>>[]; blank?: string }) {
  const chosen = options.some(({ value }) => value === field.value);
  return (
    <Labelled label={label} hint={hint} problems={field.problems}>
      {(attributes) => (
        <select
          {...attributes}
          required={blank === undefined}
          value={chosen ? field.value : ''}
          onChange={({ currentTarget }) => field.set(currentTarget.value as Value)}
        >
          {(blank !== undefined || !chosen) && <option value="">{blank ?? 'Choose…'}</option>}
          {options.map(({ value, label, disabled }) => (
            <option key={value} value={value} disabled={disabled}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
