import type { Documents } from '../../../kernel/state/state';
import { sameName } from '../../../kernel/text/names';
import {
  addDots,
  ageSteps,
  Characters,
  dotsToward,
  type FateCharacter,
  type NamedLevel,
  withoutSecrets,
} from './character';
import { findNamed, spellingOf } from './names';

// Age, Connections, ties and bought aspects, as the one list that a sheet shows.

export const ASPECT_KINDS = [
  'AGE',
  'CONNECTION',
  'RIVALRY',
  'ALLIANCE',
  'INFLUENCED_BY',
  'PERSONAL',
] as const;
export type AspectKind = (typeof ASPECT_KINDS)[number];

export interface Aspect {
  /** Unique on its sheet, and unchanged by a new level or a renaming. */
  key: string;
  kind: AspectKind;
  name: string;
  /** With secret dots counted. It is 0 for a tie that they cancel, which the table still sees. */
  level: number;
  towardId: string | null;
  /** Whether secret dots went into its level. */
  secret: boolean;
  /** The level that the table sees, which is 0 if they do not see this aspect at all. */
  publicLevel: number;
}

export const aspectKey = (kind: AspectKind, name: string): string => `${kind}:${spellingOf(name)}`;

function named(kind: AspectKind, { name, level }: NamedLevel, publicLevel = level): Aspect {
  return {
    key: aspectKey(kind, name),
    kind,
    name,
    level,
    towardId: null,
    secret: level !== publicLevel,
    publicLevel,
  };
}

function personalAspects({ aspects, secretAspects }: FateCharacter): Aspect[] {
  const secretLevel = (open: NamedLevel) =>
    secretAspects.find(({ name }) => findNamed(aspects, name) === open)?.level ?? 0;
  return [
    ...aspects.map((open) =>
      named('PERSONAL', { ...open, level: open.level + secretLevel(open) }, open.level),
    ),
    ...secretAspects
      .filter(({ name }) => !findNamed(aspects, name))
      .map((secret) => named('PERSONAL', secret, 0)),
  ];
}

/** A character read from a picture has only those that its viewer may see. */
export function aspectsOf(documents: Documents, character: FateCharacter): Aspect[] {
  const { ties, secretTies, influences } = character;
  const steps = ageSteps(documents, character);
  const felt = addDots(ties, secretTies);
  const tiedIds = [...new Set([...ties, ...secretTies].map(({ towardId }) => towardId))];
  const others = documents.getMany(Characters, [...tiedIds, ...influences.map(({ towardId }) => towardId)]);
  const toward = (kind: AspectKind, towardId: string, level: number, publicLevel: number): Aspect => ({
    key: `${kind}:${towardId}`,
    kind,
    name: others.find((other) => other?.id === towardId)?.name ?? 'Someone',
    level,
    towardId,
    secret: level !== publicLevel,
    publicLevel,
  });
  const tie = (kind: AspectKind, sign: number, id: string) =>
    toward(kind, id, Math.max(0, dotsToward(felt, id) * sign), Math.max(0, dotsToward(ties, id) * sign));
  return [
    named('AGE', { name: steps < 0 ? 'Young' : 'Mature', level: Math.abs(steps) }),
    ...character.connections.map((connection) => named('CONNECTION', connection)),
    ...tiedIds.flatMap((id) => [tie('RIVALRY', -1, id), tie('ALLIANCE', 1, id)]),
    ...influences.map(({ towardId, dots }) => toward('INFLUENCED_BY', towardId, dots, dots)),
    ...personalAspects(character),
  ].filter((aspect) => boxesOf(aspect) > 0);
}

/** The boxes that the table sees can always be ticked, or declining to would give a secret away. */
export const boxesOf = ({ level, publicLevel }: Aspect): number => Math.max(level, publicLevel);

/** A character's aspects as the table sees them, whoever is looking. */
export const publicAspectsOf = (documents: Documents, character: FateCharacter): Aspect[] =>
  aspectsOf(documents, withoutSecrets(character));

const PREFIXES: Record<AspectKind, string> = {
  AGE: '',
  CONNECTION: 'Connection to ',
  RIVALRY: 'Rivalry with ',
  ALLIANCE: 'Alliance with ',
  INFLUENCED_BY: 'Influenced by ',
  PERSONAL: '',
};

/** `Rivalry with Edmund`, `Bookworm`. */
export const aspectTitle = ({ kind, name }: Pick<Aspect, 'kind' | 'name'>): string => PREFIXES[kind] + name;

/** Those that the text could mean: by key, or failing that by title, or failing that by name. */
export function aspectsCalled(aspects: readonly Aspect[], typed: string): Aspect[] {
  const wordings = [({ key }: Aspect) => key, aspectTitle, ({ name }: Aspect) => name];
  const sameSpelling = (a: string, b: string) => spellingOf(a) === spellingOf(b);
  const matches =
    [sameSpelling, sameName]
      .flatMap((same) => wordings.map((wording) => aspects.filter((aspect) => same(wording(aspect), typed))))
      .find((found) => found.length > 0) ?? [];
  // A child's bare name means the tie that is felt, before the one that only the table sees.
  const felt = matches.filter(({ level }) => level > 0);
  return felt.length > 0 ? felt : matches;
}
