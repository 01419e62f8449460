import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = [
  'campaign',
  'document',
  'journal',
  'ledger_entry',
  'migration',
  'milestone',
  'rate_limit',
  'receipt',
  'token',
  'webhook',
  'webhook_delivery',
];

/** Some hosts serve any table without it over their own API. With no policy, only the tables' owner sees a row. */
export class RowSecurity1798200000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`ALTER TABLE ${table} ENABLE ROW LEVEL SECURITY`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`ALTER TABLE ${table} DISABLE ROW LEVEL SECURITY`);
  }
}
