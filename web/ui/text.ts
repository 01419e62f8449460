/** FAST_TALK becomes "Fast talk". */
export function words(key: string): string {
  if (key !== key.toUpperCase()) return key;
  return key.charAt(0) + key.slice(1).toLowerCase().replaceAll('_', ' ');
}

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

/** Never 0% or 100% for a thing that could go either way. */
export function percent(probability: number): string {
  if (probability > 0 && probability < 0.005) return '<1%';
  return probability < 1 && probability >= 0.995 ? '>99%' : `${Math.round(probability * 100)}%`;
}

const dollarFormat = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export const dollars = (cents: number) => dollarFormat.format(cents / 100);

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const list = (items: readonly string[]) => new Intl.ListFormat('en-GB').format(items);

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(' ');
