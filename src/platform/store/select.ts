import type { DataSource, EntityTarget, ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/** A query builder's SELECT, ready for `Statement.embed`. */
export interface Select {
  /** Its SQL, cut at the parameters: each odd piece is a name, such as `id` or `...ids`. */
  pieces: string[];
  /** Those that the builder set. The rest are given each time it is embedded. */
  parameters: ObjectLiteral;
}

/** Starts a query on an entity. Its rows have these properties, under their own names. */
export function selectFrom<Row extends ObjectLiteral>(
  source: DataSource,
  entity: EntityTarget<Row>,
  alias: string,
  properties: readonly (keyof Row & string)[],
): SelectQueryBuilder<Row> {
  const builder = source.createQueryBuilder(entity, alias).select([]);
  for (const property of properties) builder.addSelect(`${alias}.${property}`, property);
  return builder;
}

/** A query builder's `:name` or `:...list`, but not a `::cast`. */
const NAMED_PARAMETER = /(?<!:):((?:\.\.\.)?\w+)/;

export const built = <Row extends ObjectLiteral>(builder: SelectQueryBuilder<Row>): Select => ({
  pieces: builder.getQuery().split(NAMED_PARAMETER),
  parameters: builder.getParameters(),
});

/** For a query that every request makes, since building it costs more than running it. Each variant is built once. */
export function builtOnce<Row extends ObjectLiteral, Variant = void>(
  build: (source: DataSource, variant: Variant) => SelectQueryBuilder<Row>,
): (source: DataSource, variant: Variant) => Select {
  const bySource = new WeakMap<DataSource, Map<string, Select>>();
  return (source, variant) => {
    let variants = bySource.get(source);
    if (!variants) bySource.set(source, (variants = new Map<string, Select>()));
    const key = JSON.stringify([variant]);
    let select = variants.get(key);
    if (!select) variants.set(key, (select = built(build(source, variant))));
    return select;
  };
}

/** The one row of a SELECT, or null, as a column of another. */
export const asJson = (sql: string): string => `(SELECT to_json(one) FROM (${sql}) one LIMIT 1)`;

/** All the rows of a SELECT as a column of another. */
export const asJsonList = (sql: string): string => `(SELECT coalesce(json_agg(one), '[]') FROM (${sql}) one)`;
