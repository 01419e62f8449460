import type { MigrationInterface, QueryRunner } from 'typeorm';

const ownedByCampaign = (table: string) =>
  `CONSTRAINT ${table}_campaign FOREIGN KEY (campaign_id) REFERENCES campaign (id) ON DELETE CASCADE`;

export class Campaigns1798185600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE campaign (
        id uuid CONSTRAINT campaign_key PRIMARY KEY,
        external_id text,
        created_at timestamptz NOT NULL,
        revision integer NOT NULL,
        format smallint NOT NULL DEFAULT 1,
        head jsonb NOT NULL
      );
      CREATE INDEX campaign_by_external_id ON campaign (external_id) WHERE external_id IS NOT NULL;

      CREATE TABLE document (
        campaign_id uuid NOT NULL,
        id text NOT NULL,
        kind text NOT NULL,
        position bigint NOT NULL,
        active boolean NOT NULL,
        external_id text,
        due_at timestamptz,
        format smallint NOT NULL,
        data jsonb NOT NULL,
        CONSTRAINT document_key PRIMARY KEY (campaign_id, id),
        ${ownedByCampaign('document')}
      );
      CREATE INDEX document_by_kind ON document (campaign_id, kind, active, position);
      CREATE INDEX document_by_external_id ON document (campaign_id, external_id) WHERE external_id IS NOT NULL;
      CREATE INDEX document_by_deadline ON document (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE journal (
        campaign_id uuid NOT NULL,
        revision integer NOT NULL,
        event_types text[] NOT NULL,
        format smallint NOT NULL DEFAULT 1,
        record json NOT NULL,
        before_images json,
        undone_at integer,
        CONSTRAINT journal_key PRIMARY KEY (campaign_id, revision),
        ${ownedByCampaign('journal')}
      );
      CREATE INDEX journal_undoable ON journal (campaign_id, revision)
        WHERE before_images IS NOT NULL AND undone_at IS NULL;

      CREATE TABLE ledger_entry (
        campaign_id uuid NOT NULL,
        character_id text NOT NULL,
        revision integer NOT NULL,
        position integer NOT NULL,
        account text NOT NULL,
        change integer NOT NULL,
        balance integer NOT NULL,
        reason text NOT NULL,
        CONSTRAINT ledger_entry_key PRIMARY KEY (campaign_id, character_id, revision, position),
        ${ownedByCampaign('ledger_entry')}
      );

      CREATE TABLE receipt (
        campaign_id uuid NOT NULL,
        seat_id text NOT NULL,
        key text NOT NULL,
        fingerprint text NOT NULL,
        payload json NOT NULL,
        created_at timestamptz NOT NULL,
        CONSTRAINT receipt_key PRIMARY KEY (campaign_id, seat_id, key),
        ${ownedByCampaign('receipt')}
      );
      CREATE INDEX receipt_by_age ON receipt (created_at);

      CREATE TABLE token (
        campaign_id uuid NOT NULL,
        hash text NOT NULL,
        seat_id text NOT NULL,
        CONSTRAINT token_key PRIMARY KEY (campaign_id, hash),
        ${ownedByCampaign('token')}
      );

      CREATE TABLE rate_limit (
        key varchar(255) CONSTRAINT rate_limit_key PRIMARY KEY,
        points integer NOT NULL DEFAULT 0,
        expire bigint
      );

      CREATE TABLE milestone (name text CONSTRAINT milestone_key PRIMARY KEY);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE milestone, rate_limit, token, receipt, ledger_entry, journal, document, campaign',
    );
  }
}
