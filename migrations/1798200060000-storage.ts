import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Counts what each campaign stores, and lets a receipt be kept as its difference from an earlier one. */
export class Storage1798200060000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE campaign ADD stored_bytes bigint NOT NULL DEFAULT 0;
      UPDATE campaign SET stored_bytes =
        (SELECT coalesce(sum(octet_length(data::text)), 0) FROM document WHERE campaign_id = campaign.id) +
        (SELECT coalesce(sum(octet_length(concat(record, before_images))), 0) FROM journal WHERE campaign_id = campaign.id);

      ALTER TABLE receipt ADD base_for text, ADD base_key text;
      CREATE INDEX receipt_bases ON receipt (campaign_id, seat_id, base_for, created_at) WHERE base_for IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM receipt WHERE base_key IS NOT NULL;
      ALTER TABLE receipt DROP base_for, DROP base_key;
      ALTER TABLE campaign DROP stored_bytes;
    `);
  }
}
