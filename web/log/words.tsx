import type { Entry } from '../api/journal';
import { isolated } from '../ui/bidi';
import { Speaker } from './speaker';

/** The dice are drawn beside the words, which need only give each total. */
export const linesOf = ({ lines, rolls }: Entry) =>
  lines.map((line) =>
    isolated(rolls.reduce((words, { text, total }) => words.replace(text, String(total)), line)),
  );

export function Words({ entry }: { entry: Entry }) {
  const [outcome, ...details] = linesOf(entry);
  if (entry.__typename === 'EpisodeBeganEvent') return <h2 class="episode">{outcome}</h2>;
  if (entry.__typename === 'NarrationPostedEvent') {
    const { speaker, text = '' } = entry;
    return (
      <>
        <p>
          <Speaker entry={entry} />
        </p>
        <p class="prose" dir="auto">
          {speaker ? `“${text}”` : text}
        </p>
      </>
    );
  }
  // After its first line, a note's event gives the note as it was written.
  const quoted = entry.type.startsWith('note.');
  return (
    <>
      <p class="outcome">{outcome}</p>
      {(quoted ? entry.lines.slice(1) : details).map((line, index) => (
        <p key={index} class="detail" dir={quoted ? 'auto' : undefined}>
          {line}
        </p>
      ))}
    </>
  );
}
