import { useEffect } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { usePlace } from '../../table/memory';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { CHECK, type Check, CheckCard, describeResult, useCheckTitle, useOwnCheckId } from './check';

const ONE = graphql(
  `
    query FateEndedCheck($id: ID!) {
      fateCheck(id: $id) {
        ...Check
      }
    }
  `,
  [CHECK],
);

/** The log has the results before these. */
const MOST_ENDED = 3;

interface Props {
  id: string;
  /** Leaves the dice out, so that what there is to do stays in view. */
  brief: boolean;
  onClear: () => void;
}

function EndedCheck({ id, brief, onClear }: Props) {
  const { viewer } = useTable();
  const titleOf = useCheckTitle();
  const check = useQuery(ONE, { id }).data?.fateCheck;
  if (check?.status !== 'FINAL') return null;
  const clear = viewer.role !== 'SPECTATOR' && (
    <Button look="quiet" onClick={onClear}>
      Put the dice away
    </Button>
  );
  if (!brief) return <CheckCard check={check}>{clear && <div class="row">{clear}</div>}</CheckCard>;
  const result = describeResult(check);
  return result ? (
    <Card class="ended" title={titleOf(check)}>
      <div class="row">
        <p class="grow">{result}</p>
        {clear}
      </div>
    </Card>
  ) : null;
}

/** Each check that this tab has shown keeps its card once it is final, so that nobody misses how it ended. */
export function EndedChecks({ open, shown }: { open: Check[]; shown: Check[] }) {
  const { myWaits } = useTable();
  const ownId = useOwnCheckId();
  const [notedId, setNotedId] = usePlace('own-check', '');
  const [watched, setWatched] = usePlace<string[]>('watched-checks', []);
  const isOpen = (id: string) => open.some((check) => check.id === id);
  const ended = watched.filter((id) => !isOpen(id)).slice(-MOST_ENDED);

  useEffect(() => {
    const current = shown.map(({ id }) => id);
    // A roll that stands as it falls is never open.
    const own = ownId && ownId !== notedId ? [ownId] : [];
    const next = [...new Set([...ended, ...own, ...current])];
    if (own.length > 0) setNotedId(ownId);
    if (next.join() !== watched.join()) setWatched(next);
  });

  const clear = (id: string) => setWatched(watched.filter((other) => other !== id));
  const isQuiet = shown.length === 0 && myWaits.length === 0;
  return (
    <>
      {ended.toReversed().map((id, index) => (
        <EndedCheck key={id} id={id} brief={index > 0 || !isQuiet} onClear={() => clear(id)} />
      ))}
    </>
  );
}
