import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Action, InputOf, MutationName } from 'rulekeeper/client';
import { useCommand, useUnansweredKey } from '../api/use-command';
import { tabStorage } from '../browser/storage';
import { Problems } from './problems';
import { classes } from './text';

export interface ButtonLook {
  look?: 'primary' | 'quiet' | 'danger';
  class?: string;
  /** For a screen reader, where the words on the button do not say enough. */
  name?: string;
}

interface ButtonProps extends ButtonLook {
  /** Without it, the button submits its form. */
  onClick?: () => void;
  busy?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

const DOUBLE_TAP_MS = 500;

/** When a finger last left a command's button, and the time before. Safari counts no double taps. */
let touches = { last: -Infinity, before: -Infinity };

const isSecondTap = ({ detail, timeStamp }: MouseEvent) =>
  detail > 1 || timeStamp - touches.before < DOUBLE_TAP_MS;

export function Button({ look, class: more, name, onClick, busy, disabled, children }: ButtonProps) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={classes('button', look, more)}
      aria-label={name}
      disabled={disabled}
      // A busy button is not `disabled`, which would drop the keyboard's focus.
      aria-disabled={busy}
      onTouchEnd={({ timeStamp }) => {
        if (busy !== undefined) touches = { last: timeStamp, before: touches.last };
      }}
      onClick={(event) => {
        // After the first half of a double tap, a different command may be under the finger.
        if (busy !== undefined && (busy || isSecondTap(event))) event.preventDefault();
        else onClick?.();
      }}
    >
      {children}
    </button>
  );
}

interface ActionButtonProps extends ButtonLook {
  action: Action;
  disabled?: boolean;
  onDone?: () => void;
  children: ComponentChildren;
}

/** Sends one of a character's `actions`, and shows any refusal beside itself. */
export function ActionButton({ action, onDone, ...button }: ActionButtonProps) {
  const id = JSON.stringify([action.mutation, action.input]);
  // A refresh may give the button another action, such as the next leg, before its last is answered.
  const sender = useRef(id);
  const unanswered = tabStorage.get(useUnansweredKey(sender.current));
  if (!unanswered) sender.current = id;
  const command = useCommand(onDone, sender.current);
  return (
    <>
      <Button {...button} busy={command.busy} onClick={() => command.perform(action)} />
      <Problems {...command} />
    </>
  );
}

/** The same for a mutation with a fixed input. */
export function CommandButton<Name extends MutationName>({
  mutation,
  input,
  ...button
}: Omit<ActionButtonProps, 'action'> & { mutation: Name; input: InputOf<Name> }) {
  return <ActionButton {...button} action={{ mutation, input }} />;
}
