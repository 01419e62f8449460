const PLAIN = /^[ -~\n]*$/;
const APOSTROPHES = /['‘’ʼ`´]/g;
/** Marks that people leave out when they type. In other scripts a mark makes another letter. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}е])\p{M}+/gu;

/** Text as a search compares it: without case, accents, vowel points, apostrophes or differences of width. */
export function folded(text: string): string {
  const bare = text.replace(APOSTROPHES, '');
  if (PLAIN.test(bare)) return bare.toLowerCase();
  return (
    bare
      .normalize('NFKC')
      // Both ways, so that ẞ, ß and SS all meet.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('ς', 'σ')
      .normalize('NFD')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(OPTIONAL_MARKS, '')
      .normalize('NFC')
  );
}

/** What a text must all contain. Words are not looked for, since many languages put no space between them. */
export const searchTerms = (typed: string): string[] => [
  ...new Set(
    folded(typed)
      .split(/[\s"“”]+/u)
      .filter(Boolean),
  ),
];

export const holdsAll = (foldedText: string, terms: readonly string[]): boolean =>
  terms.every((term) => foldedText.includes(term));

export const matches = (terms: readonly string[], ...texts: (string | null)[]): boolean =>
  holdsAll(folded(texts.join('\n')), terms);
