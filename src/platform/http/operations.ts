import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  parse,
  specifiedRules,
  validate,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { rejection } from '../errors/api-errors';
import { costOf } from './cost';
import { enforce } from '../config/limits';
import { countTokens, enforceShapeLimits, type Fragments, fragmentsOf } from './query-limits';

const CACHE_BYTES = 32 * 1024 * 1024;
const BYTES_PER_TOKEN = 400;
const MOST_ERRORS = 10;

export interface OperationRequest {
  query: string;
  operationName?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
}

interface Parsed {
  document: DocumentNode;
  fragments: Fragments;
  /** About how much memory the document takes. */
  bytes: number;
  /** The operations that are within the cost limit whatever their variables. */
  affordable: Set<OperationDefinitionNode>;
}

export interface Operation extends Pick<Parsed, 'document' | 'bytes'> {
  definition: OperationDefinitionNode;
}

/** Parses, validates and measures what callers send, over HTTP and WebSocket alike. */
export class Operations {
  readonly #known = new LRUCache<string, Parsed>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });

  constructor(readonly schema: GraphQLSchema) {}

  /** Throws unless the operation may run. */
  check({ query, operationName, variables }: OperationRequest): Operation {
    const { document, fragments, bytes, affordable } = this.#known.get(query) ?? this.#learn(query);
    const definition = getOperationAST(document, operationName);
    if (!definition) {
      const message =
        operationName == null
          ? 'The query holds several operations, so operationName must name one.'
          : `The query has no operation named "${operationName}".`;
      throw rejection('OPERATION_RESOLUTION_FAILURE', [new GraphQLError(message)]);
    }
    if (!affordable.has(definition)) {
      const asked: string[] = [];
      const variable = (name: string) => (asked.push(name), variables?.[name]);
      enforce('cost', costOf(this.schema, definition, fragments, variable));
      if (asked.length === 0) affordable.add(definition);
    }
    return { document, definition, bytes };
  }

  #learn(query: string): Parsed {
    const { document, tokens } = read(query);
    const fragments = fragmentsOf(document);
    enforceShapeLimits(document, fragments);
    const errors = faultsIn(this.schema, document);
    if (errors.length > 0) throw rejection('GRAPHQL_VALIDATION_FAILED', errors);

    const bytes = tokens * BYTES_PER_TOKEN + 2 * query.length;
    const parsed: Parsed = { document, fragments, bytes, affordable: new Set() };
    this.#known.set(query, parsed);
    return parsed;
  }
}

function read(query: string): { tokens: number; document: DocumentNode } {
  try {
    return { tokens: countTokens(query), document: parse(query) };
  } catch (error) {
    if (error instanceof GraphQLError && !error.extensions.code)
      throw rejection('GRAPHQL_PARSE_FAILED', [error]);
    throw error;
  }
}

/** graphql-js accepts a subscription that skips its one field, and then fails to run it. */
const NoSkippedSubscriptionRule: ValidationRule = (context) => ({
  Directive(node) {
    if (context.getParentType() === context.getSchema().getSubscriptionType())
      context.reportError(
        new GraphQLError("A subscription's own field takes no directive.", { nodes: node }),
      );
  },
});

function faultsIn(schema: GraphQLSchema, document: DocumentNode): readonly GraphQLError[] {
  try {
    return validate(schema, document, [...specifiedRules, NoSkippedSubscriptionRule], {
      maxErrors: MOST_ERRORS,
    });
  } catch (error) {
    // Its own rule for subscriptions throws when such a directive has a variable.
    if (error instanceof GraphQLError) return [error];
    throw error;
  }
}
