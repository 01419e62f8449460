import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Pending } from '../../ui/card';
import { dollars, signed, words } from '../../ui/text';

const LEDGER = graphql(`
  query CenturyLedger($id: ID!) {
    character(id: $id) {
      ledger(last: 50) {
        nodes {
          account
          change
          reason
        }
      }
    }
  }
`);

/** The latest changes to everything that a sheet counts, newest first. */
export function Accounts({ id }: { id: string }) {
  const ledger = useQuery(LEDGER, { id });
  const entries = ledger.data?.character?.ledger?.nodes;
  if (!entries) return <Pending of={ledger} />;
  return (
    <ul class="lines" tabIndex={0}>
      {entries.toReversed().map(({ account, change, reason }, index) => (
        <li key={index}>
          <span class="grow">{reason}</span>
          <b>
            {account === 'CASH'
              ? `${change < 0 ? '−' : '+'}${dollars(Math.abs(change))}`
              : `${words(account)} ${signed(change)}`}
          </b>
        </li>
      ))}
    </ul>
  );
}
