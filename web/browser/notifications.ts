/** False over plain HTTP, and in a frame, where browsers allow none. */
export const canNotify = isSecureContext && 'Notification' in window && window.top === window;

const startWorker = () => navigator.serviceWorker.register('play/assets/worker.js');

export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  // A browser that refuses the worker can still show notifications without one.
  startWorker().catch(console.warn);
  return true;
}

export function notify(title: string, body: string): void {
  const options = { body, tag: title, data: location.href };
  try {
    new Notification(title, options).onclick = () => window.focus();
  } catch {
    startWorker()
      .then((worker) => worker.showNotification(title, options))
      .catch(console.warn);
  }
}
