/** False over plain HTTP, and in a frame, where browsers allow none. */
export const canNotify = isSecureContext && 'Notification' in window && window.top === window;

/** An iPhone gives notifications only to a page that was opened from its home screen. */
const needsHomeScreen = 'standalone' in navigator && navigator.standalone === false;

export function whyNoNotifications(): string {
  if (canNotify)
    return 'This browser has not allowed notifications. Allow them in its settings for this site.';
  if (!isSecureContext) return 'A browser gives notifications only to a page on HTTPS.';
  if (window.top !== window) return 'A page in a frame gets no notifications. Open it in a tab of its own.';
  return needsHomeScreen
    ? 'An iPhone or iPad notifies only for an app. Tap Share, then Add to Home Screen, and open it from there.'
    : 'This browser has no notifications.';
}

const startWorker = () => navigator.serviceWorker.register('play/assets/worker.js');

export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  // A browser that refuses the worker can still show notifications without one.
  startWorker().catch(console.warn);
  return true;
}

export function notify(title: string, body: string): void {
  // Without `renotify`, one that replaces the last makes no sound.
  const options = { body, tag: title, renotify: true, data: location.href };
  try {
    new Notification(title, options).onclick = () => window.focus();
  } catch {
    startWorker()
      .then((worker) => worker.showNotification(title, options))
      .catch(console.warn);
  }
}
