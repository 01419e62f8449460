import type { Action } from 'rulekeeper/client';
import { type CastMember, useTable } from '../../table/table';
import { Card } from '../../ui/card';
import { ChooseOne } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import { useCatalog } from '../catalog';
import { type OfCharacter, openActions, useCharacter } from '../sheet/character';
import { CharacterForm } from './character-form';

type Path = Action & { label: string; input: object };

/** Takes one of the paths that the server offers, with the knack that a GM may add. */
export function PathForm({ character, paths }: OfCharacter & { paths: Path[] }) {
  const { isGm } = useTable();
  const knacks = useCatalog()?.knacks.map(({ name }) => name);
  const form = useForm(`path:${character.id}`, { label: '', knack: '' });
  const path = paths.find(({ label }) => label === form.values.label);
  const take = () =>
    path && form.perform({ ...path, input: { ...path.input, knack: optional(form.values.knack) } });
  return (
    <Form form={form} submit="Make it so" disabled={!path} onSubmit={take}>
      <ChooseOne
        field={form.field('label')}
        label="The way on"
        options={paths.map(({ label }) => ({ value: label, label }))}
      />
      {isGm && (
        <TextField
          field={form.field('knack')}
          label="A new knack"
          placeholder="Optional"
          suggestions={knacks}
        />
      )}
    </Form>
  );
}

function Ways({ id }: { id: string }) {
  const { data: character } = useCharacter(id);
  if (!character) return null;
  const paths = openActions(character, 'centuryCharacterAge', 'centuryCharacterEvolve');
  const heirs = openActions(character, 'centuryHeirCreate');
  return (
    <>
      {paths.length > 0 ? (
        <PathForm character={character} paths={paths} />
      ) : (
        <p>Tell the GM whether they grow older as they are, or become something new.</p>
      )}
      {heirs.length > 0 && (
        <div class="row">
          <DialogButton id={`heir:${id}`} label="Hand on to an heir">
            <CharacterForm elder={character} />
          </DialogButton>
        </div>
      )}
    </>
  );
}

/** For the viewer's characters who have yet to enter the campaign's era. */
export function IntoTheEra({ veterans, era }: { veterans: CastMember[]; era: string }) {
  const { isGm } = useTable();
  if (!isGm) {
    return veterans.map(({ id, name }) => (
      <Card key={id} tone="now" title={`${name} faces ${era}`}>
        <Ways id={id} />
      </Card>
    ));
  }
  if (veterans.length === 0) return null;
  return (
    <Card title={`Yet to enter ${era}`}>
      <ul class="lines">
        {veterans.map(({ id, name }) => (
          <li key={id}>
            <b class="grow">{name}</b>
            <DialogButton id={`era:${id}`} label="Choose" name={`Choose for ${name}`} title={name}>
              <Ways id={id} />
            </DialogButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}
