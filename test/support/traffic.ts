/**
 * Counts what a page moves, both ways: its requests and replies as they cross the network, with their
 * headers, and the text of its socket's messages. The function that it returns reads the counts and resets them.
 */
export function meterTraffic(page) {
  let sizes = [];
  let requests = 0;
  const open = new Set();
  page.on('request', (request) => {
    requests++;
    open.add(request);
  });
  page.on('requestfailed', (request) => open.delete(request));
  page.on('requestfinished', (request) => {
    const sum = (parts) => Object.values(parts).reduce((total, bytes) => total + bytes);
    sizes.push(request.sizes().then(sum));
    open.delete(request);
  });
  page.on('websocket', (socket) => {
    for (const way of ['framesent', 'framereceived'])
      socket.on(way, ({ payload }) => sizes.push(Buffer.byteLength(payload)));
  });

  return async function take() {
    // A refresh waits for a burst of events to end, so quiet must last longer than that.
    for (let before = -1; before !== sizes.length || open.size > 0; await page.waitForTimeout(600))
      before = sizes.length;
    const taken = { requests, bytes: (await Promise.all(sizes)).reduce((total, bytes) => total + bytes, 0) };
    [sizes, requests] = [[], 0];
    return taken;
  };
}
