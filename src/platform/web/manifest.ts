/**
 * What a phone reads to put the play page on its home screen. Addresses are relative to the manifest.
 * `seat` names a seat that the browser remembers. It is no secret, since Android sends the manifest to Google.
 */
export function appManifest(seat: unknown): object {
  const start = typeof seat === 'string' ? `../play#seat=${encodeURIComponent(seat)}` : '../play';
  return {
    name: 'Rulekeeper',
    description: 'Sheets, dice and secret choices for your table.',
    // An app's id has no fragment, so the query is what gives each seat an icon of its own.
    id: start.replace('#', '?'),
    start_url: start,
    scope: '../',
    display: 'standalone',
    background_color: '#10282b',
    theme_color: '#10282b',
    icons: [192, 512].map((size) => ({
      src: `assets/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
}
