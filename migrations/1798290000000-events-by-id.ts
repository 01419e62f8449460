import type { MigrationInterface, QueryRunner } from 'typeorm';

export class EventsById1798290000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE INDEX event_index_by_id ON event_index (campaign_id, event_id) WHERE character_id = ''`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX event_index_by_id');
  }
}
