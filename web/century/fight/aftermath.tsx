import { about, ActionButtons, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { useEndedFight } from '../scene';
import { Board } from './board';
import type { Ending } from './ending';
import { RevealedRound } from './round';

/** A fight that has just ended stays on screen, or nobody would see its last round. */
export function Aftermath({ ending }: { ending: Ending }) {
  const actions = useActions(useTable().isGm ? null : undefined);
  const fight = useEndedFight(ending.sceneId);
  if (!fight?.over) return null;
  return (
    <>
      <Card
        class="fight"
        title={fight.winningSide ? `The fight is over: ${fight.winningSide} won` : 'The fight is over'}
      >
        <Board fight={fight} />
        <div class="row">
          <Button onClick={ending.dismiss}>Carry on</Button>
          <ActionButtons actions={about(actions, fight.id)} />
        </div>
      </Card>
      {fight.lastRound && <RevealedRound fightId={fight.id} round={fight.lastRound} />}
    </>
  );
}
