import type { ComponentChildren } from 'preact';
import type { Problem } from '../api/problems';

/** A control's value, the way to change it, and what is wrong with it. */
export interface Field<Value> {
  value: Value;
  set: (value: Value) => void;
  problems?: Problem[];
}

export interface FieldProps<Value> {
  field: Field<Value>;
  label: string;
  hint?: ComponentChildren;
}
