import { FieldView } from './field-view';
import type { FieldViewProps } from './look';

/** For choices whose names say enough, where their details would take up a phone's screen. */
export function NamesOnly({ field, state }: FieldViewProps) {
  const choices = field.choices.map((choice) => ({ ...choice, detail: null }));
  return <FieldView state={state} field={{ ...field, choices }} />;
}
