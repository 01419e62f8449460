import type { MigrationInterface, QueryRunner } from 'typeorm';

export class WebhookCards1798400000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE webhook ADD checked_revision integer NOT NULL DEFAULT 0, ADD loss text;
      UPDATE webhook SET checked_revision = sent_revision;

      CREATE TABLE webhook_card (
        campaign_id uuid NOT NULL,
        webhook_id text NOT NULL,
        revision integer NOT NULL,
        id uuid NOT NULL,
        event_id text NOT NULL,
        event_type text NOT NULL,
        secret boolean NOT NULL,
        topic text,
        digest text NOT NULL,
        posted jsonb,
        posted_at timestamptz NOT NULL,
        owed text,
        CONSTRAINT webhook_card_key PRIMARY KEY (campaign_id, webhook_id, revision, id),
        CONSTRAINT webhook_card_webhook FOREIGN KEY (campaign_id, webhook_id)
          REFERENCES webhook (campaign_id, id) ON DELETE CASCADE
      );
      CREATE INDEX webhook_card_by_topic ON webhook_card (campaign_id, webhook_id, topic) WHERE topic IS NOT NULL;
      CREATE INDEX webhook_card_owed ON webhook_card (campaign_id, webhook_id, revision) WHERE owed IS NOT NULL;
      ALTER TABLE webhook_card ENABLE ROW LEVEL SECURITY;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_card; ALTER TABLE webhook DROP checked_revision, DROP loss');
  }
}
