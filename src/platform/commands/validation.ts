import { validateSync, type ValidationError } from 'class-validator';
import type { Refusal } from '../../kernel/rules/refusals';

/** The refusals from the class-validator decorators on one argument of a mutation. */
export function validateArgument(argument: 'input' | 'options', value: unknown): Refusal[] {
  if (typeof value !== 'object' || value === null) return [];
  return flatten(validateSync(value, { forbidUnknownValues: false, stopAtFirstError: true }), [argument]);
}

function flatten(errors: ValidationError[], path: string[]): Refusal[] {
  return errors.flatMap(({ property, constraints, children }) => {
    const field = [...path, property];
    const own = Object.values(constraints ?? {}).map((message) => ({
      code: 'INVALID_INPUT',
      message: `${message}.`,
      field,
      ruleId: null,
    }));
    return [...own, ...flatten(children ?? [], field)];
  });
}
