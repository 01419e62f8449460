import type { Action } from 'rulekeeper/client';
import { useTable } from '../../table/table';
import { Card } from '../../ui/card';
import { ChooseOne } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { list, optional } from '../../ui/text';
import { useCatalog } from '../catalog';
import { type OfCharacter, openActions, useCharacter } from '../sheet/character';
import { CharacterForm } from './character-form';

const WAYS = ['centuryCharacterAge', 'centuryCharacterEvolve'] as const;

/** Takes one of the paths that the server offers, with the knack that may come with it. */
export function PathForm({
  character,
  paths,
}: OfCharacter & { paths: (Action & { label: string; input: object })[] }) {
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
      <TextField
        field={form.field('knack')}
        label="A new knack"
        placeholder="Optional"
        suggestions={knacks}
      />
    </Form>
  );
}

/** For a character who has yet to enter the campaign's era. */
export function IntoTheEra({ id, era }: { id: string; era: string }) {
  const { isGm } = useTable();
  const { data: character } = useCharacter(id);
  if (!character) return null;
  const paths = openActions(character, ...WAYS);
  const ways = character.actions.filter(({ mutation }) => WAYS.some((way) => way === mutation));
  return (
    <Card tone="now" title={`${character.name} faces ${era}`}>
      {paths.length > 0 && <PathForm character={character} paths={paths} />}
      {paths.length === 0 && !isGm && (
        <p>
          Tell the GM which you would like: {list(ways.map(({ label }) => `“${label}”`))}. Or let someone
          younger take over.
        </p>
      )}
      {!character.npc && (
        <div class="row">
          <DialogButton id={`heir:${id}`} label="Hand on to an heir">
            <CharacterForm elder={character} />
          </DialogButton>
        </div>
      )}
    </Card>
  );
}
