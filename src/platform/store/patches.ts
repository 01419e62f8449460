// The difference between two JSON values. It lets a small change to a large value be stored at its own size.

export type Patch =
  | { value: unknown }
  /** Patches some fields of an object, or items of a list. Null removes a field. */
  | { fields: Record<string, Patch | null> }
  /** Takes `remove` items out of a list at `at`, and puts `insert` there. */
  | { at: number; remove: number; insert: unknown[] };

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const fieldOf = (fields: object, key: string): unknown =>
  Object.hasOwn(fields, key) ? (fields as Fields)[key] : undefined;

/** What turns `from` into `to`. Undefined if they are the same. */
export function diff(from: unknown, to: unknown): Patch | undefined {
  if (from === to) return undefined;
  if (Array.isArray(from) && Array.isArray(to))
    return from.length === to.length ? diffFields(from, to) : diffItems(from, to);
  return isObject(from) && isObject(to) ? diffFields(from, to) : { value: to };
}

function diffFields(from: object, to: object): Patch | undefined {
  const changed = [...new Set([...Object.keys(to), ...Object.keys(from)])].flatMap((key) => {
    const [old, wanted] = [fieldOf(from, key), fieldOf(to, key)];
    const patch = wanted === undefined && old !== undefined ? null : diff(old, wanted);
    return patch === undefined ? [] : [[key, patch] as const];
  });
  return changed.length > 0 ? { fields: Object.fromEntries(changed) } : undefined;
}

function diffItems(from: unknown[], to: unknown[]): Patch {
  const shorter = Math.min(from.length, to.length);
  let [leading, trailing] = [0, 0];
  while (leading < shorter && !diff(from[leading], to[leading])) leading++;
  while (leading + trailing < shorter && !diff(from.at(-1 - trailing), to.at(-1 - trailing))) trailing++;
  return {
    at: leading,
    remove: from.length - leading - trailing,
    insert: to.slice(leading, to.length - trailing),
  };
}

/** Leaves `from` as it is. */
export function applyPatch(from: unknown, patch: Patch): unknown {
  if ('value' in patch) return patch.value;
  if ('at' in patch) return (from as unknown[]).toSpliced(patch.at, patch.remove, ...patch.insert);
  const fields = new Map(Object.entries(from as Fields));
  for (const [key, change] of Object.entries(patch.fields)) {
    if (change) fields.set(key, applyPatch(fields.get(key), change));
    else fields.delete(key);
  }
  return Array.isArray(from) ? [...fields.values()] : Object.fromEntries(fields);
}
