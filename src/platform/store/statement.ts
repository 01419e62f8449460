import { createHash } from 'node:crypto';
import { type CustomTypesConfig, type PoolClient, type QueryResultRow, types } from 'pg';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import { keepsSessions, POOLER_ADVICE, showsSharedSession } from '../database/pooler';
import type { Select } from './select';

// Planning these statements costs more than running them, so each connection prepares a text once.
// A request can vary the text by what it asks for, so the number and size of prepared ones are bounded.
const PREPARED = { most: 200, longest: 5_000 };
const names = new Map<string, string>();

/** A name comes from the text, so that no two replicas mean different statements by it, should they share a session. */
function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < PREPARED.most && text.length <= PREPARED.longest)
    names.set(text, createHash('sha256').update(text).digest('base64url').slice(0, 16));
  return names.get(text);
}

/** Is told the size of each value as its row arrives. If it throws, the rest is dropped and the read fails. */
export type Meter = (bytes: number) => void;

const metered = (meter: Meter): CustomTypesConfig => ({
  getTypeParser(type) {
    const parse = types.getTypeParser(type) as (text: string) => unknown;
    return (text: string) => {
      meter(text.length);
      return parse(text);
    };
  },
});

/** Numbers a statement's parameters as it is put together, so that no value is ever spliced into SQL. */
export class Statement {
  readonly #values: unknown[] = [];

  readonly bind = (value: unknown): string => `$${this.#values.push(value)}`;

  /** `pg` would send a top-level array as a PostgreSQL array. */
  readonly bindJson = (value: unknown): string =>
    `${this.bind(value === null ? null : JSON.stringify(value))}::json`;

  /** The SQL of a query builder's SELECT as a part of this statement, with these values for its parameters. */
  readonly embed = ({ pieces, parameters }: Select, values: ObjectLiteral = {}): string => {
    const valueOf = (name: string): unknown => (name in values ? values[name] : parameters[name]);
    const placeholder = (name: string) =>
      name.startsWith('...')
        ? (valueOf(name.slice(3)) as unknown[]).map(this.bind).join(', ')
        : this.bind(valueOf(name));
    return pieces.map((piece, index) => (index % 2 === 0 ? piece : placeholder(piece))).join('');
  };

  /** Goes to the query runner's own connection, since TypeORM cannot name a statement. */
  async run<Row>({ queryRunner, dataSource }: EntityManager, text: string, meter?: Meter): Promise<Row[]> {
    const values = this.#values;
    const runner = queryRunner ?? dataSource.createQueryRunner();
    try {
      const client = (await runner.connect()) as PoolClient;
      dataSource.logger.logQuery(text, values);
      const name = keepsSessions(dataSource) ? nameOf(text) : undefined;
      const query = { name, text, values, types: meter && metered(meter) };
      return (await client.query<Row & QueryResultRow>(query)).rows;
    } catch (error) {
      throw showsSharedSession(error) ? new Error(POOLER_ADVICE, { cause: error }) : error;
    } finally {
      if (!queryRunner) await runner.release();
    }
  }
}
