// Writes every generated file. With --check it writes nothing, and fails if one is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { format, resolveConfig } from 'prettier';
import { app } from '../src/app';
import { buildSchema } from '../src/platform/graphql/schema';
import { eventsPage } from './pages/events';
import { refusalsPage } from './pages/refusals';
import { rulesPage } from './pages/rules';
import { schemaFacts } from './schema-facts';

function keep(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  if (!process.argv.includes('--check')) return writeFileSync(path, text);
  console.error(`${path} is stale. Run: npm run generate`);
  process.exitCode = 1;
}

const schema = buildSchema(app.modules);
keep('schema/schema.graphql', `${printSchema(lexicographicSortSchema(schema))}\n`);

const files: [string, string][] = [
  ...app.modules.map(({ game }) => rulesPage(game)),
  ['docs/events.md', eventsPage(schema)],
  ['docs/refusals.md', refusalsPage()],
  schemaFacts(schema),
];
for (const [filepath, text] of files) {
  void resolveConfig(filepath)
    .then((style) => format(text, { ...style, filepath }))
    .then((formatted) => keep(filepath, formatted));
}
