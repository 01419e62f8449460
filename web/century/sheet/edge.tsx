import { FacesField, facesOf } from '../../log/roll-fields';
import { useTable } from '../../table/table';
import { Checkbox, ChooseOne, Stepper } from '../../ui/choices';
import type { Field } from '../../ui/fields';
import { signed } from '../../ui/text';
import { keyOptions } from '../terms';
import type { OfCharacter } from './character';

// What a check, a con and a purchase have in common: whatever may tilt the roll.

export const NO_EDGE = { knack: '', lucky: false, modifier: 0, advantage: false, faces: '' };

type Edge = typeof NO_EDGE;

interface Props {
  /** The `field` of a form whose values include `NO_EDGE`. */
  field: {
    (name: 'knack' | 'faces'): Field<string>;
    (name: 'lucky' | 'advantage', inputName?: string): Field<boolean>;
    (name: 'modifier'): Field<number>;
  };
}

/** The part that a query for the odds takes too. */
export const edgeOf = ({ knack, lucky, modifier, advantage }: Edge) => ({
  knack: knack || undefined,
  luck: lucky ? ('LUCKY' as const) : undefined,
  modifier,
  advantage,
});

export const rollOf = (edge: Edge) => ({ ...edgeOf(edge), faces: facesOf(edge.faces) });

export function KnackFields({ character, field }: Props & OfCharacter) {
  const options = [{ value: '', label: 'None' }, ...keyOptions(character.knacks)];
  return (
    <>
      {options.length > 1 && <ChooseOne field={field('knack')} label="Knack" options={options} />}
      {character.luck === 'READY' && <Checkbox field={field('lucky', 'luck')} label="Call it lucky" />}
    </>
  );
}

export function RulingFields({ field }: Props) {
  const { isGm } = useTable();
  return (
    <>
      {isGm && <Stepper field={field('modifier')} label="Modifier" show={signed} />}
      {isGm && <Checkbox field={field('advantage')} label="Give Advantage" />}
      <FacesField field={field('faces')} />
    </>
  );
}
