/* global document, foundry */
import { playLink } from './settings.mjs';
import { notify } from './text.mjs';

/** The play page in a window, signed in with this browser's token. */
class PlayWindow extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: 'rulekeeper-play',
    window: { title: 'Rulekeeper', icon: 'fa-solid fa-dice', resizable: true },
    position: { width: 440, height: 720 },
  };

  async _renderHTML() {
    const frame = document.createElement('iframe');
    frame.title = 'Rulekeeper';
    frame.src = playLink();
    // The last two let a hosted Foundry's page reach a Rulekeeper at home, if the user agrees.
    frame.allow = 'clipboard-write; local-network; loopback-network';
    frame.style.cssText = 'width: 100%; height: 100%; border: 0';
    return frame;
  }

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} content
   */
  _replaceHTML(frame, content) {
    content.style.padding = '0';
    content.replaceChildren(frame);
  }
}

/** @type {PlayWindow | undefined} */
let playWindow;

export async function openPlayPage() {
  try {
    playWindow ??= new PlayWindow();
    // Drawing an open window again would reload the page under the player's hands.
    if (playWindow.rendered) {
      await playWindow.maximize();
      playWindow.bringToFront();
    } else await playWindow.render({ force: true });
  } catch (error) {
    notify('error', error);
  }
}

/** For when the settings change, since the page is signed in with the old ones. */
export const closePlayPage = () => playWindow?.close();

/** @param {Record<string, { tools: Record<string, object> } | undefined>} controls */
export function addButton({ tokens }) {
  if (!tokens) return;
  tokens.tools.rulekeeper = {
    name: 'rulekeeper',
    title: 'Rulekeeper',
    icon: 'fa-solid fa-dice',
    order: Object.keys(tokens.tools).length,
    button: true,
    onChange: openPlayPage,
  };
}
