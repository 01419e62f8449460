/** What a parser made of typed text, or a sentence that tells the typist what to do instead. */
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** Full-width forms, typographic minus signs and invisible characters, as a plain keyboard would have typed them. */
export const plainly = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\u2212\p{Pd}]/gu, '-')
    .trim();
