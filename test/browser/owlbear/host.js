/* global document, location, window */

// Owlbear Rodeo's side of its SDK: it installs an extension from a manifest, and answers the frame's messages.

const manifest = await (await fetch(new URL(location.href).searchParams.get('manifest'))).json();
const popover = new URL(manifest.action.popover);
popover.searchParams.set('obrref', btoa(`${location.origin} room-1`));

const frame = document.createElement('iframe');
const post = (id, data) => frame.contentWindow.postMessage({ id, data }, popover.origin);
const { width, height } = manifest.action;
Object.assign(frame, { src: popover, width, height });
frame.addEventListener('load', () => post('OBR_READY', { userId: 'user-1', ref: 'ref-1' }));

/** All that the extension has said to Owlbear. */
window.heard = [];
window.addEventListener('message', ({ origin, data: { id, data, ref, nonce } }) => {
  if (origin !== popover.origin || ref !== 'ref-1') return;
  window.heard.push({ id, data });
  post(`${id}_RESPONSE${nonce}`, { id: `${window.heard.length}` });
});

document.body.append(frame);
