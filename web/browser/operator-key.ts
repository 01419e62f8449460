import { tabStorage } from './storage';

const STORED_AS = 'operator-key';

/** Takes the key from the link that `--share` prints. It is kept for this tab alone, so that it outlasts a reload. */
export function takeOperatorKey(fragment: string): void {
  const key = new URLSearchParams(fragment.slice(1)).get('key');
  if (key) tabStorage.set(STORED_AS, key);
}

export const operatorKeyFromLink = (): string => (tabStorage.get(STORED_AS) as string | undefined) ?? '';
