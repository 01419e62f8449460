import { useContext } from 'preact/hooks';
import { ActionForm, type Listed, only, OpenAction } from '../../forms';
import { Secret, Tag } from '../../ui/card';
import { CloseDialog, DialogButton } from '../../ui/dialog';
import { words } from '../../ui/text';
import type { Character, OfCharacter } from './character';

export const ITEM_ACTIONS = [
  'centuryItemTransfer',
  'centuryItemConceal',
  'centuryItemReveal',
  'centuryItemRemove',
];

function ItemForm({ item, actions }: { item: Character['items'][number]; actions: Listed[] }) {
  const close = useContext(CloseDialog);
  const [transfer, conceal, reveal, remove] = ITEM_ACTIONS.map((name) => only(actions, name)[0]);
  const given = { answers: { itemId: item.id }, omit: ['itemId'], onDone: close };
  const others = (
    <>
      <OpenAction
        {...given}
        action={item.secret ? reveal : conceal}
        label={item.secret ? 'Show it' : 'Keep it secret'}
      />
      <OpenAction
        {...given}
        action={remove}
        look="danger"
        label="Get rid of it"
        title={`Get rid of ${item.name}`}
      />
    </>
  );
  return transfer ? (
    <ActionForm {...given} actionKey={transfer.key} also={others} />
  ) : (
    <div class="row">{others}</div>
  );
}

export function Items({ character, actions }: OfCharacter) {
  return (
    <div class="panel">
      <h3>Belongings</h3>
      {character.items.length === 0 && <p class="hint">Nothing but the clothes they stand in.</p>}
      <ul class="lines">
        {character.items.map((item) => (
          <li key={item.id}>
            <span class="grow">
              {item.name}{' '}
              {item.weapon && (
                <Tag>{words(item.weapon.range) + (item.weapon.twoHanded ? ', two-handed' : '')}</Tag>
              )}{' '}
              {item.secret && <Secret>Secret</Secret>}
            </span>
            {only(actions, ...ITEM_ACTIONS).length > 0 && (
              <DialogButton
                id={`item:${item.id}`}
                look="quiet"
                label="Give or hide"
                name={`Give or hide ${item.name}`}
                title={item.name}
              >
                <ItemForm item={item} actions={actions} />
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
