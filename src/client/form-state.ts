// An action as the server gives it. These types are written out, so that the client compiles without the schema's.

export const HEADING_FIELDS = 'key name label group hint';

export const FORM_FIELDS = `${HEADING_FIELDS}
  fields {
    name label hint kind required advanced value min max seenBy
    choices { value label detail }
    refusals { code message }
  }
  outlook submitLabel confirm mutation input options open ready onlyWarned
  refusals { code message field ruleId }
  warnings { code message field }` as const;

export interface ActionHeading {
  key: string;
  name: string;
  label: string;
  group: string;
  hint: string | null;
}

export interface FormField {
  name: string;
  label: string;
  hint: string | null;
  kind: 'CHOICE' | 'CHOICES' | 'FLAG' | 'NUMBER' | 'MONEY' | 'TEXT' | 'LONG_TEXT' | 'TIME' | 'DICE';
  required: boolean;
  advanced: boolean;
  value: unknown;
  min: number | null;
  max: number | null;
  seenBy: string | null;
  choices: { value: unknown; label: string; detail: string | null }[];
  refusals: { code: string; message: string }[];
}

export interface FormState extends ActionHeading {
  fields: FormField[];
  outlook: string | null;
  submitLabel: string;
  confirm: string | null;
  mutation: string;
  input: unknown;
  options: unknown;
  open: boolean;
  ready: boolean;
  onlyWarned: boolean;
  refusals: { code: string; message: string; field: string[] | null; ruleId: string | null }[];
  warnings: { code: string; message: string; field: string[] | null }[];
}

/** By field name. One that is left out takes its default, and null clears it. */
export type Answers = Readonly<Record<string, unknown>>;
