// Android shows notifications only through a service worker. This one does nothing else.
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const open = self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  event.waitUntil(open.then((pages) => pages.find(({ url }) => url === event.notification.data)?.focus()));
});
