import type * as v from 'valibot';
import type { Chance } from '../../../kernel/dice/chance';
import { type Choice, type Form, type Lazy, readersOf } from '../../../kernel/forms';
import { gmAnd } from '../../../kernel/secrets/audiences';
import { Picture } from '../../../kernel/secrets/picture';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { toldApart } from '../../../kernel/text/names';
import { signed, span } from '../../../kernel/text/phrases';
import { LADDER } from '../content/ladder';
import type { FateCharacter } from '../services/character';

export const GROUPS = {
  growing: 'Growing up',
  rolls: 'Rolls',
  fight: 'The fight',
  requests: 'Requests',
  sheet: 'What befalls them',
  scene: 'The scene',
  cast: 'Cast',
  settings: 'Settings',
} as const;

/** The form of a command. */
export type FormOf<Sent> = Sent extends { input: infer Input extends v.GenericSchema }
  ? Form<v.InferInput<Input>>
  : never;

export const isGm = (picture: Picture): boolean => picture.sees(gmAnd());

/** Who reads words that go on this character's sheet, or into an event about it. */
export const readersOfSheet = (picture: Picture, character: FateCharacter): string =>
  readersOf(picture, sheetAudience(character));

export const percent = ({ probability }: Chance): string => `${Math.round(probability * 100)}%`;

export const choicesOf = (characters: readonly { id: string; name: string }[]): Choice<string>[] =>
  toldApart(characters).map(({ id, name }) => ({ value: id, label: name }));

export const ladderChoices = (detail?: (rank: number) => Lazy): Choice<number>[] =>
  LADDER.map(({ rank, label }) => ({
    value: rank,
    label: `${label} (${signed(rank)})`,
    detail: detail?.(rank),
  }));

const SPANS = [120, 600, 3_600, 86_400, 259_200, 604_800];

/** Time limits, in seconds. The present one is among them, whatever it is. */
export const spanChoices = (present: number | null): Choice<number>[] =>
  [...new Set([...SPANS, ...(present === null ? [] : [present])])].map((value) => ({
    value,
    label: span(value),
  }));
