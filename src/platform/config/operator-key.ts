import { randomBytes } from 'node:crypto';

export const SHORTEST_KEY = 16;
const FEWEST_DIFFERENT_CHARACTERS = 6;

/** 128 random bits, in characters that need no quoting in a shell, an address or a `.env` file. */
export const newOperatorKey = (): string => randomBytes(16).toString('hex');

export const isHardToGuess = (key: string): boolean =>
  key.length >= SHORTEST_KEY && new Set(key).size >= FEWEST_DIFFERENT_CHARACTERS && !/^(.+)\1+$/.test(key);
