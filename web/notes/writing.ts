import { useState } from 'preact/hooks';
import { tabStorage } from '../browser/storage';
import { useMemoryKey } from '../table/memory';
import type { Note } from './note';

interface Words {
  title: string;
  text: string;
}

interface Draft {
  /** The note as it stood when the typing began. */
  base: Words;
  typed: Partial<Words>;
}

export type Writing = ReturnType<typeof useWriting>;

/** A note's words as they are being typed, and whether someone else has changed the same ones meanwhile. */
export function useWriting(note: Note | undefined) {
  const key = useMemoryKey(`note-draft:${note?.id ?? 'new'}`);
  const saved = { title: note?.title ?? '', text: note?.text ?? '' };
  // A draft of an older version is left behind, or it would bring back what has since been taken out.
  const [earlier] = useState(() => {
    const stored = tabStorage.get(key) as Draft | undefined;
    return stored?.base.title === saved.title && stored.base.text === saved.text ? stored : undefined;
  });
  const [draft, setDraft] = useState(earlier);

  function keep(next: Draft | undefined) {
    setDraft(next);
    tabStorage.set(key, next);
  }

  const typed = draft?.typed ?? {};
  const clashesIn = (part: keyof Words) =>
    draft !== undefined && part in typed && ![draft.base[part], typed[part]].includes(saved[part]);
  const clashes = clashesIn('title') || clashesIn('text');
  const words = { ...saved, ...typed };
  return {
    ...words,
    clashes,
    restored: draft !== undefined && draft === earlier,
    write: (changes: Partial<Words>) =>
      keep({ base: draft && clashes ? draft.base : saved, typed: { ...typed, ...changes } }),
    discard: () => keep(undefined),
    keepMine: () => keep({ base: saved, typed }),
    keepBoth: () =>
      keep({
        base: saved,
        typed: {
          title: clashesIn('title') ? `${saved.title} / ${words.title}` : words.title,
          text: clashesIn('text') ? `${saved.text}\n\n${words.text}` : words.text,
        },
      }),
  };
}
