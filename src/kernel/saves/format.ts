import * as v from 'valibot';
import { ROLES } from '../campaign/seats';
import { int, name, oneOf, record, time } from '../input/shapes';
import type { Receipt } from '../referee/receipts';
import { isObject, parseAt, refuseFile, walk } from './faults';
import { upgradeCommit, upgradeReceipt } from './later-fields';

export const FORMAT = 'rulekeeper.campaign';

/** Raised whenever an earlier release could not read a file. Each kind of document has a format of its own. */
export const FORMAT_VERSION = 3;

const MAX_DEPTH = 40;

const EXPORT_START = /^\{"format":"rulekeeper\.campaign"/;
const failedReply = v.object({ errors: v.tuple([v.object({ message: v.string() })]) });

const withEvents = v.object({ events: v.tuple([v.object({ revision: v.number() })]) });

const string = v.string('must be text');
const boolean = v.boolean('must be true or false');
const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'must be a list');
const object = v.custom<object>((value) => isObject(value) && !Array.isArray(value), 'must be an object');
const hash = v.pipe(string, v.regex(/^[0-9a-f]{64}$/, 'must be 64 hexadecimal digits'));

const role = oneOf(ROLES);
const seat = v.nullable(record({ id: string, name, role, externalId: v.nullable(name), revoked: boolean }));

const document = record({ id: string, kind: string, format: int(1), data: object });

const ledgerEntry = record({
  characterId: string,
  account: string,
  change: int(),
  balance: int(0),
  reason: string,
  revision: int(1),
  position: int(0),
});

const audience = v.nullable(record({ gm: boolean, seatIds: listOf(string) }));

const event = record({
  id: string,
  type: string,
  summary: string,
  lines: v.optional(listOf(string)),
  audience,
  data: object,
  rollOrder: v.optional(listOf(string)),
});

const commit = record({
  revision: int(1),
  /** Only in a save: two commands may differ in nothing but a secret. */
  command: v.optional(string),
  occurredAt: time,
  actor: seat,
  onBehalfOf: seat,
  via: seat,
  undoneAt: v.nullable(int(1)),
  caption: v.optional(record({ text: name, audience })),
  reason: v.optional(record({ text: string, audience })),
  events: listOf(event),
});

const wholeImage = record({
  id: string,
  kind: string,
  before: v.nullable(document),
  replaced: v.optional(v.literal(true)),
});

const partImage = record({
  id: string,
  kind: string,
  format: int(1),
  parts: listOf(
    record({
      field: string,
      key: v.optional(string),
      value: v.optional(v.unknown()),
      index: v.optional(int(0)),
    }),
  ),
});

const secrets = record({
  seed: string,
  charactersMade: int(0),
  beforeImages: listOf(
    record({
      revision: int(1),
      documents: listOf(v.lazy((image) => (isObject(image) && 'parts' in image ? partImage : wholeImage))),
      entries: listOf(ledgerEntry),
      mentions: v.optional(listOf(string)),
    }),
  ),
  receipts: listOf(record({ key: string, fingerprint: string, payload: object })),
});

const fileShape = record({
  format: v.literal(FORMAT),
  version: v.number(),
  /** Whose view it is. Null in a save, which holds everything. */
  exportedBy: v.nullable(record({ id: string, role })),
  campaign: record({
    id: string,
    name,
    game: string,
    externalId: v.nullable(name),
    revision: int(1),
    playersEnterDice: boolean,
    dice: record({ seedHash: hash, mix: string, counter: int(0) }),
  }),
  /** Kind by kind, oldest first. */
  documents: listOf(document),
  ledger: listOf(ledgerEntry),
  /** Revision `n` is at index `n - 1`, and is null if it holds nothing that the exporter may see. */
  journal: listOf(v.nullable(commit)),
  /** Only in a save. */
  secrets: v.optional(secrets),
});

/** An export or, with `secrets`, a save. */
export type CampaignFile = v.InferOutput<typeof fileShape>;
export type FiledCommit = v.InferOutput<typeof commit>;
export type FiledEvent = v.InferOutput<typeof event>;

/** Takes JSON text or what it parses to, and shares nothing with it. It needs no game, so it checks only the outer shape. */
export function readFile(given: string | object): CampaignFile {
  const raw = withinReply(parseJson(typeof given === 'string' ? given : JSON.stringify(given)));
  if (!isObject(raw) || raw.format !== FORMAT) {
    refuseFile([], `is not a Rulekeeper export or save, which has "format": "${FORMAT}"`);
  }
  const version = parseAt(['version'], int(1), raw.version);
  if (version > FORMAT_VERSION) {
    refuseFile(
      ['version'],
      `is ${version}, from a newer Rulekeeper; this one reads up to version ${FORMAT_VERSION}, so upgrade it`,
    );
  }
  checkStorable(raw);
  const file = parseAt([], fileShape, raw);
  return version < FORMAT_VERSION ? upgrade(file) : file;
}

/** So far, each format has only added fields and kinds. */
function upgrade({ secrets, ...file }: CampaignFile): CampaignFile {
  const receipts = secrets?.receipts.map(({ key, ...stored }) => {
    const revision = v.is(withEvents, stored.payload) ? stored.payload.events[0].revision : 0;
    return { key, ...upgradeReceipt(stored as Receipt, file.journal[revision - 1]?.command) };
  });
  return {
    ...file,
    version: FORMAT_VERSION,
    journal: file.journal.map((commit) => commit && upgradeCommit(commit)),
    ...(secrets && receipts && { secrets: { ...secrets, receipts } }),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return refuseFile([], `is not JSON: ${(error as Error).message}`);
  }
}

/** People save what their GraphQL client shows them: the whole reply, its `data`, or the field's text in quotes. */
function withinReply(saved: unknown): unknown {
  if (isObject(saved) && saved.format === FORMAT) return saved;
  const data = isObject(saved) ? (saved.data ?? saved) : { saved };
  const fields = Object.entries(isObject(data) ? data : {}).filter(
    (field): field is [string, string] => typeof field[1] === 'string' && EXPORT_START.test(field[1]),
  );
  if (new Set(fields.map(([, text]) => text)).size > 1) {
    refuseFile(
      [],
      `is a reply with several exports (${fields.map(([alias]) => alias).join(', ')}); keep one`,
    );
  }
  if (fields[0]) return parseJson(fields[0][1]);
  if (v.is(failedReply, saved)) {
    refuseFile(
      [],
      `is a reply that holds an error and no export: "${saved.errors[0].message.slice(0, 300)}"`,
    );
  }
  return saved;
}

/** No command accepts these, and PostgreSQL cannot hold them. */
const UNSTORABLE = /[\0\p{Cs}]/u;

function checkStorable(file: unknown): void {
  walk(file, [], (value, path) => {
    if (path.length > MAX_DEPTH) refuseFile(path, 'is nested too deeply');
    if (UNSTORABLE.test(String(path.at(-1))))
      refuseFile(path.slice(0, -1), 'has a key with a NUL or broken Unicode');
    if (typeof value === 'string' && UNSTORABLE.test(value))
      refuseFile(path, 'must not contain a NUL or broken Unicode');
  });
}
