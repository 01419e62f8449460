import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import type { GameModule } from '../runtime/game-module';
import { PLATFORM_RESOLVERS } from './resolvers';
import { MaskedCharacter } from './types/character';
import { registerGame } from './types/game';

const ROOTS = {
  Query: "Reads a campaign with a seat's token, or the rules, catalogs and odds with none.",
  Mutation: 'Commands. Each is carried out whole, or returns every refusal and changes nothing.',
  Subscription: 'Live events, over the graphql-ws protocol.',
};

export function buildSchema(modules: readonly GameModule[]): GraphQLSchema {
  for (const { game } of modules) registerGame(game);
  const schema = buildSchemaSync({
    resolvers: [...PLATFORM_RESOLVERS, ...modules.flatMap(({ resolvers }) => resolvers)] as never,
    orphanedTypes: [MaskedCharacter, ...modules.map(({ characterType }) => characterType)],
    // The pipeline runs class-validator itself, so that faults come back as refusals.
    validate: false,
    // Its check is a whole introspection query, which slows each start. Apollo validates the schema anyway.
    skipCheck: true,
    // It insists on one, though a subscription with its own `subscribe` never uses it.
    pubSub: {} as PubSub,
  });
  for (const [name, description] of Object.entries(ROOTS)) {
    const root = schema.getType(name);
    if (root) root.description = description;
  }
  return schema;
}
