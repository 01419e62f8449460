import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The characters that the event `event` names: every object in its data that is shaped like a CharacterRef. */
const CHARACTER_IDS = `
  SELECT DISTINCT node ->> 'id' AS id FROM jsonb_path_query(event -> 'data', 'strict $.**') node
  WHERE jsonb_typeof(node) = 'object' AND node ?& ARRAY['id', 'name', 'externalId'] AND NOT node ? 'role'
    AND node ->> 'id' ~ '^[A-Za-z0-9_.:-]{1,200}$'`;

export class EventIndex1798210000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE event_index (
        campaign_id uuid NOT NULL,
        audience text NOT NULL,
        character_id text NOT NULL,
        revision integer NOT NULL,
        position integer NOT NULL,
        event_id text NOT NULL,
        type text NOT NULL,
        phase smallint
      );

      INSERT INTO event_index
      SELECT campaign_id, audience, named.id, revision, place - 1, event ->> 'id', event ->> 'type',
        CASE WHEN (event -> 'data' -> 'phase')::text ~ '^[0-9]{1,4}$' THEN (event -> 'data' ->> 'phase')::smallint END
      FROM journal,
        jsonb_array_elements((record -> 'events')::jsonb) WITH ORDINALITY AS events (event, place),
        LATERAL (
          SELECT 'table' AS audience WHERE event -> 'audience' = 'null'
          UNION SELECT 'gm' WHERE event -> 'audience' -> 'gm' = 'true'
          UNION SELECT 'seat:' || seat FROM jsonb_array_elements_text(event -> 'audience' -> 'seatIds') seat
            WHERE seat ~ '^[A-Za-z0-9_.:-]{1,200}$'
        ) audiences,
        LATERAL (SELECT '' AS id UNION ${CHARACTER_IDS}) named;

      ALTER TABLE event_index
        ADD CONSTRAINT event_index_key PRIMARY KEY (campaign_id, audience, character_id, revision, position),
        ADD CONSTRAINT event_index_campaign FOREIGN KEY (campaign_id) REFERENCES campaign (id) ON DELETE CASCADE,
        ENABLE ROW LEVEL SECURITY;

      ALTER TABLE journal ADD COLUMN touched text[] NOT NULL DEFAULT '{}';

      UPDATE journal SET touched = ARRAY(
        SELECT (image ->> 'kind') || '/' || (image ->> 'id') || '/'
        FROM json_array_elements(before_images -> 'documents') image
        UNION
        SELECT '@' || named.id || '/' || (image ->> 'kind') || '/'
        FROM json_array_elements(before_images -> 'documents') image,
          jsonb_array_elements((record -> 'events')::jsonb) event,
          LATERAL (${CHARACTER_IDS}) named
      )
      WHERE undone_at IS NULL AND json_array_length(before_images -> 'documents') > 0;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE journal DROP COLUMN touched; DROP TABLE event_index');
  }
}
