export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
export const SECONDS = Number(process.env.BENCH_SECONDS ?? 3);
// V8 takes some thousands of requests to compile a server, ours or a peer's.
const WARM_UP_ROUNDS = Number(process.env.BENCH_WARM_UP_ROUNDS ?? 4);

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

type Trial = () => Promise<number> | number;

/** Runs the trials in turn, round after round, so that a noisy moment falls on all alike. The first rounds only warm up. */
export async function inTurn<Name extends string>(
  trials: Record<Name, Trial>,
): Promise<Record<Name, number[]>> {
  const entries = Object.entries<Trial>(trials).map(([name, trial]) => ({
    name,
    trial,
    results: [] as number[],
  }));
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const { trial, results } of entries) results.push(await trial());
  }
  return Object.fromEntries(
    entries.map(({ name, results }) => [name, results.slice(WARM_UP_ROUNDS)]),
  ) as Record<Name, number[]>;
}

const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function report(what: string, value: number, unit: string): void {
  console.log(`${what}: ${figure(value)} ${unit}`);
}

/** Prints both medians, and the median and range of the rounds' own ratios. */
export function compare(what: string, ours: number[], beside: string, theirs: number[], unit: string): void {
  const ratios = ours.map((value, round) => value / (theirs[round] ?? NaN));
  console.log(
    `${what}: ${figure(median(ours))} ${unit}; ${beside}: ${figure(median(theirs))} ${unit}; ` +
      `ratio ${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`,
  );
}
