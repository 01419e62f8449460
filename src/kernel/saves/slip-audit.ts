import * as v from 'valibot';
import { digest } from '../dice/stream';
import type { PlacedEvent } from './dice-audit';
import { isObject, parseAt, type Path, refuseFile, walk } from './faults';

export interface SlipFindings {
  verified: number;
  /** Still sealed, replaced, or cleared by an undo or an import. */
  unopened: number;
}

const openingShape = v.object({ commitment: v.string(), salt: v.string(), contents: v.string() });

/** Matches each opened slip with the commitment published before it, and throws `FileRefused` if one differs. */
export class SlipAudit {
  #verified = 0;
  readonly #unopened = new Set<string>();
  readonly #opened = new Set<string>();

  get findings(): SlipFindings {
    return { verified: this.#verified, unopened: this.#unopened.size };
  }

  check(events: PlacedEvent[]): void {
    for (const { audience, data, path } of events) {
      // Only what the whole table saw binds anyone.
      if (audience) continue;
      walk(data, path, (value, place) => {
        if (isOpening(value)) this.#open(value, [...place], data, path);
      });
      if ('commitment' in data && typeof data.commitment === 'string') this.#unopened.add(data.commitment);
    }
  }

  #open(opening: object, path: Path, event: object, eventPath: Path): void {
    const { commitment, salt, contents } = parseAt(path, openingShape, opening);
    if (digest(`${salt}:${contents}`) !== commitment) {
      refuseFile([...path, 'contents'], 'and the salt do not give the commitment, so the slip was changed');
    }
    // A standing order is opened each time that it is played.
    if (!this.#unopened.delete(commitment) && !this.#opened.has(commitment)) {
      refuseFile([...path, 'commitment'], 'was not published before the reveal');
    }
    this.#opened.add(commitment);
    const sealed = Object.entries(parseContents(contents, path));
    checkAgreement(sealed, opening, path);
    // The event says which fight and round it was, unless the slip left that open.
    const stated = sealed.filter(([key, value]) => value !== null && !(key in opening));
    checkAgreement(stated, event, eventPath);
    this.#verified++;
  }
}

/** A choice that was never sealed, such as a default, has all three fields null. */
const isOpening = (value: unknown): value is object =>
  isObject(value) &&
  // The proof of a secret roll has a salt too.
  !('seedHash' in value) &&
  ('salt' in value || ('commitment' in value && 'contents' in value)) &&
  (value.commitment ?? value.salt ?? value.contents ?? null) !== null;

function checkAgreement(sealed: [string, unknown][], told: object, path: Path): void {
  const fields = new Map<string, unknown>(Object.entries(told));
  for (const [key, value] of sealed) {
    if (fields.has(key) && canonical(fields.get(key)) !== canonical(value)) {
      refuseFile([...path, key], `is ${canonical(fields.get(key))}, but the slip says ${canonical(value)}`);
    }
  }
}

function parseContents(contents: string, path: Path): object {
  try {
    return v.parse(v.looseObject({}), JSON.parse(contents));
  } catch {
    return refuseFile([...path, 'contents'], 'must be a JSON object, as text');
  }
}

/** JSON text that does not depend on the order of keys. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    isObject(inner) && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
