import { useState } from 'preact/hooks';
import type { InputOf, Performed } from 'rulekeeper/client';
import { useTable } from '../table/table';
import { ChooseOne } from '../ui/choices';
import { type Field, TextField } from '../ui/fields';
import { Results } from './entry';

// What the forms of both games need for a roll.

/** Blank leaves it to the server: public, or blind for an NPC whose sheet is secret. */
export type RollVisibility = NonNullable<InputOf<'diceRoll'>['visibility']> | '';

export function VisibilityField({ field, concealed }: { field: Field<RollVisibility>; concealed?: boolean }) {
  const { isGm } = useTable();
  const blind = isGm ? 'Only the GM' : 'Only the GM, not me';
  const options: { value: RollVisibility; label: string }[] = concealed
    ? [
        { value: '', label: blind },
        { value: 'PUBLIC', label: 'Everyone' },
      ]
    : [
        { value: '', label: 'Everyone' },
        { value: 'PRIVATE', label: isGm ? 'The GM and the player' : 'The GM and me' },
        { value: 'BLIND', label: blind },
      ];
  return <ChooseOne field={field} label="Who sees the roll" options={options} />;
}

/** Shown only to those who may type in real dice. */
export function FacesField({ field }: { field: Field<string> }) {
  const { isGm, playersEnterDice } = useTable();
  if (!isGm && !playersEnterDice) return null;
  return (
    <TextField
      field={field}
      label="Real dice"
      hint="If you rolled them yourself: each face, with spaces between."
    />
  );
}

/** Reads "3 5" or "+ - 0 +". The server refuses whatever is not a face. */
export function facesOf(text: string): number[] | undefined {
  const faces = text.split(/[\s,;]+/).filter(Boolean);
  return faces.length > 0 ? faces.map((face) => Number(/^[+-]$/.test(face) ? `${face}1` : face)) : undefined;
}

/** Keeps a roll's outcome in the form that made it. Pass `onDone` with the command, and draw `shown`. */
export function useResults() {
  const [events, setEvents] = useState<Performed['events']>();
  return {
    onDone: (result: Performed) => setEvents(result.events),
    shown:
      events &&
      (events.length > 0 ? (
        <Results events={events} />
      ) : (
        <p role="status">Rolled. Only the GM sees how it went.</p>
      )),
  };
}
