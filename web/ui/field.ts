import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Problem } from '../api/problems';

/** As much of a value as a control can show, or undefined if it can show none of it. */
export type Fit<Value> = (value: Value) => Value | undefined;

/** A control's value, as `form.field(name)` gives it. */
export interface Field<Value> {
  value: Value;
  set: (value: Value) => void;
  problems?: Problem[];
  /** Whether it differs from what the form began with. */
  changed?: boolean;
  /** Tells the form that a control shows the value, until the function that this returns is called. */
  show?(this: void, fit: Fit<Value>): () => void;
}

export interface FieldProps<Value> {
  field: Field<Value>;
  label: string;
  hint?: ComponentChildren;
}

/** Tells a folded section that the control with this label holds a value, until the result is called. */
export const Fold = createContext<((label: string) => () => void) | null>(null);

/** Every control calls this, so that a form never sends what it does not show. */
export function useControl<Value>(
  { field, label }: FieldProps<Value>,
  fit: Fit<Value> = (value) => value,
): void {
  const tellFold = useContext(Fold);
  const { show, changed } = field;
  useLayoutEffect(() => show?.(fit));
  useLayoutEffect(() => (changed ? tellFold?.(label) : undefined), [tellFold, changed, label]);
}

/** For a control that offers only these values. */
export const among =
  <Value>(options: readonly { value: Value; disabled?: boolean }[]): Fit<Value> =>
  (chosen) =>
    options.find(({ value, disabled }) => value === chosen && !disabled)?.value;
