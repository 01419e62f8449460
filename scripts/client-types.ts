// Writes the schema as a TypeScript type, from which the client infers each operation's result and variables.
import { writeFileSync } from 'node:fs';
import { minifyIntrospection, outputIntrospectionFile } from '@gql.tada/internal';
import { getNamedType, introspectionFromSchema } from 'graphql';
import { app } from '../src/app';
import { buildSchema } from '../src/platform/graphql/schema';

const schema = buildSchema(app.modules);
const inputs = Object.values(schema.getMutationType()?.getFields() ?? {}).map(({ name, args }) => {
  const input = args.find((argument) => argument.name === 'input');
  return `  ${name}: ${input ? `'${getNamedType(input.type).name}'` : 'null'};`;
});
const introspection = minifyIntrospection(introspectionFromSchema(schema));
const declarations = outputIntrospectionFile(introspection, { fileType: '.d.ts', shouldPreprocess: true });
// The file ends by making ours gql.tada's default schema, which would displace a user's own.
const types = declarations.replace(/^import \* as gqlTada[^]*/m, '');
writeFileSync(
  'schema/introspection.d.ts',
  `${types}export type mutationInputs = {\n${inputs.join('\n')}\n};\n`,
);
