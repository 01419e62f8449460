import { useRef, useState } from 'preact/hooks';
import type { Action, InputOf, MutationName, Performed, TypedDocument } from 'rulekeeper/client';
import { sendOnce } from './intents';
import { describeFailure, isUnanswered, type Problem } from './problems';
import { useSession } from './session';

/** A second tap this soon after the first is the same tap. */
const DOUBLE_TAP_MS = 500;

interface Options {
  idempotencyKey?: string;
  strict?: boolean;
  dryRun?: boolean;
  caption?: string;
}

interface Payload {
  refusals: Problem[];
}

interface Settings<Result> {
  /** What the command is for, shown in the log. */
  caption?: string;
  /** Called if it is carried out, once the screen is up to date. */
  onDone?: (result: Result) => void;
}

export interface Feedback {
  busy: boolean;
  problems: Problem[];
  /** Present when the problems are only warnings: sends the command in spite of them. */
  goAhead?: () => void;
}

export type Command = ReturnType<typeof useCommand>;

/** Sends commands for one button or form, and holds what the server said against the last. */
export function useCommand(onDone?: () => void) {
  const session = useSession();
  const [busy, setBusy] = useState(false);
  const [answer, setAnswer] = useState<Omit<Feedback, 'busy'>>({ problems: [] });
  // State would change too late for a second tap in the same frame.
  const sending = useRef(false);

  async function run<Result extends Payload>(
    intent: unknown,
    send: (options: Options) => Promise<Result>,
    settings: Settings<Result> = {},
    strict = true,
  ): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    const pause = new Promise((wake) => setTimeout(wake, DOUBLE_TAP_MS));
    const options = { strict, caption: settings.caption?.trim() || undefined };
    try {
      const result = await sendOnce([intent, options], (idempotencyKey) =>
        send({ ...options, idempotencyKey }),
      );
      const refused = result.refusals.length > 0;
      // They were only warnings if the command would pass without `strict`.
      const warned =
        refused && strict && (await send({ caption: options.caption, dryRun: true })).refusals.length === 0;
      const goAhead = () => void run(intent, send, settings, false);
      setAnswer({ problems: result.refusals, goAhead: warned ? goAhead : undefined });
      await session.refresh();
      if (!refused) {
        onDone?.();
        settings.onDone?.(result);
      }
    } catch (error) {
      session.noteFailure(error);
      const advice = isUnanswered(error) ? ' Trying again will not do it twice.' : '';
      setAnswer({ problems: [{ message: describeFailure(error) + advice }] });
    }
    await pause;
    sending.current = false;
    setBusy(false);
  }

  /** Sends one of a character's `actions`. */
  const perform = ({ mutation, input }: Action, settings?: Settings<Performed>) =>
    void run([mutation, input], (options) => session.client.perform({ mutation, input }, options), settings);

  return {
    ...answer,
    busy,
    perform,
    send: <Name extends MutationName>(mutation: Name, input: InputOf<Name>, settings?: Settings<Performed>) =>
      perform({ mutation, input }, settings),
    /** For more of a payload than its events. The mutation takes `$input` and `$options`, and is named `result`. */
    request: <Input, Result extends Payload>(
      mutation: TypedDocument<{ result: Result }, { input: Input; options?: Options }>,
      input: NoInfer<Input>,
      settings?: Settings<Result>,
    ) =>
      void run(
        [mutation, input],
        async (options) => (await session.client.request(mutation, { input, options })).result,
        settings,
      ),
    dismiss: () => setAnswer({ problems: [] }),
  };
}
