import { useQuery } from '../api/use-query';
import type { Listed } from '../forms';
import { FORM } from '../forms/form';

/** What an action offers in one of its fields, for a screen that gives each choice a button. */
export function useChoices(action: Listed | undefined, field: string) {
  const form = useQuery(FORM, action ? { key: action.key, answers: {} } : null).data?.action;
  return form?.fields.find(({ name }) => name === field)?.choices ?? [];
}
