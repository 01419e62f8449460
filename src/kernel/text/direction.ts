/** Embeddings, overrides and isolates. One that is left open reorders whatever stands after it. */
const REORDERING = /[\u202A-\u202E\u2066-\u2069]/g;

/** Text that is safe to set beside other text. Right-to-left scripts still read as they should. */
export const withoutReordering = (text: string): string => text.replace(REORDERING, '');
