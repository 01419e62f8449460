import { signed } from '../text/phrases';
import type { Rule } from '../rules/rules';

export const FACES = {
  D6: [1, 2, 3, 4, 5, 6],
  D12: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  FUDGE: [-1, 0, 1],
} as const satisfies Record<string, readonly number[]>;
export type DieKind = keyof typeof FACES;
export const DIE_KINDS = Object.keys(FACES) as DieKind[];

/** Where in a campaign's stream of dice a roll was drawn. */
export interface DiceProof {
  seedHash: string;
  mix: string;
  counter: number;
  /** Only in a roll that was drawn in secret. */
  salt?: string | undefined;
}

export interface Draw {
  faces: number[];
  entered: boolean;
  proof: DiceProof | null;
}

/** The one source of chance. */
export interface Dice {
  draw(kind: DieKind, count: number): Draw;
}

export interface Die {
  kind: DieKind;
  face: number;
  kept: boolean;
}

export interface Modifier {
  value: number;
  source: string;
  ruleId: string | null;
}

export interface Roll {
  /** Who rolled for what: `Rex: Forceful`. */
  label: string;
  dice: Die[];
  /** Why some dice were dropped: `Advantage from the GM`. */
  droppedBecause: string | null;
  modifiers: Modifier[];
  total: number;
  entered: boolean;
  ruleId: string;
  proof: DiceProof | null;
}

export const modifier = (value: number, source: string, rule: Rule): Modifier => ({
  value,
  source,
  ruleId: rule.id,
});

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export interface RollRequest {
  label: string;
  rule: Pick<Rule, 'id'>;
  kind: DieKind;
  count: number;
  /** Typed in from real dice, and already checked. */
  faces?: readonly number[] | null;
  modifiers?: Modifier[];
  /** Which dice count, given all the faces. By default, all. */
  keep?: { which: (faces: readonly number[]) => boolean[]; why: string };
}

export function roll(source: Dice, request: RollRequest): Roll {
  const { label, rule, kind, count, modifiers = [] } = request;
  const { faces, entered, proof } = request.faces
    ? { faces: request.faces, entered: true, proof: null }
    : source.draw(kind, count);
  const kept = request.keep?.which(faces);
  const dice = faces.map((face, index) => ({ kind, face, kept: kept?.[index] ?? true }));
  const total = sum(dice.map((die) => (die.kept ? die.face : 0))) + sum(modifiers.map(({ value }) => value));
  return {
    label,
    dice,
    droppedBecause: request.keep?.why ?? null,
    modifiers,
    total,
    entered,
    ruleId: rule.id,
    proof,
  };
}

/** What is wrong with typed-in faces, if anything. `why` explains an unusual count. */
export function faultInFaces(
  { kind, count, why }: { kind: DieKind; count: number; why?: string | undefined },
  faces: readonly number[],
): string | null {
  const possible: readonly number[] = FACES[kind];
  const impossible = faces.find((face) => !possible.includes(face));
  if (impossible !== undefined) {
    const die = kind === 'FUDGE' ? 'Fudge die' : kind.toLowerCase();
    return `A ${die} shows ${Math.min(...possible)} to ${Math.max(...possible)}, never ${impossible}.`;
  }
  if (count === 0) return 'No dice are rolled for this, so it takes no faces.';
  return faces.length === count
    ? null
    : `This roll takes ${count} ${count === 1 ? 'face' : 'faces'}, not ${faces.length}${why ? `, because of ${why}` : ''}.`;
}

/** `[5, 4] (dropped 1, 2: Advantage from the GM) +2 Agile = 11`. */
export function describeRoll({ dice, droppedBecause, modifiers, total }: Roll): string {
  const faces = (kept: boolean) =>
    dice
      .filter((die) => die.kept === kept)
      .map((die) => die.face)
      .join(', ');
  const dropped = faces(false) && ` (dropped ${[faces(false), droppedBecause].filter(Boolean).join(': ')})`;
  const added = modifiers.map(({ value, source }) => ` ${signed(value)} ${source}`).join('');
  return `[${faces(true)}]${dropped}${added} = ${total}`;
}

/** Every roll in an event's data, in the order they stand there. */
export function rollsIn(data: unknown): Roll[] {
  if (typeof data !== 'object' || data === null) return [];
  if ('dice' in data && 'total' in data) return [data as Roll];
  return Object.values(data).flatMap(rollsIn);
}
