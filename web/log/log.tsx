import { useState } from 'preact/hooks';
import { describeFailure } from '../api/problems';
import { useSession } from '../api/session';
import { useTable } from '../table/table';
import { Button } from '../ui/button';
import { Composer } from './composer';
import { Corrections } from './corrections';
import { EntryView } from './entry';
import { Found } from './found';
import { useSearchBox } from './search-box';

function Earlier() {
  const { journal, client } = useSession();
  const [error, setError] = useState('');
  const read = () =>
    void journal.readEarlier(client).then(
      () => setError(''),
      (failure: unknown) => setError(describeFailure(failure)),
    );
  return (
    <div class="row centred">
      <Button look="quiet" onClick={read}>
        Show earlier events
      </Button>
      {error && <p class="problem">{error}</p>}
    </div>
  );
}

function Latest() {
  const { journal } = useSession();
  const entries = journal.entries.value;
  return (
    <>
      {journal.hasEarlier.value && <Earlier />}
      {entries.map((entry, index) => {
        const leads = entries[index - 1]?.revision !== entry.revision;
        const tools = <Corrections entry={entry} leads={leads} />;
        return <EntryView key={entry.id} entry={entry} leads={leads} tools={tools} />;
      })}
    </>
  );
}

export function Log() {
  const { viewer } = useTable();
  const { box, search } = useSearchBox('Search the log');
  return (
    <section class="log" aria-label="The story so far">
      {box}
      <div class="log-scroll" role="log" aria-label="Log" tabIndex={0}>
        <div>{search ? <Found search={search} /> : <Latest />}</div>
      </div>
      {viewer.role !== 'SPECTATOR' && <Composer />}
    </section>
  );
}
