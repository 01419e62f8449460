import { useContext } from 'preact/hooks';
import { useTable } from '../../table/table';
import { CommandButton } from '../../ui/button';
import { Secret, Tag } from '../../ui/card';
import { Checkbox } from '../../ui/choices';
import { CloseDialog, DialogButton } from '../../ui/dialog';
import { optionsOf, Select } from '../../ui/fields';
import { ConfirmButton, Form, useForm } from '../../ui/form';
import type { Character, OfCharacter } from './character';
import { kindOf, weaponLabel } from './weapon';

export type Item = Character['items'][number];

function ItemForm({
  character: { id: characterId },
  item: { id: itemId, name, secret },
}: OfCharacter & { item: Item }) {
  const { cast, isGm } = useTable();
  const others = cast.filter(({ id }) => id !== characterId);
  const form = useForm(`hand:${itemId}`, { recipientId: '', seized: false });
  const close = useContext(CloseDialog);
  return (
    <Form
      form={form}
      submit="Hand it over"
      onSubmit={() => form.send('centuryItemTransfer', { characterId, itemId, ...form.values })}
      also={
        <>
          <CommandButton
            mutation={secret ? 'centuryItemReveal' : 'centuryItemConceal'}
            input={{ characterId, itemId }}
            onDone={close}
          >
            {secret ? 'Show it' : 'Keep it secret'}
          </CommandButton>
          <ConfirmButton
            look="danger"
            label="Get rid of it"
            mutation="centuryItemRemove"
            input={{ characterId, itemId }}
          >
            {name} is taken off the sheet.
          </ConfirmButton>
        </>
      }
    >
      <Select field={form.field('recipientId')} label="To" options={optionsOf(others)} />
      {isGm && <Checkbox field={form.field('seized')} label="It is taken by force" />}
    </Form>
  );
}

export function Items({ character, playable }: OfCharacter & { playable: boolean }) {
  return (
    <div class="panel">
      <h3>Belongings</h3>
      {character.items.length === 0 && <p class="hint">Nothing but the clothes they stand in.</p>}
      <ul class="lines">
        {character.items.map((item) => (
          <li key={item.id}>
            <span class="grow">
              {item.name} {item.weapon && <Tag>{weaponLabel(kindOf(item.weapon))}</Tag>}{' '}
              {item.secret && <Secret>Secret</Secret>}
            </span>
            {playable && (
              <DialogButton
                id={`item:${item.id}`}
                look="quiet"
                label="Give or hide"
                name={`Give or hide ${item.name}`}
                title={item.name}
              >
                <ItemForm character={character} item={item} />
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
