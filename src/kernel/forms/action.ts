import type { Refusal, Warning } from '../rules/refusals';

// An action as a caller sees it. No game's word belongs in these types.

export const FIELD_KINDS = [
  'CHOICE',
  'CHOICES',
  'FLAG',
  'NUMBER',
  'MONEY',
  'TEXT',
  'LONG_TEXT',
  'TIME',
  'DICE',
] as const;
export type FieldKind = (typeof FIELD_KINDS)[number];

export type ChoiceValue = string | number | boolean;

export interface ActionChoice {
  value: ChoiceValue;
  label: string;
  detail: string | null;
}

export interface ActionField {
  name: string;
  label: string;
  hint: string | null;
  kind: FieldKind;
  required: boolean;
  advanced: boolean;
  value: unknown;
  choices: ActionChoice[];
  min: number | null;
  max: number | null;
  seenBy: string | null;
  refusals: Refusal[];
}

/** What a list of actions shows, which costs next to nothing to work out. */
export interface ActionHeading {
  key: string;
  name: string;
  label: string;
  group: string;
  hint: string | null;
  characterId: string | null;
  subjectId: string | null;
}

export interface Action extends ActionHeading {
  fields: ActionField[];
  outlook: string | null;
  submitLabel: string;
  confirm: string | null;
  mutation: string;
  input: Record<string, unknown>;
  options: { caption?: string };
  open: boolean;
  ready: boolean;
  onlyWarned: boolean;
  refusals: Refusal[];
  warnings: Warning[];
}

/** By field name. One that is left out takes its default, and null or empty text clears it. */
export type Answers = Readonly<Record<string, unknown>>;
