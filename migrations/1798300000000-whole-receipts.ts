import type { MigrationInterface, QueryRunner } from 'typeorm';

type Patch =
  | { value: unknown }
  /** Patches some fields of an object, or items of a list. Null removes a field. */
  | { fields: Record<string, Patch | null> }
  | { at: number; remove: number; insert: unknown[] };

function applyPatch(from: unknown, patch: Patch): unknown {
  if ('value' in patch) return patch.value;
  if ('at' in patch) return (from as unknown[]).toSpliced(patch.at, patch.remove, ...patch.insert);
  const fields = new Map<string, unknown>(Object.entries(from as object));
  for (const [key, change] of Object.entries(patch.fields)) {
    if (change) fields.set(key, applyPatch(fields.get(key), change));
    else fields.delete(key);
  }
  return Array.isArray(from) ? [...fields.values()] : Object.fromEntries(fields);
}

interface Patched {
  key: [campaignId: string, seatId: string, key: string];
  patch: Patch;
  base: unknown;
}

/** A large receipt could be kept as a patch to another. Each is now kept whole, and says which format it is in. */
export class WholeReceipts1798300000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DECLARE patched CURSOR FOR
      SELECT ARRAY[r.campaign_id::text, r.seat_id, r.key] AS key, r.payload AS patch, b.payload AS base
      FROM receipt r JOIN receipt b ON (b.campaign_id, b.seat_id, b.key) = (r.campaign_id, r.seat_id, r.base_key)`);
    const next = () => runner.query('FETCH 100 FROM patched') as Promise<Patched[]>;
    for (let rows = await next(); rows.length > 0; rows = await next()) {
      for (const { key, patch, base } of rows) {
        await runner.query(
          'UPDATE receipt SET payload = $4, base_key = NULL WHERE campaign_id = $1 AND seat_id = $2 AND key = $3',
          [...key, JSON.stringify(applyPatch(base, patch))],
        );
      }
    }
    await runner.query(`
      CLOSE patched;
      -- A patch that is left had expired, along with its base.
      DELETE FROM receipt WHERE base_key IS NOT NULL;
      ALTER TABLE receipt DROP COLUMN base_for, DROP COLUMN base_key, ADD COLUMN format smallint NOT NULL DEFAULT 1;
      CREATE INDEX receipt_by_format ON receipt (format);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE receipt DROP COLUMN format, ADD COLUMN base_for text, ADD COLUMN base_key text;
      CREATE INDEX receipt_bases ON receipt (campaign_id, seat_id, base_for, created_at) WHERE base_for IS NOT NULL;
    `);
  }
}
