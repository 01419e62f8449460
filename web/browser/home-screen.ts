import { useLayoutEffect } from 'preact/hooks';
import { fragmentFor, type SeatKey, shortcutTo, useKnownSeats } from './seats';

/** On an iPhone, an app on the home screen shares no storage with the browser that put it there. */
const startsEmpty = 'standalone' in navigator;

/** It holds the seat's link, so it is made here and never passes through a server. */
function manifestWithLink(seat: SeatKey): string {
  const scope = new URL('.', location.href).href;
  const manifest = {
    name: 'Rulekeeper',
    display: 'standalone',
    scope,
    start_url: `${scope}play${fragmentFor(seat)}`,
  };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
}

/** Links a manifest by which "Add to Home Screen" makes an icon for this seat. */
export function useManifest(seat: SeatKey | undefined): void {
  const known = useKnownSeats().find(({ token }) => token === seat?.token);
  const served = `play/manifest.json${known ? `?seat=${encodeURIComponent(shortcutTo(known))}` : ''}`;
  const href = seat && startsEmpty ? manifestWithLink(seat) : served;
  // Safari reads the manifest as the page loads, so the first one linked must be the right one.
  useLayoutEffect(() => {
    const link = Object.assign(document.createElement('link'), { rel: 'manifest', href });
    document.head.append(link);
    return () => link.remove();
  }, [href]);
}
