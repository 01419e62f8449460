import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { ActionForm, type Listed, only, OpenAction } from '../forms';
import { Secret } from '../ui/card';
import { CloseDialog, DialogButton } from '../ui/dialog';

interface Item {
  id: string;
  name: string;
  secret: boolean;
  /** What its game adds after its name. */
  tag?: ComponentChildren;
}

interface Props {
  actions: Listed[] | undefined;
  /** The game's names for the actions that hand over, conceal, reveal and remove an item, in that order. */
  names: readonly string[];
}

function ItemForm({ item, actions, names }: Props & { item: Item }) {
  const close = useContext(CloseDialog);
  const [transfer, conceal, reveal, remove] = names.map((name) => only(actions, name)[0]);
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

export function Belongings({
  items,
  actions,
  names,
  children,
}: Props & { items: readonly Item[]; children?: ComponentChildren }) {
  return (
    <div class="panel">
      <h3>Belongings</h3>
      {items.length === 0 && <p class="hint">Nothing but the clothes they stand in.</p>}
      <ul class="lines">
        {items.map((item) => (
          <li key={item.id}>
            <span class="grow">
              {item.name} {item.tag} {item.secret && <Secret>Secret</Secret>}
            </span>
            {only(actions, ...names).length > 0 && (
              <DialogButton
                id={`item:${item.id}`}
                look="quiet"
                label="Give or hide"
                name={`Give or hide ${item.name}`}
                title={item.name}
              >
                <ItemForm item={item} names={names} actions={actions} />
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
