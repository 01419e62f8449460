import {
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  OperationTypeNode,
} from 'graphql';
import type { Context } from '../graphql/context';
import { limitMet } from '../graphql/metering';

export type Args = ExecutionArgs & { contextValue: Context };

/** Executes within the context's budget, and then frees it. Over HTTP, Apollo Server executes instead. */
export async function executeOnSocket(args: Args): Promise<ExecutionResult> {
  const { contextValue: context, document, operationName } = args;
  const { budget } = context;
  const type = getOperationAST(document, operationName)?.operation;
  try {
    const result = await (type === OperationTypeNode.QUERY
      ? context.atOneRevision(() => execute(args))
      : execute(args));
    const error = limitMet(budget);
    if (!error) return result;
    return type === OperationTypeNode.MUTATION ? { data: result.data, errors: [error] } : { errors: [error] };
  } finally {
    budget.close();
  }
}
