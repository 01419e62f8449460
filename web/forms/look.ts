import type { ComponentType } from 'preact';
import type { Form, FormField } from './form';
import type { ActionFormState } from './use-action-form';

export interface FieldViewProps {
  field: FormField;
  state: ActionFormState;
}

/** How a game dresses one action's form, wherever it opens. What is asked and sent is still the server's. */
export interface FormLook {
  /** Draws the fields with these names in place of the plain controls. A star stands for any entry of a list: `raises.*.skill`. */
  fields?: Partial<Record<string, ComponentType<FieldViewProps>>>;
  /** Drawn under the fields in place of the form's `outlook`, such as the odds as a bar. */
  Outlook?: ComponentType<{ form: Form }>;
  /** Drawn at the end of the folded fields. */
  Extra?: ComponentType<{ form: Form }>;
  /** Its dialog stays open to show what happened, as after a roll. */
  showsResult?: boolean;
}
