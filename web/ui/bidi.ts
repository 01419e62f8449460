/** Each of these turns the text after it around, to the end of the line if nothing closes it. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;

const LETTER = String.raw`[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]`;
const RIGHT_TO_LEFT_WORDS = new RegExp(
  String.raw`${LETTER}(?:[\p{M}\p{Cf} '’\u0640-]*${LETTER})*\p{M}*`,
  'gu',
);

/** For a name, or an English line with names in it: no name changes the order of what stands beside it. */
export const isolated = (text: string) =>
  text.replace(DIRECTION_CONTROLS, '').replace(RIGHT_TO_LEFT_WORDS, '\u2068$&\u2069');
