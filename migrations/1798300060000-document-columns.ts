import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Copies into columns the fields that documents are filtered and joined by. */
export class DocumentColumns1798300060000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE document
        ADD COLUMN name text, ADD COLUMN owner_id text, ADD COLUMN character_id text,
        ADD COLUMN round integer, ADD COLUMN ending text, ADD COLUMN phase integer, ADD COLUMN stage text;

      UPDATE document SET name = data ->> 'name', owner_id = data ->> 'ownerId'
      WHERE kind IN ('seat', 'century.character', 'fate.character');
      UPDATE document SET name = data ->> 'name', round = (data ->> 'round')::integer, ending = data ->> 'ending'
      WHERE kind = 'century.encounter';
      UPDATE document SET phase = (data ->> 'phase')::integer, stage = data ->> 'stage' WHERE kind = 'fate.generation';
      UPDATE document SET character_id = data ->> 'characterId' WHERE kind = 'fate.chapter';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE document
        DROP COLUMN name, DROP COLUMN owner_id, DROP COLUMN character_id,
        DROP COLUMN round, DROP COLUMN ending, DROP COLUMN phase, DROP COLUMN stage
    `);
  }
}
