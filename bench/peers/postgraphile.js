// PostGraphile 4 with the settings that its manual gives for production.
const { createServer } = require('node:http');
const { postgraphile } = require('postgraphile');

const handler = postgraphile(process.env.DATABASE_URL, process.argv[2], {
  dynamicJson: true,
  setofFunctionsContainNulls: false,
  ignoreRBAC: false,
  graphiql: false,
  disableQueryLog: true,
  legacyRelations: 'omit',
  jwtSecret: process.env.JWT_SECRET,
});
const server = createServer(handler).listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}/graphql`),
);
