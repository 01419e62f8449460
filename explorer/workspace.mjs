import { FIRST_TABS } from './first-tabs.mjs';
import { forget } from './known.mjs';

// GraphiQL has one result pane and one request at a time, so each tab's result, place and subscription are kept here.
// They hold tokens, which should not outlast the browser's tab.

const STORE = 'rulekeeper:tabs';
const LONGEST_STORED_RESULT = 100_000;

/**
 * A tab has a lasting `key`, GraphiQL's `id` for it, its `query`, `variables` and `headers`, a `cursor` and a `result`.
 * `tour` names a tour, `following` is a live subscription, `picked` is the step last chosen from the menu, and
 * `byCursor` says that the next run is of the step at the cursor. GraphiQL starts afresh when `opening` moves.
 */
export const workspace = {
  tabs: structuredClone(FIRST_TABS),
  active: 0,
  ...JSON.parse(sessionStorage.getItem(STORE) ?? '{}'),
  opening: 0,
};

export const activeTab = () => workspace.tabs[workspace.active];

export function save() {
  const tabs = workspace.tabs.map(({ key, tour, query, variables, headers, cursor, result }) => ({
    key,
    tour,
    query,
    variables,
    headers,
    cursor,
    result: result?.text.length <= LONGEST_STORED_RESULT ? result : undefined,
  }));
  sessionStorage.setItem(STORE, JSON.stringify({ tabs, active: workspace.active }));
}

const listeners = new Set();
let version = 0;

export const changes = {
  version: () => version,
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

export function update(target, fields) {
  Object.assign(target, fields);
  version++;
  for (const listener of listeners) listener();
}

/** Takes in the tabs as the user has edited, moved, added and closed them. */
export function mirror(shown, active) {
  const tabs = shown.map(({ id, query, variables, headers }) =>
    Object.assign(workspace.tabs.find((tab) => tab.id === id) ?? { id, key: id }, {
      query,
      variables,
      headers,
    }),
  );
  for (const closed of workspace.tabs.filter((tab) => !tabs.includes(tab))) closed.following?.stop();
  update(workspace, { tabs, active });
}

/** Puts a tour back as it first was, or reopens it. Its next campaign is a new one. */
export function resetTour(tour) {
  const found = workspace.tabs.findIndex(({ key }) => key === tour.key);
  const active = found < 0 ? workspace.tabs.length : found;
  workspace.tabs[active]?.following?.stop();
  forget(tour);
  update(workspace, {
    tabs: workspace.tabs.toSpliced(active, 1, { ...tour }),
    active,
    opening: workspace.opening + 1,
  });
}
