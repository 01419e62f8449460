import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { MigrationInterface, QueryRunner } from 'typeorm';

const [TYPE, TYPE_LIST, CLOCK, KNOCKOUT] = [
  'century.type',
  'century.types',
  'century.clock',
  'century.knockout',
];

interface Entry {
  type: { key: string };
}

interface Stored {
  id: string;
  kind: string;
  format: number;
  data: { entries?: Entry[]; knockedOutIds?: string[]; [field: string]: unknown };
}

interface Image {
  id: string;
  kind: string;
  before?: Stored | null;
  replaced?: true;
  parts?: { field: string; key?: string; value?: unknown }[];
}

interface Commit {
  revision: number;
  command: string;
  images: { documents: Image[] };
}

function typeDocument(entry: Entry): Stored {
  const id = `${TYPE}:${createHash('sha256').update(entry.type.key).digest('hex')}`;
  return { id, kind: TYPE, format: 1, data: { id, key: entry.type.key, entry } };
}

function knockoutDocument(characterId: string): Stored {
  const id = `${characterId}:knockout`;
  return { id, kind: KNOCKOUT, format: 1, data: { id, characterId } };
}

const listedIn = (holder?: Stored | null): Stored[] => [
  ...(holder?.data.entries ?? []).map(typeDocument),
  ...(holder?.data.knockedOutIds ?? []).map(knockoutDocument),
];

const withId = <One extends { id: string }>(all: One[], id: string) => all.find((one) => one.id === id);

/** Rewinds a list past the command that this image is of, and returns the images of the entries that it changed. */
function rewind(lists: Map<string, Stored[]>, { kind, before: holder, parts }: Image): Image[] {
  const after = lists.get(kind) ?? [];
  const woken = parts?.flatMap(({ field, key }) =>
    field === 'knockedOutIds' && key ? [knockoutDocument(key)] : [],
  );
  const before = woken ? [...after, ...woken] : listedIn(holder);
  lists.set(kind, before);
  return [
    ...after.filter(({ id }) => !withId(before, id)).map(({ id, kind }) => ({ id, kind, before: null })),
    ...before.flatMap((former): Image[] => {
      const later = withId(after, former.id);
      if (isDeepStrictEqual(former, later)) return [];
      return [{ id: former.id, kind: former.kind, before: former, ...(later && { replaced: true }) }];
    }),
  ];
}

function recast(lists: Map<string, Stored[]>, { command, images }: Commit): Image[] {
  const listed = [...lists.values()].flat();
  return images.documents.flatMap((image): Image[] => {
    const { id, kind, parts } = image;
    if (kind === TYPE_LIST || kind === CLOCK) {
      const added = rewind(lists, image).filter((one) => !withId(images.documents, one.id));
      return kind === CLOCK ? [image, ...added] : added;
    }
    // Format 2 overrode a listed entry with a document, and marked a removed type by one with a null `entry`.
    const part = parts?.find(({ field, key }) => kind === TYPE && field === 'entry' && key === undefined);
    if (part) return [{ id, kind, before: part.value ? typeDocument(part.value as Entry) : null }];
    const before = withId(listed, id);
    if (parts || image.before || !before) return [image];
    return kind === KNOCKOUT
      ? []
      : [{ id, kind, before, ...(command !== 'centuryTypeRemove' && { replaced: true }) }];
  });
}

async function splitLists(runner: QueryRunner, campaignId: string): Promise<void> {
  const holders = (await runner.query(
    'SELECT kind, position, data FROM document WHERE campaign_id = $1 AND kind IN ($2, $3)',
    [campaignId, TYPE_LIST, CLOCK],
  )) as (Stored & { position: string })[];
  for (const holder of holders) {
    for (const [index, { id, kind, data }] of listedIn(holder).entries()) {
      await runner.query(
        `INSERT INTO document (campaign_id, id, kind, position, active, format, data) VALUES ($1, $2, $3, $4, true, 1, $5)
         ON CONFLICT (campaign_id, id) DO UPDATE SET position = excluded.position`,
        [campaignId, id, kind, Number(holder.position) + index, JSON.stringify(data)],
      );
    }
  }

  const lists = new Map(holders.map((holder) => [holder.kind, listedIn(holder)]));
  const commits = (await runner.query(
    `SELECT revision, record ->> 'command' AS command, before_images AS images FROM journal
     WHERE campaign_id = $1 AND undone_at IS NULL AND before_images::text ~ '"century\\.(types?|clock|knockout)"'
     ORDER BY revision DESC`,
    [campaignId],
  )) as Commit[];
  for (const commit of commits) {
    const documents = recast(lists, commit);
    const paths = documents
      .filter((image) => !commit.images.documents.includes(image))
      .map(({ kind, id }) => `${kind}/${id}/`);
    await runner.query(
      'UPDATE journal SET before_images = $3, touched = touched || $4::text[] WHERE campaign_id = $1 AND revision = $2',
      [campaignId, commit.revision, JSON.stringify({ ...commit.images, documents }), paths],
    );
  }
}

/**
 * Format 1 kept a campaign's homebrew types in one list, and its knockouts in the clock. Each entry becomes a
 * document, and what undo would put back is recast to match. Barnstormers gain the Flying knack.
 */
export class CenturyLists1798500000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const campaigns = (await runner.query(
      'SELECT DISTINCT campaign_id AS id FROM document WHERE kind IN ($1, $2)',
      [TYPE_LIST, CLOCK],
    )) as { id: string }[];
    for (const { id } of campaigns) await splitLists(runner, id);
    await runner.query(`
      DELETE FROM document WHERE kind = '${TYPE_LIST}' OR (kind = '${TYPE}' AND data -> 'entry' = 'null');
      UPDATE document SET data = data - 'knockedOutIds' WHERE kind = '${CLOCK}';
      UPDATE document SET data = jsonb_set(
        jsonb_set(data, '{knacks}', ((data -> 'knacks') - 'FLYING') || '["FLYING"]'),
        '{type,knacks}', (data #> '{type,knacks}') || '["FLYING"]')
      WHERE kind = 'century.character' AND data #>> '{type,key}' = 'BARNSTORMER'
        AND NOT (data #> '{type,knacks}') @> '["FLYING"]';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`UPDATE document SET data = data || '{"knockedOutIds": []}' WHERE kind = '${CLOCK}'`);
  }
}
