import { useSession } from '../../api/session';
import { useStore } from '../../api/store';
import { useDraft } from '../../table/memory';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmButton } from '../../ui/form';
import type { Fight } from '../scene';
import { Board } from './board';
import { RevealedRound } from './round';

const RECENT_EVENTS = 8;

/** A fight that has just ended stays on screen, or nobody would see its last round. */
export function Aftermath({ fight }: { fight: Fight }) {
  const { isGm } = useTable();
  const { entries } = useStore(useSession().journal);
  const seen = useDraft('aftermath', { fightId: '' });
  const recent = entries
    .slice(-RECENT_EVENTS)
    .some(({ type, undone }) => type === 'century.encounter.ended' && !undone);
  if (!fight.over || !recent || seen.values.fightId === fight.id) return null;
  return (
    <>
      <Card
        class="fight"
        title={fight.winningSide ? `The fight is over: ${fight.winningSide} won` : 'The fight is over'}
      >
        <Board fight={fight} />
        <div class="row">
          <Button onClick={() => seen.set({ fightId: fight.id })}>Carry on</Button>
        </div>
      </Card>
      {fight.lastRound && <RevealedRound round={fight.lastRound} />}
    </>
  );
}
