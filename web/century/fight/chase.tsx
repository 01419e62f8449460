import { useSession } from '../../api/session';
import { about, ActionButtons, OpenAction, useActions } from '../../forms';
import { Results } from '../../log/entry';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card, Tag } from '../../ui/card';
import { list, words } from '../../ui/text';
import type { CenturyEntry } from '../entries';
import type { Chase } from '../scene';
import type { Ending } from './ending';

const TONES = { RUNNING: 'mixed', ESCAPED: 'good', CAUGHT: 'bad' } as const;

export function ChaseView({ chase: { id: chaseId, leg, pursuing, runners } }: { chase: Chase }) {
  const { isGm, myWaits } = useTable();
  const entries: CenturyEntry[] = useSession().journal.entries.value;
  const lastLeg = entries.findLast((entry) => entry.chaseId === chaseId && !entry.undone);
  const tools = about(useActions(isGm ? null : undefined), chaseId);
  const [roll] = myWaits.find(({ subjectId }) => subjectId === chaseId)?.actions ?? [];
  return (
    <Card tone={roll && 'now'} title="A chase!" aside={<span class="hint">Leg {leg}</span>}>
      <ul class="lines">
        {runners.map(({ characterId, name, status }) => (
          <li key={characterId}>
            <b class="grow">{name}</b>
            <Tag tone={TONES[status]}>{words(status)}</Tag>
          </li>
        ))}
      </ul>
      <p>Hot on their heels: {list(pursuing.map(({ name }) => name))}.</p>
      <div class="row submit">
        <OpenAction look="primary" action={roll} label={isGm ? `Roll leg ${leg}` : 'Run!'} instant />
        <OpenAction look="quiet" action={roll} label="More choices" instant={false} />
        <ActionButtons actions={tools.filter(({ name }) => name !== roll?.name)} />
      </div>
      <p class="hint">Everyone’s dice are rolled at once.</p>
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
