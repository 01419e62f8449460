import { useTable } from '../../table/table';
import { ActionButton } from '../../ui/button';
import { DialogButton } from '../../ui/dialog';
import { NumberField, optionsOf, Select } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { plural } from '../../ui/text';
import { centsOf, dollars } from '../terms';
import { Accounts } from './accounts';
import { type OfCharacter, openActions } from './character';
import { ConForm } from './check-form';
import { PurchaseForm } from './purchase-form';

function PayForm({ character: { id: characterId } }: OfCharacter) {
  const others = useTable().cast.filter(({ id }) => id !== characterId);
  const form = useForm(`pay:${characterId}`, { recipientId: '', amount: '' });
  const { recipientId, amount } = form.values;
  return (
    <Form
      form={form}
      submit="Hand it over"
      onSubmit={() => form.send('centuryCashTransfer', { characterId, recipientId, cents: centsOf(amount) })}
    >
      <Select field={form.field('recipientId')} label="To" options={optionsOf(others)} />
      <NumberField field={form.field('amount', 'cents')} label="Dollars" step={0.01} min={0} required />
    </Form>
  );
}

export function Purse({ character, playable }: OfCharacter & { playable: boolean }) {
  const { id, cashCents, walletPoints, windfalls, stashedWindfalls } = character;
  const errands = openActions(
    character,
    'centuryBankVisit',
    'centuryWindfallStash',
    'centuryWindfallRetrieve',
  );
  return (
    <div class="panel">
      <h3>Money</h3>
      <div class="row">
        <b class="cash">
          {walletPoints === null ? dollars(cashCents) : plural(walletPoints, 'Wallet Point')}
        </b>
        {windfalls > 0 && <span>{plural(windfalls, 'windfall')}</span>}
        {stashedWindfalls > 0 && <span class="hint">{stashedWindfalls} stashed</span>}
        {playable && (
          <DialogButton id={`accounts:${id}`} look="quiet" class="accounts" label="Accounts">
            <Accounts id={id} />
          </DialogButton>
        )}
      </div>
      {playable && (
        <div class="row">
          <DialogButton id={`buy:${id}`} label="Buy" title="Buy something">
            <PurchaseForm character={character} />
          </DialogButton>
          <DialogButton id={`con:${id}`} label="Con" title="Try a con">
            <ConForm character={character} />
          </DialogButton>
          <DialogButton id={`pay:${id}`} label="Give cash">
            <PayForm character={character} />
          </DialogButton>
          {errands.map((action) => (
            <ActionButton key={action.label} look="quiet" action={action}>
              {action.label}
            </ActionButton>
          ))}
        </div>
      )}
    </div>
  );
}
