import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Discord1798700000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE discord_binding (
        campaign_id uuid NOT NULL,
        guild_id text NOT NULL,
        channel_id text,
        seat_id text NOT NULL,
        token_hash text NOT NULL,
        greeted boolean NOT NULL,
        sent_revision integer NOT NULL,
        whispered_revision integer NOT NULL,
        checked_revision integer NOT NULL,
        settled_revision integer NOT NULL,
        waiting jsonb,
        reminded jsonb NOT NULL,
        remind_at timestamptz,
        trouble text,
        CONSTRAINT discord_binding_key PRIMARY KEY (campaign_id),
        CONSTRAINT discord_binding_campaign FOREIGN KEY (campaign_id) REFERENCES campaign (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX discord_binding_by_channel ON discord_binding (channel_id);

      CREATE TABLE discord_card (
        campaign_id uuid NOT NULL,
        revision integer NOT NULL,
        message_id text NOT NULL,
        channel_id text NOT NULL,
        event_id text NOT NULL,
        seat_id text,
        topic text,
        digest text NOT NULL,
        stale boolean NOT NULL,
        CONSTRAINT discord_card_key PRIMARY KEY (campaign_id, revision, message_id),
        CONSTRAINT discord_card_binding FOREIGN KEY (campaign_id)
          REFERENCES discord_binding (campaign_id) ON DELETE CASCADE
      );
      CREATE INDEX discord_card_by_topic ON discord_card (campaign_id, topic) WHERE topic IS NOT NULL;
      CREATE INDEX discord_card_stale ON discord_card (campaign_id) WHERE stale;

      CREATE TABLE discord_member (
        campaign_id uuid NOT NULL,
        user_id text NOT NULL,
        reach text NOT NULL DEFAULT 'MENTION',
        dm_closed boolean NOT NULL DEFAULT false,
        read_revision integer NOT NULL DEFAULT 0,
        unused_seat_id text,
        CONSTRAINT discord_member_key PRIMARY KEY (campaign_id, user_id),
        CONSTRAINT discord_member_binding FOREIGN KEY (campaign_id)
          REFERENCES discord_binding (campaign_id) ON DELETE CASCADE
      );

      CREATE TABLE discord_draft (
        campaign_id uuid NOT NULL,
        id text NOT NULL,
        seat_id text NOT NULL,
        contents jsonb NOT NULL,
        touched_at timestamptz NOT NULL,
        CONSTRAINT discord_draft_key PRIMARY KEY (campaign_id, id),
        CONSTRAINT discord_draft_binding FOREIGN KEY (campaign_id)
          REFERENCES discord_binding (campaign_id) ON DELETE CASCADE
      );

      CREATE TABLE discord_lease (
        name text NOT NULL,
        holder uuid NOT NULL,
        held_until timestamptz NOT NULL,
        CONSTRAINT discord_lease_key PRIMARY KEY (name)
      );

      ALTER TABLE discord_binding ENABLE ROW LEVEL SECURITY;
      ALTER TABLE discord_card ENABLE ROW LEVEL SECURITY;
      ALTER TABLE discord_member ENABLE ROW LEVEL SECURITY;
      ALTER TABLE discord_draft ENABLE ROW LEVEL SECURITY;
      ALTER TABLE discord_lease ENABLE ROW LEVEL SECURITY;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE discord_lease, discord_draft, discord_member, discord_card, discord_binding',
    );
  }
}
