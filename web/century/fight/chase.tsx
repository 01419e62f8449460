import { useTable } from '../../table/table';
import { Card, Tag } from '../../ui/card';
import { ConfirmButton } from '../../ui/form';
import { CommandButton } from '../../ui/button';
import { Results } from '../../log/entry';
import { useSession } from '../../api/session';
import { useStore } from '../../api/store';
import { list, words } from '../../ui/text';
import type { Chase } from '../scene';

const TONES = { RUNNING: 'mixed', ESCAPED: 'good', CAUGHT: 'bad' } as const;

export function ChaseView({ chase: { id: chaseId, leg, pursuers, runners } }: { chase: Chase }) {
  const { isGm } = useTable();
  const { entries } = useStore(useSession().journal);
  const lastLeg = entries.findLast(({ type, undone }) => type === 'century.chase.rolled' && !undone);
  return (
    <Card tone={isGm ? 'now' : undefined} title="A chase!" aside={<span class="hint">Leg {leg}</span>}>
      <ul class="lines">
        {runners.map(({ character, status }) => (
          <li key={character.id}>
            <b class="grow">{character.name}</b>
            <Tag tone={TONES[status]}>{words(status)}</Tag>
          </li>
        ))}
      </ul>
      <p>Hot on their heels: {list(pursuers.map(({ name }) => name))}.</p>
      {leg > 1 && lastLeg && <Results events={[lastLeg]} />}
      {isGm ? (
        <div class="row">
          <CommandButton look="primary" mutation="centuryChaseRoll" input={{ chaseId, leg }}>
            Roll leg {leg}
          </CommandButton>
          <ConfirmButton label="Call it off" mutation="centuryChaseEnd" input={{ chaseId }}>
            The chase ends where it stands.
          </ConfirmButton>
        </div>
      ) : (
        <p class="hint">The GM rolls each leg for everyone.</p>
      )}
    </Card>
  );
}
