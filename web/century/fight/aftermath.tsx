import { type CastMember, useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChooseMany } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { optionsOf } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { useEndedFight } from '../scene';
import { Board } from './board';
import type { Ending } from './ending';
import { RevealedRound } from './round';

function ExtrasForm({ encounterId, extras }: { encounterId: string; extras: CastMember[] }) {
  const form = useForm(`extras:${encounterId}`, { keepIds: [] as string[] });
  return (
    <Form
      form={form}
      submit="Retire the rest"
      onSubmit={() => form.send('centuryExtrasRetire', { encounterId, ...form.values })}
    >
      <ChooseMany field={form.field('keepIds')} label="Who stays in the story" options={optionsOf(extras)} />
    </Form>
  );
}

/** A fight that has just ended stays on screen, or nobody would see its last round. */
export function Aftermath({ ending }: { ending: Ending }) {
  const { isGm, cast } = useTable();
  const fight = useEndedFight(ending.sceneId);
  if (!fight?.over) return null;
  const extras = cast.filter(
    ({ id, npc }) => npc && fight.combatants.some(({ character }) => character.id === id),
  );
  return (
    <>
      <Card
        class="fight"
        title={fight.winningSide ? `The fight is over: ${fight.winningSide} won` : 'The fight is over'}
      >
        <Board fight={fight} />
        <div class="row">
          <Button onClick={ending.dismiss}>Carry on</Button>
          {isGm && extras.length > 0 && (
            <DialogButton id={`extras:${fight.id}`} label="Clear away the NPCs">
              <ExtrasForm encounterId={fight.id} extras={extras} />
            </DialogButton>
          )}
        </div>
      </Card>
      {fight.lastRound && <RevealedRound round={fight.lastRound} />}
    </>
  );
}
