export const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const secondsAfter = (time: string, seconds: number): string =>
  new Date(Date.parse(time) + Math.round(seconds * 1_000)).toISOString();
