import type { EntityManager, EntityMetadata } from 'typeorm';

export interface DatabaseTable {
  name: string;
  columns: { name: string; type: string; sequence: string | null }[];
  /** The primary key's columns, in its order. */
  key: string[];
}

/**
 * Our tables that the database has, each after those that it refers to. The entities say which are ours, since a
 * database may be shared. The columns come from the database, which may not have had the latest migrations.
 */
export async function findTables(manager: EntityManager): Promise<DatabaseTable[]> {
  const names = new Set<string>();
  const add = (entity: EntityMetadata) => {
    for (const { referencedEntityMetadata: parent } of entity.foreignKeys) if (parent !== entity) add(parent);
    names.add(entity.tableName);
  };
  manager.dataSource.entityMetadatas.forEach(add);
  return manager.query<DatabaseTable[]>(
    `SELECT ours.name, json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod),
         'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)) ORDER BY attnum) AS columns,
       (SELECT json_agg(a.attname ORDER BY array_position(conkey, a.attnum))
        FROM pg_constraint JOIN pg_attribute a ON a.attrelid = conrelid AND a.attnum = ANY (conkey)
        WHERE contype = 'p' AND conrelid = to_regclass(quote_ident(ours.name))) AS key
     FROM unnest($1::text[]) WITH ORDINALITY AS ours (name, place)
       JOIN pg_attribute ON attrelid = to_regclass(quote_ident(ours.name))
     WHERE attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY ours.name, place ORDER BY place`,
    [[...names]],
  );
}

/** For the rest of this transaction: it may take its time, and values keep one spelling whatever the server's settings. */
export async function prepareForCopying(manager: EntityManager): Promise<void> {
  await manager.query(
    `SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
     SET LOCAL datestyle = ISO; SET LOCAL timezone = UTC;
     -- A role that row-level security would show only some rows then fails, and does not copy those few.
     SET LOCAL row_security = off`,
  );
}
