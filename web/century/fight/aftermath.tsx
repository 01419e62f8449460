import { useSession } from '../../api/session';
import { useStore } from '../../api/store';
import { useDraft } from '../../table/memory';
import { type CastMember, useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChooseMany } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { optionsOf } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import type { Fight } from '../scene';
import { Board } from './board';
import { RevealedRound } from './round';

const RECENT_EVENTS = 8;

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
export function Aftermath({ fight }: { fight: Fight }) {
  const { isGm, cast } = useTable();
  const extras = cast.filter(
    ({ id, npc }) => npc && fight.combatants.some(({ character }) => character.id === id),
  );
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
