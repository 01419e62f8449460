// Apollo Server on Express with one constant field: what no service built on them can beat.
const { ApolloServer } = require('@apollo/server');
const { expressMiddleware } = require('@as-integrations/express5');
const express = require('express');

const apollo = new ApolloServer({
  typeDefs: 'type Query { hello: String }',
  resolvers: { Query: { hello: () => 'hello' } },
});
apollo.start().then(() => {
  const server = express()
    .use('/graphql', express.json(), expressMiddleware(apollo))
    .listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/graphql`));
});
