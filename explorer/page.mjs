/* global document, GraphiQL, React, ReactDOM, window */
import { prettify, useOpenTab, useWorkspace } from './editors.mjs';
import { fetcher } from './fetcher.mjs';
import { TOURS } from './first-tabs.mjs';
import { SearchableDocs } from './search.mjs';
import { resetTour, workspace } from './workspace.mjs';

const { createElement: h } = React;
const { Button, CopyIcon, DOC_EXPLORER_PLUGIN, PrettifyIcon, ToolbarButton, useCopyQuery, useEditorContext } =
  GraphiQL.React;

// GraphiQL 3 takes no replacement for its documentation pane, and a click in the editor opens this very one.
DOC_EXPLORER_PLUGIN.content = SearchableDocs;

/** GraphiQL keeps its history, theme and layout. The tabs are the workspace's to keep. */
const storage = {
  getItem: (key) => (/:(tabState|query|variables|headers)$/.test(key) ? null : sessionStorage.getItem(key)),
  setItem: (key, value) => sessionStorage.setItem(key, value),
  removeItem: (key) => sessionStorage.removeItem(key),
  clear() {
    // The workspace saves itself as the page is left, so this must come after.
    window.addEventListener('pagehide', () => sessionStorage.clear());
    window.location.reload();
  },
};

const roomForHeaders = window.matchMedia('(min-width: 45rem)').matches;

function Tools() {
  const { queryEditor } = useEditorContext();
  const tool = (label, Icon, onClick) =>
    h(
      ToolbarButton,
      { key: label, label, onClick },
      h(Icon, { className: 'graphiql-toolbar-icon', 'aria-hidden': true }),
    );
  return [
    tool('Prettify query (Shift-Ctrl-P)', PrettifyIcon, () => prettify(queryEditor)),
    tool('Copy query (Shift-Ctrl-C)', CopyIcon, useCopyQuery()),
  ];
}

const row = (key, text, action, onClick) =>
  h('p', { key, className: 'status' }, h('span', null, text), h(Button, { type: 'button', onClick }, action));

/** Every live subscription, whichever tab it is in, and the way to start a tour afresh. */
function Status() {
  const open = useOpenTab();
  const subscriptions = workspace.tabs
    .filter(({ following }) => following)
    .map(({ key, following: { name, latest, stop } }) =>
      row(`following ${key}`, `${name} is listening.${latest ? ` Latest: ${latest}` : ''}`, 'Stop', stop),
    );
  const tours = TOURS.flatMap((tour) => {
    const closed = !workspace.tabs.some(({ key }) => key === tour.key);
    if (!closed && tour.key !== open?.key) return [];
    return row(tour.key, `The tour of ${tour.tour}`, closed ? 'Reopen' : 'Reset', () => resetTour(tour));
  });
  return [...subscriptions, ...tours];
}

function Explorer() {
  useWorkspace();
  return React.useMemo(
    () =>
      h(
        GraphiQL,
        {
          key: workspace.opening,
          fetcher,
          storage,
          defaultTabs: workspace.tabs,
          defaultQuery: '\n',
          defaultEditorToolsVisibility: roomForHeaders && 'headers',
          shouldPersistHeaders: false,
        },
        h(GraphiQL.Logo, null, 'Rulekeeper'),
        h(GraphiQL.Toolbar, null, h(Tools)),
        h(GraphiQL.Footer, null, h(Status)),
      ),
    [workspace.opening],
  );
}

ReactDOM.createRoot(document.getElementById('explorer')).render(h(Explorer));
