// A document changes part by part: a field, or one entry of a field that is a list or a record.

/** What one part held before a command. Without `value`, it was not there. */
export interface Part {
  field: string;
  /** Names the entry. Without it, the part is the whole field. */
  key?: string | undefined;
  /** Where the entry stood in its list. */
  index?: number | undefined;
  value?: unknown;
}

type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The order of keys does not count, since the database does not keep it. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => same(entry, b[index]));
  }
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

const NAMING_FIELDS = ['id', 'characterId', 'towardId', 'key', 'name'];

function keyOf(entry: unknown): string | undefined {
  if (!isRecord(entry)) return typeof entry === 'string' ? entry : undefined;
  const own = NAMING_FIELDS.map((field) => entry[field]).find((value) => typeof value === 'string');
  // An entry that wraps one record goes by that record's name.
  const [wrapped, another] = own === undefined ? Object.values(entry).filter(isRecord) : [];
  return own ?? (wrapped && !another ? keyOf(wrapped) : undefined);
}

/** The entries of a record, or of a list in which each has a name of its own. */
function entriesOf(value: unknown): Map<string, unknown> | undefined {
  if (isRecord(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value)) return undefined;
  const entries = new Map<string, unknown>();
  for (const entry of value) {
    const key = keyOf(entry);
    if (key === undefined || entries.has(key)) return undefined;
    entries.set(key, entry);
  }
  return entries;
}

function changedEntries(field: string, before: unknown, after: unknown): Part[] | undefined {
  const [had, has] = [entriesOf(before), entriesOf(after)];
  const isList = Array.isArray(before);
  if (!had || !has || isList !== Array.isArray(after)) return undefined;
  const order = [...had.keys()];
  const stayed = [...has.keys()].filter((key) => had.has(key));
  if (
    isList &&
    !same(
      stayed,
      order.filter((key) => has.has(key)),
    )
  )
    return undefined;
  return [...new Set([...order, ...has.keys()])]
    .filter((key) => !same(had.get(key), has.get(key)))
    .map((key) => ({
      field,
      key,
      ...(had.has(key) && { value: had.get(key), ...(isList && { index: order.indexOf(key) }) }),
    }));
}

/** The parts that differ, each as it was before. */
export function changedParts(before: object, after: object): Part[] {
  const [had, has] = [before as Fields, after as Fields];
  return Object.keys({ ...had, ...has })
    .filter((field) => !same(had[field], has[field]))
    .flatMap((field) => changedEntries(field, had[field], has[field]) ?? { field, value: had[field] });
}

export function valueAt(document: object, { field, key }: Part): unknown {
  const whole = (document as Fields)[field];
  return key === undefined ? whole : entriesOf(whole)?.get(key);
}

function withEntries(whole: unknown, parts: Part[]): unknown {
  if (isRecord(whole)) {
    const restored = [...Object.entries(whole), ...parts.map(({ key, value }) => [key, value] as const)];
    return Object.fromEntries([...new Map(restored)].filter(([, value]) => value !== undefined));
  }
  if (!Array.isArray(whole)) return whole;
  const byKey = new Map(parts.map((part) => [part.key, part]));
  const present = new Set(whole.map(keyOf));
  const list: unknown[] = whole
    .map((entry: unknown) => (byKey.has(keyOf(entry)) ? byKey.get(keyOf(entry))?.value : entry))
    .filter((entry) => entry !== undefined);
  for (const { key, index, value } of parts) {
    if (index !== undefined && !present.has(key)) list.splice(index, 0, value);
  }
  return list;
}

/** The document with these parts put back, and all else as it stands. */
export function withParts(document: object, parts: Part[]): object {
  const restored = new Map<string, unknown>(Object.entries(document));
  for (const field of new Set(parts.map((part) => part.field))) {
    const ofField = parts.filter((part) => part.field === field);
    const whole = ofField.find(({ key }) => key === undefined);
    restored.set(field, whole ? whole.value : withEntries(restored.get(field), ofField));
  }
  return Object.fromEntries(restored);
}
