import {
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  OperationTypeNode,
} from 'graphql';
import type { Context } from './context';
import { limitMet } from './metering';

export type Args = ExecutionArgs & { contextValue: Context };

/** Executes within the context's budget, and then frees it. Over HTTP, Apollo Server executes instead. */
export async function executeWithinBudget(args: Args): Promise<ExecutionResult> {
  const { budget } = args.contextValue;
  try {
    const result = await execute(args);
    const error = limitMet(budget);
    if (!error) return result;
    const mutation =
      getOperationAST(args.document, args.operationName)?.operation === OperationTypeNode.MUTATION;
    return mutation ? { data: result.data, errors: [error] } : { errors: [error] };
  } finally {
    budget.close();
  }
}
