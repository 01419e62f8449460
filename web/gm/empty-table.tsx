import { useImport } from '../home/imported';
import { usePlace, useTab } from '../table/memory';
import { useTable } from '../table/table';
import { Button } from '../ui/button';
import { Card } from '../ui/card';

/** The first step in a new campaign, or an imported one: getting the players in. */
export function EmptyTable() {
  const { id, isGm, seats } = useTable();
  const [imported, setImported] = useImport(id);
  const [, setTab] = useTab();
  const [, setPart] = usePlace('gm', '');
  if (!isGm) return null;
  function showSeats() {
    setPart('Seats');
    setTab('gm');
  }
  if (!seats.some(({ role }) => role === 'PLAYER')) {
    return (
      <Card tone="now" title="Gather your players">
        <p>
          Each player gets a link of their own, to open on a phone or a computer. Nobody needs an account.
        </p>
        <div class="row">
          <Button look="primary" onClick={showSeats}>
            Invite a player
          </Button>
        </div>
      </Card>
    );
  }
  if (!imported || imported.told) return null;
  return (
    <Card tone="now" title="Your players need new links">
      <p>This campaign is a copy, and their old links do not open it. Press “New link” beside each name.</p>
      <div class="row">
        <Button look="primary" onClick={showSeats}>
          Go to the seats
        </Button>
        <Button look="quiet" onClick={() => setImported({ ...imported, told: true })}>
          They have them
        </Button>
      </div>
    </Card>
  );
}
