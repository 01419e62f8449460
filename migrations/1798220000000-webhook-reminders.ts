import type { MigrationInterface, QueryRunner } from 'typeorm';

export class WebhookReminders1798220000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE webhook
        ADD excluded_event_types text[] NOT NULL DEFAULT '{}',
        ADD story_only boolean NOT NULL DEFAULT false,
        ADD reminders jsonb,
        ADD reminded jsonb NOT NULL DEFAULT '{}',
        ADD reminders_sent integer NOT NULL DEFAULT 0,
        ADD remind_at timestamptz,
        ADD warning text,
        ADD failing_since timestamptz;

      -- A seat that only watches was taken to have agreed. Its role can change, so it must be asked like any other.
      UPDATE webhook w SET consent_revision = NULL FROM document seat
      WHERE seat.campaign_id = w.campaign_id AND seat.id = w.seat_id
        AND seat.data ->> 'role' IN ('SPECTATOR', 'INTEGRATION');
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE webhook DROP excluded_event_types, DROP story_only, DROP reminders, DROP reminded,
        DROP reminders_sent, DROP remind_at, DROP warning, DROP failing_since
    `);
  }
}
