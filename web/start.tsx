import { render } from 'preact';
import type { Entry } from './api/journal';
import { useManifest } from './browser/home-screen';
import { useOpenSeat } from './browser/route';
import { fragmentFor } from './browser/seats';
import { Home } from './home/home';
import { OpenSeat } from './table/open-seat';

function Page({ onEvent }: { onEvent?: (entry: Entry) => void }) {
  const seat = useOpenSeat();
  useManifest(seat);
  return seat ? <OpenSeat key={fragmentFor(seat)} seat={seat} onEvent={onEvent} /> : <Home />;
}

/** Draws the page. `onEvent` hears each new event, for a VTT to pass on. */
export function start(onEvent?: (entry: Entry) => void): void {
  render(<Page onEvent={onEvent} />, document.getElementById('page') ?? document.body);
}
