import { enforce } from '../config/limits';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Measures JSON before it is parsed: as objects, a few megabytes of brackets would fill the heap. */
export function enforceJsonLimits(
  json: Uint8Array,
  count: 'jsonValues' | 'importValues' = 'jsonValues',
): void {
  const { length } = json;
  let [depth, values] = [0, 0];
  for (let at = 0; at < length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (at++; at < length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === COMMA) {
      enforce(count, ++values);
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      enforce('jsonDepth', ++depth);
      enforce(count, ++values);
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth--;
    }
  }
}
