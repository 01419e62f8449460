import type { InputOf } from 'rulekeeper/client';
import { useTable } from '../../table/table';
import { CommandButton } from '../../ui/button';
import { More } from '../../ui/card';
import { ChooseMany, ChooseOne } from '../../ui/choices';
import { optionsOf, Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { list, optional, words } from '../../ui/text';
import { type Catalog, useCatalog } from '../catalog';
import type { Character } from '../sheet/character';
import { dollars, keyOptions } from '../terms';
import { PlacedStats } from './stat-fields';

type Estate = NonNullable<InputOf<'centuryCharacterCreate'>['estate']>;
type Type = Catalog['characterTypes'][number];

const RESIDENCES = keyOptions<Estate['residence']>(['MANSION', 'PENTHOUSE']);
const PERKS = keyOptions<Estate['perks'][number]>(['CHAUFFEUR', 'PLANE', 'BOATS', 'TRAIN_CAR']);

const describeKit = ({ cashCents, items }: Type['kits'][number]) =>
  list([dollars(cashCents), ...items.map(({ name }) => name)]);

function TypeBlurb({ type: { name, description, knacks, kits, wealthy } }: { type: Type }) {
  const [kit, another] = kits;
  return (
    <div class="panel" aria-live="polite">
      <p class="prose">
        <b>{name}.</b> {description}
      </p>
      {knacks.length > 0 && <p class="hint">Knacks: {knacks.map(words).join(', ')}</p>}
      {kit && !another && !wealthy && <p class="hint">Starts with {describeKit(kit)}</p>}
    </div>
  );
}

function ReadyMade({ catalog, ownerId }: { catalog: Catalog; ownerId?: string }) {
  return (
    <More label="Or take a ready-made one">
      <div class="row">
        {catalog.readyMade.map(({ key, name, type }) => (
          <CommandButton key={key} mutation="centuryReadyMadeCreate" input={{ key, ownerId }}>
            {name}, {words(type)}
          </CommandButton>
        ))}
      </div>
    </More>
  );
}

function Fields({ catalog, elder }: { catalog: Catalog; elder?: Character }) {
  const { isGm, seats } = useTable();
  const form = useForm(
    `new-character:${elder?.id ?? ''}`,
    {
      name: '',
      type: '',
      gender: '',
      // Any ready-made character shows which numbers there are to place.
      stats: catalog.readyMade[0]?.stats ?? { forceful: 0, agile: 0, insightful: 0, charming: 0 },
      kit: '',
      residence: 'MANSION' as Estate['residence'],
      perks: [] as Estate['perks'],
      ownerId: '',
      knack: '',
    },
    { occasion: 'first' },
  );
  const { name, stats, residence, perks } = form.values;
  const type = catalog.characterTypes.find(({ key }) => key === form.values.type);
  const kit = (type?.kits.find(({ key }) => key === form.values.kit) ?? type?.kits[0])?.key;
  const ownerId = optional(form.values.ownerId);

  function create() {
    const estate = type?.wealthy ? { residence, perks } : undefined;
    const input = {
      name,
      type: form.values.type,
      gender: optional(form.values.gender),
      stats,
      kit,
      estate,
      ownerId,
    };
    if (elder)
      form.send('centuryHeirCreate', { ...input, characterId: elder.id, knack: optional(form.values.knack) });
    else form.send('centuryCharacterCreate', input);
  }

  return (
    <Form form={form} submit="Step into the story" disabled={!type} onSubmit={create}>
      {isGm && !elder && (
        <Select
          field={form.field('ownerId')}
          label="For"
          blank="Myself"
          options={optionsOf(seats.filter(({ role }) => role === 'PLAYER'))}
        />
      )}
      <div class="types">
        <ChooseOne
          field={form.field('type')}
          label="Type"
          options={catalog.characterTypes.map((one) => ({
            value: one.key,
            label: one.name,
            detail: [...one.knacks.map(words), ...(one.lucky ? ['Luck'] : [])].join(', '),
          }))}
        />
      </div>
      {type && <TypeBlurb type={type} />}
      {!type && !elder && <ReadyMade catalog={catalog} ownerId={ownerId} />}
      {type && type.kits.length > 1 && (
        <ChooseOne
          field={{ ...form.field('kit'), value: kit ?? '' }}
          label="Starts with"
          options={type.kits.map((one) => ({ value: one.key, label: describeKit(one) }))}
        />
      )}
      {type?.wealthy && <ChooseOne field={form.field('residence')} label="Home" options={RESIDENCES} />}
      {type?.wealthy && (
        <ChooseMany field={form.field('perks', 'estate')} label="Two luxuries" options={PERKS} />
      )}
      {elder && (
        <Select
          field={form.field('knack')}
          label={`Learns from ${elder.name}`}
          hint="For a child, two or more eras on. A nearer heir is a brother or sister."
          blank="Nothing"
          options={keyOptions(elder.knacks)}
        />
      )}
      {type && (
        <>
          <div class="columns">
            <TextField field={form.field('name')} label="Name" required />
            <TextField field={form.field('gender')} label="Gender" placeholder="Optional" />
          </div>
          <PlacedStats field={form.field('stats')} />
        </>
      )}
    </Form>
  );
}

/** A new player character, or with `elder`, the heir who takes that one's place. */
export function CharacterForm({ elder }: { elder?: Character }) {
  const catalog = useCatalog();
  return catalog ? <Fields catalog={catalog} elder={elder} /> : <p class="hint loading">Loading…</p>;
}
