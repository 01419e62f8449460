import { ActionButtons, only } from '../../forms';
import { useTable } from '../../table/table';
import { DialogButton } from '../../ui/dialog';
import { dollars, plural } from '../../ui/text';
import { Accounts } from './accounts';
import type { OfCharacter } from './character';

const DEALS = ['centuryPurchaseMake', 'centuryConAttempt', 'centuryCashTransfer'];
const ERRANDS = ['centuryBankVisit', 'centuryWindfallStash', 'centuryWindfallRetrieve'];
export const PURSE_ACTIONS = [...DEALS, ...ERRANDS];

export function Purse({ character, actions }: OfCharacter) {
  const { id, cashCents, walletPoints, windfalls, stashedWindfalls } = character;
  const { mayPlay } = useTable();
  return (
    <div class="panel">
      <h3>Money</h3>
      <div class="row">
        <b class="cash">
          {walletPoints === null ? dollars(cashCents) : plural(walletPoints, 'Wallet Point')}
        </b>
        {windfalls > 0 && <span>{plural(windfalls, 'windfall')}</span>}
        {stashedWindfalls > 0 && <span class="hint">{stashedWindfalls} stashed</span>}
        {mayPlay(id) && (
          <DialogButton id={`accounts:${id}`} look="quiet" class="accounts" label="Accounts">
            <Accounts id={id} />
          </DialogButton>
        )}
      </div>
      <div class="row">
        <ActionButtons actions={only(actions, ...DEALS)} />
        <ActionButtons look="quiet" actions={only(actions, ...ERRANDS)} />
      </div>
    </div>
  );
}
