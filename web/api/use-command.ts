import { useRef, useState } from 'preact/hooks';
import type { InputOf, MutationName, Performed, TypedDocument } from 'rulekeeper/client';
import { tabStorage, useStored } from '../browser/storage';
import { useMemoryKey } from '../table/memory';
import { type CommandOptions, deliver, type Payload, randomKey, type WholeCommand } from './commands';
import { describeFailure, isUnanswered, type Problem } from './problems';
import { useSession } from './session';

interface Settings<Result> {
  /** What the command is for, shown in the log. */
  caption?: string;
  /** Called if it is carried out. The screen may not show that yet. */
  onDone?: (result: Result) => void;
}

export interface Feedback {
  busy: boolean;
  problems: Problem[];
  /** Present when the problems are only warnings: sends the command in spite of them. */
  goAhead?: () => void;
  /** Present while nobody knows whether the last command was carried out. */
  unanswered?: { retry: () => void; forget: () => void };
}

export type Command = ReturnType<typeof useCommand>;

/**
 * Sends commands for one button or form, and holds what the server said against the last.
 *
 * A command is stored until it is answered. Meanwhile the sender sends nothing but that command, with its
 * first key, so a retry cannot buy twice. With an `id` for the sender, this outlasts a reload.
 */
export function useCommand(onDone?: () => void, id?: string) {
  const session = useSession();
  const [ownId] = useState(randomKey);
  const key = useMemoryKey(`unanswered:${id ?? ownId}`);
  const [kept, keep] = useStored<WholeCommand>(tabStorage, key);
  const [busy, setBusy] = useState(false);
  const [answer, setAnswer] = useState<Pick<Feedback, 'problems' | 'goAhead'>>({ problems: [] });
  // State would change too late for a second tap in the same frame.
  const sending = useRef(false);

  async function run<Result>(wanted: WholeCommand, settings: Settings<Result> = {}): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    setAnswer({ problems: [] });
    const command = (tabStorage.get(key) as WholeCommand | undefined) ?? {
      ...wanted,
      options: { ...wanted.options, idempotencyKey: randomKey() },
    };
    keep(command);
    let result: Payload;
    try {
      result = await deliver(session.client, command);
    } catch (error) {
      session.noteFailure(error);
      if (!isUnanswered(error)) keep(undefined);
      setAnswer({ problems: [{ message: describeFailure(error) }] });
      return;
    } finally {
      sending.current = false;
      setBusy(false);
    }
    keep(undefined);
    const goAhead = () => void run({ ...command, options: { ...command.options, strict: false } }, settings);
    setAnswer({ problems: result.refusals, goAhead: result.onlyWarned ? goAhead : undefined });
    session.queries.refresh();
    if (result.refusals.length > 0) return;
    onDone?.();
    settings.onDone?.(result as Result);
  }

  const start = <Result>(mutation: WholeCommand['mutation'], input: unknown, settings?: Settings<Result>) =>
    run(
      { mutation, input, options: { strict: true, caption: settings?.caption?.trim() || undefined } },
      settings,
    );

  const dismiss = () => setAnswer({ problems: [] });

  function forget() {
    keep(undefined);
    dismiss();
  }

  return {
    ...answer,
    busy,
    unanswered:
      kept && !busy
        ? { retry: <Result>(settings?: Settings<Result>) => void run(kept, settings), forget }
        : undefined,
    dismiss,
    run: <Result>(command: WholeCommand, settings?: Settings<Result>) => void run(command, settings),
    send: <Name extends MutationName>(mutation: Name, input: InputOf<Name>, settings?: Settings<Performed>) =>
      void start(mutation, input, settings),
    /** For more of a payload than its events. The mutation takes `$input` and `$options`, and is named `result`. */
    request: <Input, Result extends Payload>(
      mutation: TypedDocument<{ result: Result }, { input: Input; options?: CommandOptions }>,
      input: NoInfer<Input>,
      settings?: Settings<Result>,
    ) => void start(mutation, input, settings),
  };
}
