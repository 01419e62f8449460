import { createHash } from 'node:crypto';

/** A short name for some JSON, where Discord has no room for the thing itself. It has no colon. */
export const digest = (value: unknown, length = 10): string =>
  createHash('sha256')
    .update(JSON.stringify([value]))
    .digest('base64url')
    .slice(0, length);
