import { useErrorBoundary } from 'preact/hooks';
import { useSession } from '../api/session';
import { HOME_LINK } from '../browser/route';
import { useLook, useWide } from '../browser/window';
import { Cast } from '../cast/cast';
import { Tallies } from '../cast/tallies';
import { EmptyTable } from '../gm/empty-table';
import { GmTab } from '../gm/gm-tab';
import { Log } from '../log/log';
import { Ticker } from '../log/ticker';
import { Notes } from '../notes/notes';
import { Requests } from '../requests/requests';
import { Button } from '../ui/button';
import { Icon, type IconName } from '../ui/icon';
import { classes, words } from '../ui/text';
import { Awaited, NotifyButton } from './awaited';
import { useGame } from './game';
import { type Tab, useTab } from './memory';
import { useTable } from './table';
import { useUnread } from './unread';

const TABS: { tab: Tab; label: string; icon: IconName }[] = [
  { tab: 'play', label: 'Play', icon: 'die' },
  { tab: 'cast', label: 'Sheets', icon: 'people' },
  { tab: 'log', label: 'Log', icon: 'book' },
  { tab: 'notes', label: 'Notes', icon: 'note' },
  { tab: 'gm', label: 'GM', icon: 'screen' },
];

function Masthead() {
  const { name, viewer } = useTable();
  const role = viewer.role === 'GM' ? 'GM' : words(viewer.role);
  return (
    <header class="masthead">
      <a class="button quiet" href={HOME_LINK} aria-label="Home">
        <Icon name="home" />
      </a>
      <div>
        <h1>{name}</h1>
        <p>{viewer.name === role ? role : `${viewer.name} · ${role}`}</p>
      </div>
      <NotifyButton />
    </header>
  );
}

function Screen({ tab }: { tab: Tab }) {
  const { viewer, myWaits } = useTable();
  const screens = useGame();
  // If one screen breaks, the other tabs must still work.
  const [fault, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  if (fault) {
    return (
      <div class="problem" role="alert">
        <p>Something went wrong in drawing this screen.</p>
        <Button onClick={retry}>Try again</Button>
      </div>
    );
  }
  if (tab === 'cast') return <Cast />;
  if (tab === 'log') return <Log />;
  if (tab === 'notes') return <Notes />;
  if (tab === 'gm') return <GmTab />;
  if (viewer.role === 'SPECTATOR')
    return (
      <>
        <Requests />
        <screens.Stage />
        <Tallies />
      </>
    );
  return (
    <>
      <EmptyTable />
      {/* What awaits the viewer comes first. */}
      {myWaits.length === 0 && <Requests />}
      <screens.Play />
      {myWaits.length > 0 && <Requests />}
      <Tallies />
    </>
  );
}

/** The frame around both games: who is awaited, the tabs and the log. */
export function Shell() {
  const { name, viewer, isGm, myWaits } = useTable();
  const connection = useSession().connection.value;
  const wide = useWide();
  const [chosen, setTab] = useTab();
  const tabs = TABS.filter(({ tab }) => (tab === 'gm' ? isGm : tab !== 'log' || !wide));
  const current = tabs.some(({ tab }) => tab === chosen) ? chosen : 'play';
  const yourTurn = myWaits.length > 0;
  const news: Partial<Record<Tab, string | false>> = {
    play: yourTurn && 'Your turn',
    log: useUnread('log', wide || current === 'log') && 'A new whisper',
    notes: useUnread('notes', current === 'notes') && 'A new note',
  };
  useLook(`${yourTurn ? '● Your turn · ' : ''}${viewer.name} · ${name}`, useGame().theme);

  return (
    <div class={classes('shell', viewer.role === 'SPECTATOR' && 'spectator')}>
      <Masthead />
      <nav class="tabs" aria-label="Screens">
        {tabs.map(({ tab, label, icon }) => (
          <button
            key={tab}
            title={news[tab] || undefined}
            aria-current={tab === current ? 'page' : undefined}
            onClick={() => setTab(tab)}
          >
            <Icon name={icon} />
            {label}
            {news[tab] && <i class="dot" />}
          </button>
        ))}
      </nav>
      <div class="notices" role="status">
        {connection === 'lost' && <p class="out-of-touch">Out of touch with the server. Trying again…</p>}
        {connection === 'polling' && (
          <p class="out-of-touch">
            News comes a few seconds late: a proxy or this network is blocking WebSockets.
          </p>
        )}
        <Awaited onGo={current === 'play' ? undefined : () => setTab('play')} />
      </div>
      <main key={current} class={`screen ${current}-screen`} tabIndex={current === 'log' ? undefined : 0}>
        <Screen tab={current} />
      </main>
      {wide ? <Log /> : current !== 'log' && <Ticker onOpen={() => setTab('log')} />}
    </div>
  );
}
