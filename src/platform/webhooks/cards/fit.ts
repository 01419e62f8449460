type Escape = (plain: string) => string;

/** Escapes as much of the text as then fits. Cutting first means that no escape or character is cut in half. */
export function fit(text: string, limit: number, escape: Escape = (plain) => plain): string {
  const whole = escape(text);
  if (whole.length <= limit) return whole;
  const cut = (length: number) => `${escape(text.slice(0, length).replace(/\p{Cs}$/u, ''))}…`;
  let [fits, tooLong] = [0, Math.min(text.length, limit)];
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (cut(middle).length <= limit) fits = middle;
    else tooLong = middle;
  }
  return cut(fits);
}

const more = (count: number) => `… and ${count} more`;
const ROOM_FOR_MORE = `\n${more(99_999)}`.length;

/**
 * Fills a message's text boxes, whose sizes are given, with whole lines, and counts the lines that are left over.
 * Only a line that is too long for a box by itself is cut.
 */
export function pack(lines: readonly string[], sizes: readonly number[], escape: Escape): string[] {
  const left = lines.flatMap((line) => line.split(/\r?\n/));
  const boxes = sizes.map((size) => {
    const taken: string[] = [];
    let room = size - ROOM_FOR_MORE;
    for (const line of left) {
      const written = taken.length === 0 ? fit(line, room, escape) : escape(line);
      if (written.length > room) break;
      taken.push(written);
      room -= written.length + 1;
    }
    left.splice(0, taken.length);
    return taken;
  });
  if (left.length > 0) boxes.at(-1)?.push(more(left.length));
  return boxes.map((box) => box.join('\n')).filter((box) => box.trim() !== '');
}
