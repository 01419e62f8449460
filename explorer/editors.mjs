/* global GraphiQL, React, window */
import { prettified } from './steps.mjs';
import { activeTab, changes, mirror, save, workspace } from './workspace.mjs';

const { useEffect, useState, useSyncExternalStore } = React;
const { useEditorContext } = GraphiQL.React;

export const useWorkspace = () => useSyncExternalStore(changes.subscribe, changes.version);

export function prettify(editor) {
  const text = editor.getValue();
  const cursor = editor.getCursor();
  editor.setValue(prettified(text));
  editor.setCursor(cursor);
}

/** Opens the workspace's tabs once the editors exist, and mirrors them from then on. */
function useTabs(context) {
  const { tabs, activeTabIndex, queryEditor, variableEditor, headerEditor, responseEditor } = context;
  const [opened, setOpened] = useState(false);
  const ready = Boolean(queryEditor && variableEditor && headerEditor && responseEditor);
  useEffect(() => {
    if (!ready) return;
    for (const [index, { id }] of tabs.entries()) workspace.tabs[index].id = id;
    queryEditor.setOption('lineWrapping', true);
    context.changeTab(workspace.active);
    setOpened(true);
  }, [ready]);
  useEffect(() => void (opened && mirror(tabs, activeTabIndex)), [opened, tabs, activeTabIndex]);

  useEffect(() => {
    if (!opened) return undefined;
    // GraphiQL's own copy of the open tab lags behind the typing.
    const leave = () => {
      const [query, variables, headers] = [queryEditor, variableEditor, headerEditor].map((editor) =>
        editor.getValue(),
      );
      Object.assign(activeTab(), { query, variables, headers });
      save();
    };
    window.addEventListener('pagehide', leave);
    return () => window.removeEventListener('pagehide', leave);
  }, [opened]);
  return opened ? workspace.tabs.find(({ id }) => id === tabs[activeTabIndex].id) : undefined;
}

/** Ctrl-Enter runs the step at the cursor, and the keys for Prettify and Merge keep comments. */
function useKeys({ queryEditor, variableEditor, headerEditor }, tab) {
  useEffect(() => {
    if (!tab) return undefined;
    const cursorNow = () => queryEditor.indexFromPos(queryEditor.getCursor());
    const moved = () => queryEditor.hasFocus() && (tab.cursor = cursorNow());
    const pressed = (_editor, event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
        Object.assign(tab, { byCursor: true, cursor: cursorNow() });
      if (event.ctrlKey && event.shiftKey && /^Key[PFM]$/.test(event.code)) {
        event.preventDefault();
        prettify(queryEditor);
      }
    };
    const editors = [queryEditor, variableEditor, headerEditor];
    queryEditor.on('cursorActivity', moved);
    for (const editor of editors) editor.on('keydown', pressed);
    return () => {
      queryEditor.off('cursorActivity', moved);
      for (const editor of editors) editor.off('keydown', pressed);
    };
  }, [tab]);
}

/** Keeps GraphiQL's editors and the workspace in step. Returns the open tab, once there is one. */
export function useOpenTab() {
  useWorkspace();
  const context = useEditorContext();
  const { queryEditor, responseEditor } = context;
  const tab = useTabs(context);
  useKeys(context, tab);

  useEffect(() => {
    if (!tab) return;
    const response = tab.result?.text ?? '';
    responseEditor.setValue(response);
    context.updateActiveTabValues({ response });
  }, [tab, tab?.result]);

  useEffect(() => {
    if (!tab) return;
    queryEditor.setCursor(queryEditor.posFromIndex(tab.cursor ?? 0));
    queryEditor.scrollIntoView(null, queryEditor.getScrollInfo().clientHeight / 3);
  }, [tab, tab?.picked]);
  return tab;
}
