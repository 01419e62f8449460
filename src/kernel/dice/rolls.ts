import { signed } from '../text/phrases';
import type { Rule } from '../rules/rules';

const numbered = (sides: number): readonly number[] => Array.from({ length: sides }, (_, index) => index + 1);

export const FACES = {
  D2: numbered(2),
  D3: numbered(3),
  D4: numbered(4),
  D6: numbered(6),
  D8: numbered(8),
  D10: numbered(10),
  D12: numbered(12),
  D20: numbered(20),
  D100: numbered(100),
  FUDGE: [-1, 0, 1] as readonly number[],
};
export type DieKind = keyof typeof FACES;
export const DIE_KINDS = Object.keys(FACES) as DieKind[];

/** `d6`, `dF`. */
export const dieName = (kind: DieKind): string => (kind === 'FUDGE' ? 'dF' : kind.toLowerCase());

/** The kind of all the dice in a draw, or of each in turn. */
export type DieKinds = DieKind | readonly DieKind[];

export const kindAt = (kinds: DieKinds, index: number): DieKind =>
  typeof kinds === 'string' ? kinds : (kinds[index] as DieKind);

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

/** Dice that can draw several kinds at once, under one proof. */
export interface MixedDice extends Dice {
  draw(kinds: DieKinds, count: number): Draw;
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

/** No game lists it, so a free roll's `rule` is null. */
export const NO_RULE = { id: 'dice.free' };

export const modifier = (value: number, source: string, rule: Rule): Modifier => ({
  value,
  source,
  ruleId: rule.id,
});

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export interface RollRequest<Kinds extends DieKinds = DieKind> {
  label: string;
  rule: Pick<Rule, 'id'>;
  kind: Kinds;
  count: number;
  /** Typed in from real dice, and already checked. */
  faces?: readonly number[] | null;
  modifiers?: Modifier[];
  /** Which dice count, given all the faces. By default, all. */
  keep?: { which: (faces: readonly number[]) => boolean[]; why: string };
}

export function roll<Kinds extends DieKinds>(
  source: { draw: (kinds: NoInfer<Kinds>, count: number) => Draw },
  request: RollRequest<Kinds>,
): Roll {
  const { label, rule, kind, count, modifiers = [] } = request;
  const { faces, entered, proof } = request.faces
    ? { faces: request.faces, entered: true, proof: null }
    : source.draw(kind, count);
  const kept = request.keep?.which(faces);
  const dice = faces.map((face, index) => ({ kind: kindAt(kind, index), face, kept: kept?.[index] ?? true }));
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
  { kind: kinds, count, why }: { kind: DieKinds; count: number; why?: string | undefined },
  faces: readonly number[],
): string | null {
  for (const [index, face] of (typeof kinds === 'string' ? faces : faces.slice(0, count)).entries()) {
    const kind = kindAt(kinds, index);
    const possible = FACES[kind];
    if (possible.includes(face)) continue;
    const die = kind === 'FUDGE' ? 'Fudge die' : dieName(kind);
    return `A ${die} shows ${Math.min(...possible)} to ${Math.max(...possible)}, never ${face}.`;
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
