import { signed } from '../../../../kernel/text/phrases';
import type { Documents } from '../../../../kernel/state/state';
import { labelOf } from '../../content/ladder';
import { aspectsOf, aspectTitle, publicAspectsOf } from '../aspects';
import type { FateCharacter } from '../character';
import type { Renaming } from './editing';

/** One line of a sheet, before and after. `from` is null for one that is new, and `to` for one that has gone. */
export interface SheetChange {
  what: string;
  formerName: string | null;
  from: string | null;
  to: string | null;
}

interface Line {
  kind: string;
  name: string;
  what: string;
  value: string;
}

function openLines(documents: Documents, sheet: FateCharacter): Line[] {
  const line = (kind: string, what: string, value: string) => ({ kind, name: what, what, value });
  return [
    line('AGE', 'Age', `${sheet.age}`),
    ...(sheet.ageSteps === null ? [] : [line('AGE', 'Age steps', signed(sheet.ageSteps))]),
    ...sheet.skills
      .filter(({ rank }) => rank !== 0)
      .map(({ name, rank, style }) =>
        line('SKILL', name, `${labelOf(rank)}${style === null ? '' : ` (${style})`}`),
      ),
    ...publicAspectsOf(documents, sheet)
      .filter(({ kind }) => kind !== 'AGE')
      .map((aspect) => ({
        kind: aspect.kind,
        name: aspect.towardId ?? aspect.name,
        what: aspectTitle(aspect),
        value: `${aspect.level}`,
      })),
  ];
}

function secretLines(documents: Documents, { secretAspects, ...sheet }: FateCharacter): Line[] {
  const secretsAlone = { ...sheet, aspects: [], ties: [], secretAspects };
  return aspectsOf(documents, secretsAlone)
    .filter(({ secret }) => secret)
    .map((aspect) => ({
      kind: aspect.kind,
      name: aspect.towardId ?? aspect.name,
      what: `${aspectTitle(aspect)} (secret)`,
      value: `${aspect.level}`,
    }));
}

function compare(before: Line[], after: Line[], renamings: readonly Renaming[]): SheetChange[] {
  const find = (lines: Line[], kind: string, name: string | undefined) =>
    lines.find((line) => line.kind === kind && line.name === name);
  const pairs = before.map((former) => {
    const { kind, name } = former;
    const renamed = renamings.find((renaming) => renaming.kind === kind && renaming.from === name)?.to;
    return { former, latter: find(after, kind, name) ?? find(after, kind, renamed) };
  });
  return [
    ...pairs.map(({ former, latter }) => ({
      what: (latter ?? former).what,
      formerName: latter && latter.what !== former.what ? former.what : null,
      from: former.value,
      to: latter?.value ?? null,
    })),
    ...after
      .filter((line) => !pairs.some(({ latter }) => latter === line))
      .map(({ what, value }) => ({ what, formerName: null, from: null, to: value })),
  ].filter(({ formerName, from, to }) => formerName !== null || from !== to);
}

/** What changed for anyone who reads the sheet, and what changed only for its player and the GM. */
export function changesBetween(
  documents: Documents,
  before: FateCharacter,
  after: FateCharacter,
  renamings: readonly Renaming[],
) {
  const among = (lines: typeof openLines, secrecy: boolean) =>
    compare(
      lines(documents, before),
      lines(documents, after),
      renamings.filter(({ secret }) => secret === secrecy),
    );
  return { open: among(openLines, false), secret: among(secretLines, true) };
}

export function describeChange({ what, formerName, from, to }: SheetChange): string {
  if (to === null) return `${what} is removed`;
  if (from === null) return `${what} is added at ${to}`;
  if (formerName === null) return `${what} goes from ${from} to ${to}`;
  return `${formerName} becomes ${what}${from === to ? '' : ` at ${to}`}`;
}
