import { useSession } from '../../api/session';
import { Results } from '../../log/entry';
import { useTable } from '../../table/table';
import { ActionButton, Button } from '../../ui/button';
import { Card, Tag } from '../../ui/card';
import { ConfirmButton } from '../../ui/form';
import { list, words } from '../../ui/text';
import type { CenturyEntry } from '../entries';
import type { Chase } from '../scene';
import { openActions, useCharacter } from '../sheet/character';
import type { Ending } from './ending';

const TONES = { RUNNING: 'mixed', ESCAPED: 'good', CAUGHT: 'bad' } as const;

export function ChaseView({ chase: { id: chaseId, leg, pursuers, runners } }: { chase: Chase }) {
  const { isGm, playable } = useTable();
  const entries: CenturyEntry[] = useSession().journal.entries.value;
  const lastLeg = entries.findLast((entry) => entry.chaseId === chaseId && !entry.undone);
  const running = runners.filter(({ status }) => status === 'RUNNING').map(({ character }) => character);
  const own = [...running, ...pursuers].find(({ id }) => playable.some((one) => one.id === id));
  const { data: character } = useCharacter(own?.id ?? null);
  const roll =
    character && openActions(character, 'centuryChaseRoll').find(({ input }) => input.chaseId === chaseId);
  return (
    <Card tone={roll && 'now'} title="A chase!" aside={<span class="hint">Leg {leg}</span>}>
      <ul class="lines">
        {runners.map(({ character: { id, name }, status }) => (
          <li key={id}>
            <b class="grow">{name}</b>
            <Tag tone={TONES[status]}>{words(status)}</Tag>
          </li>
        ))}
      </ul>
      <p>Hot on their heels: {list(pursuers.map(({ name }) => name))}.</p>
      <div class="row submit">
        {roll && (
          <ActionButton look="primary" action={roll}>
            {isGm ? `Roll leg ${leg}` : 'Run!'}
          </ActionButton>
        )}
        {isGm && (
          <ConfirmButton label="Call it off" mutation="centuryChaseEnd" input={{ chaseId }}>
            The chase ends where it stands.
          </ConfirmButton>
        )}
      </div>
      {character && (
        <p class="hint">
          {roll ? 'Everyone’s dice are rolled at once.' : 'The GM rolls each leg for everyone.'}
        </p>
      )}
      {leg > 1 && lastLeg && <Results events={[lastLeg]} />}
    </Card>
  );
}

/** The last leg stays on screen, or whoever pressed "Run!" would not see how it went. */
export function ChaseEnding({ ending }: { ending: Ending }) {
  return (
    <Card title="The chase is over">
      <Results events={[ending.event]} />
      <div class="row">
        <Button onClick={ending.dismiss}>Carry on</Button>
      </div>
    </Card>
  );
}
