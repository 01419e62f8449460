import type { ComponentChildren } from 'preact';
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
