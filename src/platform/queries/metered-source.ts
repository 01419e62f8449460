import type { Source } from '../../kernel/state/source';
import type { Budget } from '../budget/budget';
import { jsonSize } from '../budget/json-size';

const BYTES_PER_UNIT = 100;

const commitWork = new WeakMap<object, number>();

/** A document is checked once and then only looked at. A commit's events are gone through at every reading. */
function workFor(record: unknown): number {
  if (typeof record !== 'object' || record === null || !('events' in record)) return 1;
  let work = commitWork.get(record);
  if (work === undefined) commitWork.set(record, (work = Math.ceil(jsonSize(record) / BYTES_PER_UNIT)));
  return work;
}

/** A source that charges a rule for each record that it is handed, and ends the rule when the budget is spent. */
export function metered(source: Source, budget: Budget): Source {
  return new Proxy(source, {
    get(_source, name: keyof Source) {
      return (...question: unknown[]) => {
        const answer = (source[name] as (...given: unknown[]) => unknown).apply(source, question);
        const records: unknown[] = Array.isArray(answer) ? answer : [answer];
        budget.spend(
          'work',
          records.reduce((work: number, record) => work + workFor(record), 0),
        );
        if (budget.stopped) throw budget.stopped;
        return answer;
      };
    },
  });
}
