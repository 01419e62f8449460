import * as v from 'valibot';

export type Path = readonly (string | number)[];

/** Why a save or an export cannot be used. */
export class FileRefused extends Error {
  override name = 'FileRefused';
  /** From the top of the file to the value at fault: `['journal', '12', 'events', '0']`. */
  readonly path: string[];

  /** `fault` continues a sentence that starts with the path. */
  constructor(
    path: Path,
    readonly fault: string,
  ) {
    super(`${path.length > 0 ? path.join('.') : 'The file'} ${fault}.`);
    this.path = path.map(String);
  }
}

export function refuseFile(path: Path, fault: string): never {
  throw new FileRefused(path, fault);
}

/** For the shapes of documents, which bring no messages of their own. */
function describeIssue({ expected, received, input }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'is required';
  return expected ? `must be ${expected}, not ${received.slice(0, 60)}` : 'is not a possible value';
}

export function parseAt<Value>(path: Path, shape: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const parsed = v.safeParse(shape, value, { abortEarly: true, message: describeIssue });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  return refuseFile([...path, ...(issue.path ?? []).map(({ key }) => String(key))], issue.message);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Visits a JSON value and all within it, parents first. The path is reused, so copy it to keep it. */
export function walk(value: unknown, from: Path, visit: (value: unknown, path: Path) => void): void {
  const path = [...from];
  const enter = (inner: unknown) => {
    visit(inner, path);
    if (!isObject(inner)) return;
    for (const key of Object.keys(inner)) {
      path.push(key);
      enter(inner[key]);
      path.pop();
    }
  };
  enter(value);
}
