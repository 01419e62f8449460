/* global Hooks */
import { onChatMessage } from './commands.mjs';
import { followIfPoster, stopFollowing } from './follower.mjs';
import { sayHasToken } from './poster.mjs';
import { registerSettings, seatToken } from './settings.mjs';
import { notify } from './text.mjs';
import { addButton, closePlayPage } from './window.mjs';

async function start() {
  stopFollowing();
  await closePlayPage();
  await sayHasToken(seatToken() !== '').catch((error) => notify('warn', error));
  followIfPoster();
}

Hooks.once('init', () => registerSettings(() => void start()));

Hooks.once('ready', () => {
  Hooks.on('userConnected', followIfPoster);
  Hooks.on('updateUser', followIfPoster);
  void start();
});

Hooks.on('getSceneControlButtons', addButton);

Hooks.on('chatMessage', (_log, message, { speaker }) => onChatMessage(message, speaker?.actor));
