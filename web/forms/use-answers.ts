import { useEffect, useMemo, useState } from 'preact/hooks';
import { tabStorage } from '../browser/storage';
import { useMemoryKey } from '../table/memory';
import type { Answers } from './form';

/** The server is asked once the typing pauses for this long. */
const TYPING_PAUSE_MS = 350;

interface Draft {
  answers: Answers;
  /** The names of those that are typed prose. */
  prose: string[];
}

/**
 * What has been chosen and typed in a form. Typed prose is stored, for this tab and this `id` alone. Choices go
 * when the form is closed, unless it `keepsChoices`.
 */
export function useAnswers(id: string, given: Answers, keepsChoices: boolean) {
  const key = useMemoryKey(`draft:${keepsChoices ? 'standing:' : ''}${id}`);
  const [, redraw] = useState({});
  const held = useMemo(() => {
    const stored = tabStorage.get(key) as Draft | undefined;
    const answers = { ...given, ...stored?.answers };
    const prose = new Set(stored?.prose);
    return { answers, asked: answers, prose, restored: prose.size > 0, pause: 0 };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The key changes with what is given.
  }, [key]);
  useEffect(() => () => clearTimeout(held.pause), [held]);

  function askNow(): void {
    clearTimeout(held.pause);
    held.asked = held.answers;
    redraw({});
  }

  function store(answers: Answers): void {
    held.answers = answers;
    const kept = Object.entries(answers).filter(([name]) => keepsChoices || held.prose.has(name));
    const draft: Draft = { answers: Object.fromEntries(kept), prose: [...held.prose] };
    tabStorage.set(key, kept.length > 0 ? draft : undefined);
  }

  return {
    answers: held.answers,
    /** The answers that the server has been asked about, which lag behind while someone types. */
    asked: held.asked,
    /** Whether it holds prose from an earlier opening. */
    restored: held.restored,
    prose: [...held.prose].map((name) => String(held.answers[name])).filter(Boolean),
    /** For after an `await`. */
    latest: () => held.answers,
    askNow,
    replace(answers: Answers): void {
      store(answers);
      askNow();
    },
    type(name: string, text: string, isProse: boolean): void {
      if (isProse) held.prose.add(name);
      store({ ...held.answers, [name]: text });
      clearTimeout(held.pause);
      held.pause = window.setTimeout(askNow, TYPING_PAUSE_MS);
      redraw({});
    },
    reset: (): void => {
      Object.assign(held, { answers: given, prose: new Set(), restored: false });
      tabStorage.set(key, undefined);
      askNow();
    },
  };
}
