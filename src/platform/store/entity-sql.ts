import type { DataSource, EntityMetadata, EntityTarget, ObjectLiteral } from 'typeorm';
import type { Statement } from './statement';

type Property<Row> = keyof Row & string;

/** Writes the parts of a statement from an entity's metadata, so that no table or column is spelt a second time. */
export class EntitySql<Row extends ObjectLiteral> {
  readonly name: string;
  readonly #metadata: EntityMetadata;

  constructor(
    private readonly statement: Statement,
    source: DataSource,
    entity: EntityTarget<Row>,
    /** No row is written unless this holds. */
    private readonly condition = 'true',
  ) {
    this.#metadata = source.getMetadata(entity);
    this.name = this.#metadata.tableName;
  }

  column(property: Property<Row>): string {
    return this.#describe(property).name;
  }

  /** `column = value` for each property, for a SET. */
  equal(values: Partial<Row>): string[] {
    return Object.entries(values).map(
      ([property, value]) => `${this.column(property)} = ${this.#bind(property, value)}`,
    );
  }

  /** For a WHERE. */
  matching(values: Partial<Row>): string {
    return [...this.equal(values), this.condition].join(' AND ');
  }

  /** The size of a row's JSON in these columns. */
  bytes(...properties: Property<Row>[]): string {
    return `octet_length(concat(${properties.map((property) => this.column(property)).join(', ')}))`;
  }

  insert(row: Partial<Row>): string {
    const properties = Object.keys(row);
    const values = properties.map((property) => this.#bind(property, row[property]));
    return `${this.#into(properties)} SELECT ${values.join(', ')} WHERE ${this.condition}`;
  }

  /** Inserts rows that all have the same properties. The text is the same however many there are. */
  insertMany(rows: Partial<Record<Property<Row>, unknown>>[]): string {
    const properties = Object.keys(rows[0] ?? {});
    const fields = properties.map((property) => `"${property}" ${this.#describe(property).type}`);
    return `${this.#into(properties)} SELECT * FROM json_to_recordset(${this.statement.bindJson(rows)})
      AS given (${fields.join(', ')}) WHERE ${this.condition}`;
  }

  /** Follows an insert: a row that is there already takes the new one's values, but for these. */
  orUpdateAllBut(kept: Property<Row>[]): string {
    const key = this.#metadata.primaryColumns.map(({ databaseName }) => databaseName);
    const columns = this.#metadata.columns
      .filter(({ isPrimary, propertyName }) => !isPrimary && !kept.includes(propertyName))
      .map(({ databaseName }) => databaseName);
    return `ON CONFLICT (${key.join(', ')}) DO UPDATE SET ${columns.map((name) => `${name} = excluded.${name}`).join(', ')}`;
  }

  #into(properties: string[]): string {
    return `INSERT INTO ${this.name} (${properties.map((property) => this.column(property)).join(', ')})`;
  }

  #bind(property: string, value: unknown): string {
    const { type } = this.#describe(property);
    const sent = type.startsWith('json') && value !== null ? JSON.stringify(value) : value;
    return `${this.statement.bind(sent)}::${type}`;
  }

  #describe(property: string): { name: string; type: string } {
    const column = this.#metadata.findColumnWithPropertyName(property);
    if (!column) throw new Error(`${this.#metadata.name} has no column for ${property}.`);
    return { name: column.databaseName, type: `${column.type as string}${column.isArray ? '[]' : ''}` };
  }
}
