import type { ComponentChildren } from 'preact';
import type { Feedback } from '../api/use-command';
import { Button } from './button';
import { Problems } from './problems';

interface FormProps {
  form: Feedback;
  /** The words on its button. */
  submit: string;
  disabled?: boolean;
  onSubmit: () => void;
  /** More buttons, beside that one. */
  also?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame for what has no action to draw it from: the home page, webhooks and the export. */
export function Form({ form, submit, disabled, onSubmit, also, children }: FormProps) {
  const { unanswered } = form;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {/* The button then sends the unanswered command, which the fields may no longer match. */}
      {!unanswered && children}
      <Problems {...form} />
      <div class="row submit">
        <Button look="primary" busy={form.busy} disabled={disabled}>
          {unanswered ? 'Try again' : submit}
        </Button>
        {!unanswered && also}
      </div>
    </form>
  );
}
