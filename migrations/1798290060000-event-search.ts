import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The rows that are already there are filled in by `upgradeRows`, since SQL cannot fold text as a search does. */
export class EventSearch1798290060000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE event_index ADD words text, ADD actor_id text;
      CREATE INDEX event_index_by_actor ON event_index (campaign_id, actor_id, audience, revision, position)
        WHERE actor_id IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM event_index WHERE audience LIKE 'aside:%';
      ALTER TABLE event_index DROP words, DROP actor_id;
    `);
  }
}
