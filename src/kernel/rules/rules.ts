export type RuleStanding = 'WRITTEN' | 'RULING' | 'EXTENSION';

export interface Rule {
  /** Stable, dotted and prefixed by the game: `century.check.bands`. */
  id: string;
  text: string;
  standing: RuleStanding;
  /** The house rule that switches it, if any. */
  houseRule: string | null;
}

const rule =
  (standing: RuleStanding) =>
  (id: string, text: string, houseRule: string | null = null): Rule => ({ id, text, standing, houseRule });

/** The game's source says so. */
export const written = rule('WRITTEN');
/** The source is unclear, and this is how we read it. */
export const ruling = rule('RULING');
/** The source names the thing and gives no mechanics. */
export const extension = rule('EXTENSION');

/** Copies, so that an embedder who changes the list changes nothing that the services cite. */
export const listRules = (...chapters: Record<string, Rule>[]): readonly Rule[] =>
  chapters.flatMap((chapter) => Object.values(chapter).map((rule) => ({ ...rule })));
