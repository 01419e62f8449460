import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Performed } from 'rulekeeper/client';
import { randomKey } from '../api/commands';
import { useSession } from '../api/session';
import { tabStorage } from '../browser/storage';
import { Results } from '../log/entry';
import { useMemoryKey } from '../table/memory';
import { Dialog } from '../ui/dialog';
import { Fields, FormFrame, useFormLook } from './action-form';
import { FORM, type Form, type FormField, isSame } from './form';
import { type Opening, Openings, type OpenState } from './openings';
import { useActionForm } from './use-action-form';

interface Opened extends Opening {
  id: string;
  /** It has only just been tapped, and may turn out to need no dialog. */
  quiet?: boolean;
}

interface Props {
  opened: Opened;
  show: () => void;
  /** A reload would no longer open it. */
  settle: () => void;
  close: () => void;
}

const isFixed = ({ kind, min, max }: FormField) => kind === 'NUMBER' && min !== null && min === max;

const needsNoDialog = (form: Form, { instant, omit = [] }: Opening) =>
  form.ready &&
  form.confirm === null &&
  (instant ?? form.fields.every((field) => omit.includes(field.name) || isFixed(field)));

function Filling({ opened, first, show, settle, close }: Props & { first?: Form }) {
  const { actionKey, answers, omit, document, title, quiet } = opened;
  const [events, setEvents] = useState<Performed['events']>();
  const state = useActionForm(actionKey, {
    answers,
    omit,
    document,
    first,
    unseen: quiet === true || !!events,
    onDone,
  });
  const { showsResult } = useFormLook(state.form ?? first, opened.look);
  const { form, command } = state;

  function onDone(result: Performed): void {
    opened.onDone?.(result as never);
    if (!showsResult) return close();
    settle();
    setEvents(result.events);
    show();
  }

  useEffect(() => {
    const sendable = quiet && first && needsNoDialog(first, opened) && !command.unanswered && !state.restored;
    if (sendable) state.send(first);
    else show();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- One tap sends once.
  }, []);
  const stuck = command.problems.length > 0;
  useEffect(() => {
    if (stuck && quiet) show();
  });

  if (quiet) return null;
  return (
    <Dialog title={title} onClose={close}>
      {events ? (
        <Outcome events={events} />
      ) : (
        <FormFrame state={state}>
          {form?.hint && <p class="hint">{form.hint}</p>}
          <Fields state={state} look={opened.look} />
        </FormFrame>
      )}
    </Dialog>
  );
}

const Outcome = ({ events }: { events: Performed['events'] }) =>
  events.length > 0 ? <Results events={events} /> : <p role="status">Done. Only the GM sees how it went.</p>;

/** Fetches a tapped action's form by itself, so that the tap waits for no refresh. */
function Fetching(props: Props) {
  const { client } = useSession();
  const { actionKey: key, answers, quiet } = props.opened;
  const [fetched, setFetched] = useState<{ first?: Form } | undefined>(quiet ? undefined : {});
  useEffect(() => {
    if (fetched) return;
    // The dialog asks again, and says what went wrong.
    client.request(FORM, { key, answers }).then(
      ({ action }) => setFetched({ first: action ?? undefined }),
      () => setFetched({}),
    );
  }, [client, key, answers, fetched]);
  return fetched && <Filling {...props} first={fetched.first} />;
}

/**
 * Holds the forms that have been opened from a button. They live here and not in the button, which a refresh
 * may take away while someone is typing, or before they have seen their roll. A reload opens them again.
 */
export function FormHost({ children }: { children: ComponentChildren }) {
  const storedAs = useMemoryKey('open-forms');
  const [all, setAll] = useState(() => (tabStorage.get(storedAs) ?? []) as (Opened & { settled?: true })[]);
  useEffect(() => {
    const stored = all
      .filter(({ settled }) => !settled)
      .map(({ id, actionKey, answers, omit, title }) => ({ id, actionKey, answers, omit, title }));
    tabStorage.set(storedAs, stored.length > 0 ? stored : undefined);
  }, [all, storedAs]);

  const change = (id: string, changes: object) =>
    setAll((list) => list.map((one) => (one.id === id ? { ...one, ...changes } : one)));
  const openings: OpenState = {
    open: (opening) =>
      setAll((list) =>
        list.some((one) => isSameOpening(one, opening))
          ? list
          : [...list, { ...opening, id: randomKey(), quiet: true }],
      ),
    isPending: (opening) => all.some((one) => one.quiet && isSameOpening(one, opening)),
  };
  return (
    <Openings.Provider value={openings}>
      {children}
      {all.map((opened) => (
        <Fetching
          key={opened.id}
          opened={opened}
          show={() => change(opened.id, { quiet: false })}
          settle={() => change(opened.id, { settled: true })}
          close={() => setAll((list) => list.filter(({ id }) => id !== opened.id))}
        />
      ))}
    </Openings.Provider>
  );
}

const isSameOpening = (a: Opening, b: Opening) => a.actionKey === b.actionKey && isSame(a.answers, b.answers);
