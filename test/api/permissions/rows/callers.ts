// The owner plays whoever the call is about.
export const OWNER = ['owner', 'integration as owner'];
export const PLAYING = ['GM', ...OWNER, 'other player'];
export const SEATED = [...PLAYING, 'spectator', 'integration'];

export const rows = (allowed, names) =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => [name, allowed]);
