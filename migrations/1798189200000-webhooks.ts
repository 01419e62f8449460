import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Webhooks1798189200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE webhook (
        campaign_id uuid NOT NULL,
        id text NOT NULL,
        created_revision integer NOT NULL,
        changed_revision integer NOT NULL,
        name text,
        format text NOT NULL,
        url text NOT NULL,
        relay jsonb,
        secret text,
        old_secret text,
        old_secret_until timestamptz,
        event_types text[],
        seat_id text,
        consent_revision integer,
        enabled boolean NOT NULL,
        disabled_reason text,
        sent_revision integer NOT NULL,
        sent_ids text[] NOT NULL,
        attempts integer NOT NULL,
        failures integer NOT NULL,
        not_before timestamptz,
        wake_revision integer,
        lease uuid,
        leased_until timestamptz,
        CONSTRAINT webhook_key PRIMARY KEY (campaign_id, id),
        CONSTRAINT webhook_campaign FOREIGN KEY (campaign_id) REFERENCES campaign (id) ON DELETE CASCADE
      );

      CREATE TABLE webhook_delivery (
        campaign_id uuid NOT NULL,
        id uuid NOT NULL,
        webhook_id text NOT NULL,
        position bigserial NOT NULL,
        event_id text NOT NULL,
        event_type text NOT NULL,
        revision integer NOT NULL,
        secret boolean NOT NULL,
        attempt integer NOT NULL,
        outcome text NOT NULL,
        http_status smallint,
        problem text,
        duration_ms integer NOT NULL,
        attempted_at timestamptz NOT NULL,
        CONSTRAINT webhook_delivery_key PRIMARY KEY (campaign_id, id),
        CONSTRAINT webhook_delivery_webhook FOREIGN KEY (campaign_id, webhook_id)
          REFERENCES webhook (campaign_id, id) ON DELETE CASCADE
      );
      CREATE INDEX webhook_delivery_in_order ON webhook_delivery (campaign_id, webhook_id, position);
      CREATE INDEX webhook_delivery_by_age ON webhook_delivery (attempted_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_delivery, webhook');
  }
}
