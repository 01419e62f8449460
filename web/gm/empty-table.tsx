import { usePlace, useTab } from '../table/memory';
import { useTable } from '../table/table';
import { Button } from '../ui/button';
import { Card } from '../ui/card';

/** A new campaign's first step, until it has a player. */
export function EmptyTable() {
  const { isGm, seats } = useTable();
  const [, setTab] = useTab();
  const [, setPart] = usePlace('gm', '');
  if (!isGm || seats.some(({ role }) => role === 'PLAYER')) return null;
  function invite() {
    setPart('Seats');
    setTab('gm');
  }
  return (
    <Card tone="now" title="Gather your players">
      <p>Each player gets a link of their own, to open on a phone or a computer. Nobody needs an account.</p>
      <div class="row">
        <Button look="primary" onClick={invite}>
          Invite a player
        </Button>
      </div>
    </Card>
  );
}
