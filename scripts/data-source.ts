// The database for TypeORM's command line, which the `migration:*` scripts run.
import { DataSource } from 'typeorm';
import { app } from '../src/app';
import { readSettings } from '../src/platform/config/settings';
import { schemaOptions } from '../src/platform/database/database';

const { DATABASE_URL } = readSettings(process.env);
if (!DATABASE_URL) {
  console.error('Set DATABASE_URL to a PostgreSQL database. The embedded one migrates itself as it starts.');
  process.exit(1);
}

export default new DataSource({
  ...schemaOptions(app.modules.flatMap(({ entities }) => entities)),
  url: DATABASE_URL,
});
