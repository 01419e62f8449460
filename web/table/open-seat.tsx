import { useEffect, useRef, useState } from 'preact/hooks';
import type { Entry } from '../api/journal';
import { Session, SessionContext, useSession } from '../api/session';
import { HOME_LINK } from '../browser/route';
import { rememberSeat, type SeatKey } from '../browser/seats';
import { useLook } from '../browser/window';
import { FormHost } from '../forms/form-host';
import { screensOf } from '../games';
import { GameContext } from './game';
import { Shell } from './shell';
import { type Campaign, TableContext, useCampaign } from './table';

/** The seat stays remembered: a server started on the wrong data must not cost a GM their only token. */
function Revoked() {
  useLook('Link revoked · Rulekeeper');
  return (
    <main class="interlude">
      <h1>This link does not work</h1>
      <p role="alert">It has been revoked or replaced, or was not copied whole. Ask your GM for a new one.</p>
      <a class="button" href={HOME_LINK}>
        Go to the home page
      </a>
    </main>
  );
}

/** Follows the campaign's events, and connects anew whenever the device wakes or comes back online. */
function useFollowing(session: Session, eventFields: object | undefined): void {
  useEffect(() => {
    const wake = () => {
      if (!document.hidden && session.connection.value !== 'revoked') session.follow();
    };
    session.start(eventFields);
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', wake, { signal });
    addEventListener('online', wake, { signal });
    addEventListener('offline', () => session.lose(), { signal });
    return () => {
      listening.abort();
      session.stop();
    };
  }, [session, eventFields]);
}

function Seated({ table }: { table: Campaign }) {
  const session = useSession();
  const screens = screensOf(table.game);
  useFollowing(session, screens.eventFields);
  const { id, name, role } = table.viewer;
  useEffect(
    () =>
      rememberSeat({
        ...session.seat,
        id,
        campaignId: table.id,
        name,
        campaign: table.name,
        game: table.game,
      }),
    [session, id, name, table.id, table.name, table.game],
  );
  const formerRole = useRef(role);
  useEffect(() => {
    if (formerRole.current !== role) session.reopen();
    formerRole.current = role;
  }, [session, role]);
  return (
    <TableContext.Provider value={table}>
      <GameContext.Provider value={screens}>
        <FormHost>
          <Shell />
        </FormHost>
      </GameContext.Provider>
    </TableContext.Provider>
  );
}

function Connected() {
  const session = useSession();
  const connection = session.connection.value;
  const { data, error } = useCampaign();
  if (connection === 'revoked') return <Revoked />;
  if (data) return <Seated table={data} />;
  return (
    <main class="interlude">
      <h1>Rulekeeper</h1>
      <p role="status">{error ?? 'Taking your seat…'}</p>
    </main>
  );
}

export function OpenSeat({ seat, onEvent }: { seat: SeatKey; onEvent?: (entry: Entry) => void }) {
  const [session] = useState(() => new Session(seat, onEvent));
  return (
    <SessionContext.Provider value={session}>
      <Connected />
    </SessionContext.Provider>
  );
}
