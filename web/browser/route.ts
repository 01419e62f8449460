import { useEffect, useState } from 'preact/hooks';
import { takeOperatorKey } from './operator-key';
import { fragmentFor, knownSeats, readSeatLink, type SeatKey } from './seats';

// A link's token moves from the address bar into the tab's history entry, which outlasts a reload and
// belongs to that tab alone.

interface Route {
  seat?: SeatKey;
}

export const HOME_LINK = '#home';

/** The query is kept because Owlbear Rodeo names its room there. */
export const linkTo = (seat: SeatKey) => `play${location.search}${fragmentFor(seat)}`;

function takeRoute(): Route {
  if (location.hash) {
    takeOperatorKey(location.hash);
    const route: Route = { seat: readSeatLink(location.hash) };
    history.replaceState(route, '', location.pathname + location.search);
  }
  const [only, another] = knownSeats();
  const bookmarked = location.pathname.endsWith('/play') && !another ? only : undefined;
  if (history.state === null) history.replaceState({ seat: bookmarked } satisfies Route, '');
  return history.state as Route;
}

/** The seat that this tab has open, if any. */
export function useOpenSeat(): SeatKey | undefined {
  const [route, setRoute] = useState(takeRoute);
  useEffect(() => {
    const follow = () => setRoute(takeRoute());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return route.seat;
}
