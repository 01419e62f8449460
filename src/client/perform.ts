import { RulekeeperError } from './errors';
import { EVENT_FIELDS, type EventFields } from './events';

export interface RequestOptions {
  /** Stands in for the random key, so that a repeat is safe across your own restarts too. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

/** The request's options, and the command's own. */
export interface PerformOptions extends RequestOptions {
  caption?: string;
  strict?: boolean;
  dryRun?: boolean;
  expectedRevision?: number;
}

/** An action that is ready, or anything else that names a mutation and its input. */
export interface Action {
  mutation: string;
  input?: unknown;
  /** The command's options that its form asked for, such as a caption. */
  options?: unknown;
}

export interface Performed {
  refusals: { code: string; message: string; field: string[] | null; ruleId: string | null }[];
  warnings: { code: string; message: string; field: string[] | null }[];
  /** True if nothing but warnings stopped it. `strict: false` goes ahead. */
  onlyWarned: boolean;
  events: EventFields[];
}

interface Mutations {
  __type: {
    fields: {
      name: string;
      args: { name: string; type: { name: string | null; ofType: { name: string } | null } }[];
    }[];
  };
}

const MUTATIONS =
  '{ __type(name: "Mutation") { fields(includeDeprecated: true) { name args { name type { name ofType { name } } } } } }';

const OPTIONS = '$options: CommandOptions';

function operationsFrom({ __type }: Mutations): Map<string, string> {
  const payload = `{ refusals { code message field ruleId } warnings { code message field } onlyWarned events { ${EVENT_FIELDS} } }`;
  return new Map(
    __type.fields.map(({ name, args }) => {
      const type = args.find((argument) => argument.name === 'input')?.type;
      if (!type) return [name, `mutation (${OPTIONS}) { performed: ${name}(options: $options) ${payload} }`];
      const declared = type.ofType ? `${type.ofType.name}!` : type.name;
      return [
        name,
        `mutation ($input: ${declared}, ${OPTIONS}) { performed: ${name}(input: $input, options: $options) ${payload} }`,
      ];
    }),
  );
}

/**
 * Writes the operation for a mutation. A variable needs the name of its type, which does not always follow
 * from the mutation's, so the server is asked: once, and again for a mutation that an upgrade may have added.
 */
export function operationWriter() {
  let known = new Map<string, string>();
  return async (mutation: string, ask: (query: string) => Promise<unknown>): Promise<string> => {
    if (!known.has(mutation)) known = operationsFrom((await ask(MUTATIONS)) as Mutations);
    const operation = known.get(mutation);
    if (!operation) {
      throw new RulekeeperError(`The server has no mutation "${mutation}".`, { code: 'UNKNOWN_MUTATION' });
    }
    return operation;
  };
}
