import type { Documents } from '../../../../kernel/state/state';
import { signed } from '../../../../kernel/text/phrases';
import { labelOf } from '../../content/ladder';
import { type Aspect, aspectsOf, aspectTitle, publicAspectsOf } from '../aspects';
import { presentAge } from '../calendar';
import { type FateCharacter, growthAudience } from '../character';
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

const line = (kind: string, what: string, value: string): Line => ({ kind, name: what, what, value });

const skillLines = ({ skills }: FateCharacter): Line[] =>
  skills
    .filter(({ rank }) => rank !== 0)
    .map(({ name, rank, style }) =>
      line('SKILL', name, `${labelOf(rank)}${style === null ? '' : ` (${style})`}`),
    );

function openLines(documents: Documents, sheet: FateCharacter): Line[] {
  return [
    line('AGE', 'Age', `${presentAge(documents, sheet)}`),
    ...(sheet.ageSteps === null ? [] : [line('AGE', 'Age steps', signed(sheet.ageSteps))]),
    ...(growthAudience(documents, sheet) ? [] : skillLines(sheet)),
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

/** At the levels that the sheet shows its player. `secretTieIds` are those whom it has secret dots toward, before or after. */
function secretLines(documents: Documents, sheet: FateCharacter, secretTieIds: string[]): Line[] {
  const isSecretTie = ({ kind, towardId }: Aspect) =>
    kind !== 'INFLUENCED_BY' && secretTieIds.includes(towardId ?? '');
  const aspects = aspectsOf(documents, sheet)
    .filter((aspect) => aspect.level > 0 && (aspect.secret || isSecretTie(aspect)))
    .map((aspect) => ({
      kind: aspect.kind,
      name: aspect.towardId ?? aspect.name,
      what: `${aspectTitle(aspect)} (secret)`,
      value: `${aspect.level}`,
    }));
  return [...(growthAudience(documents, sheet) ? skillLines(sheet) : []), ...aspects];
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
  const secretTieIds = [...before.secretTies, ...after.secretTies].map(({ towardId }) => towardId);
  const among = (lines: (sheet: FateCharacter) => Line[], secrecy: boolean) =>
    compare(
      lines(before),
      lines(after),
      renamings.filter(({ kind, secret }) => kind === 'SKILL' || secret === secrecy),
    );
  return {
    open: among((sheet) => openLines(documents, sheet), false),
    secret: among((sheet) => secretLines(documents, sheet, secretTieIds), true),
  };
}

export function describeChange({ what, formerName, from, to }: SheetChange): string {
  if (to === null) return `${what} is removed`;
  if (from === null) return `${what} is added at ${to}`;
  if (formerName === null) return `${what} goes from ${from} to ${to}`;
  return `${formerName} becomes ${what}${from === to ? '' : ` at ${to}`}`;
}
