import { graphql } from 'rulekeeper/client';
import { useSession } from '../../api/session';
import { useQuery } from '../../api/use-query';
import { useLingering } from '../../table/lingering';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { checkIdOf } from '../entries';
import { CHECK, type Check, CheckCard, describeResult, useCheckTitle } from './check';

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
  /** Whether no other check has been touched since. */
  latest: boolean;
  onClear: () => void;
}

function EndedCheck({ id, brief, latest, onClear }: Props) {
  const { viewer } = useTable();
  const titleOf = useCheckTitle();
  const check = useQuery(ONE, { id }).data?.fateCheck;
  // A lone roll's result was plain while it was open. It is an opponent's last move that could be missed.
  if (check?.status !== 'FINAL' || !(latest || check.opponent)) return null;
  const clear = viewer.role !== 'SPECTATOR' && (
    <Button look="quiet" onClick={onClear}>
      Put the dice away
    </Button>
  );
  if (!brief) return <CheckCard checks={[check]}>{() => clear && <div class="row">{clear}</div>}</CheckCard>;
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

/** The checks that the log has told of lately, the latest first. */
export function useRecentChecks() {
  const lingering = useLingering('checks');
  const lastEvents = new Map<string, string>();
  for (const entry of useSession().journal.entries.value.toReversed()) {
    const id = checkIdOf(entry);
    if (id && !entry.undone && !lastEvents.has(id)) lastEvents.set(id, entry.id);
  }
  return [...lastEvents]
    .map(([id, eventId], index) => ({
      id,
      eventId,
      latest: index === 0,
      clear: () => lingering.dismiss(eventId),
    }))
    .filter(({ eventId }) => lingering.lingers(eventId));
}

/** Each check keeps its card for a while once it is final, so that nobody misses how it ended. */
export function EndedChecks({ open, brief }: { open: Check[]; brief: boolean }) {
  return useRecentChecks()
    .filter(({ id }) => !open.some((check) => check.id === id))
    .slice(0, MOST_ENDED)
    .map(({ id, latest, clear }) => (
      <EndedCheck key={id} id={id} latest={latest} brief={brief || !latest} onClear={clear} />
    ));
}
