import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Performed } from 'rulekeeper/client';
import { useGame } from '../table/game';
import { Button } from '../ui/button';
import { More, Pending } from '../ui/card';
import { CopyBox } from '../ui/copy';
import { Problems } from '../ui/problems';
import { problemsOf } from './control';
import { FieldView } from './field-view';
import { type Form, type FormField, isBlank, isSame, isSearch } from './form';
import type { FormLook } from './look';
import { type ActionFormState, type FormSettings, useActionForm } from './use-action-form';

/** The look that the game gives this action, with any more that one screen adds. */
export function useFormLook(form: Form | null | undefined, more?: FormLook): FormLook {
  const { forms } = useGame();
  const look = { ...(form && (forms?.[form.name] ?? forms?.[form.mutation])), ...more };
  // A form that has turned into asking the GM no longer holds its command's input.
  return form?.mutation === 'requestMake' ? { fields: look.fields } : look;
}

function holdsValue(field: FormField, state: ActionFormState): boolean {
  const value = state.valueOf(field);
  if (field.kind === 'FLAG' && value === true) return true;
  const fallback = state.defaultOf(field);
  if (!(field.name in state.answers) || isSearch(field) || isSame(value, fallback)) return false;
  return (!isBlank(value) && value !== false) || !isBlank(fallback);
}

/** A form's fields, with the rarely needed ones folded away. `except` names those that are drawn elsewhere. */
export function Fields({
  state,
  look: more,
  except,
}: {
  state: ActionFormState;
  look?: FormLook;
  except?: (field: FormField) => boolean;
}) {
  const { form } = state;
  const { fields: own, Outlook, Extra } = useFormLook(form, more);
  if (!form) return null;
  const fields = state.fields.filter((field) => !except?.(field));
  const folded = fields.filter(({ advanced }) => advanced);
  const held = folded.filter((field) => holdsValue(field, state)).map(({ label }) => label);
  const draw = (some: FormField[]) =>
    some.length > 0 && (
      <div class="fields">
        {some.map((field) => {
          const View = own?.[field.name] ?? own?.[field.name.replace(/\.\d+(?=\.|$)/g, '.*')] ?? FieldView;
          return <View key={field.name} field={field} state={state} />;
        })}
      </div>
    );
  return (
    <>
      {draw(fields.filter(({ advanced }) => !advanced))}
      {Outlook ? <Outlook form={form} /> : form.outlook && <p class="outlook">{form.outlook}</p>}
      {(folded.length > 0 || Extra) && (
        <More label="More choices" held={held}>
          {draw(folded)}
          {Extra && <Extra form={form} />}
        </More>
      )}
    </>
  );
}

function Lapsed({ prose }: { prose: string[] }) {
  return (
    <div class="stack">
      <p class="problem" role="alert">
        Play has moved on, and this can no longer be done as it was.{' '}
        {prose.length > 0 && 'Here is what you typed.'}
      </p>
      {prose.length > 0 && <CopyBox label="What you typed" text={prose.join('\n\n')} />}
    </div>
  );
}

/** What no field shows: the form's other refusals, and what came of the last press. */
function otherProblems(state: ActionFormState) {
  const { form, fields, command, pressed, error } = state;
  const placed = new Set(
    fields.flatMap((field) => problemsOf({ field, state })).map(({ message }) => message),
  );
  const said = [...(form?.refusals ?? []), ...command.problems].map(({ message }) => message);
  const messages = new Set([...said, pressed?.notice ?? [], error ?? []].flat());
  return [...messages].filter((message) => !placed.has(message)).map((message) => ({ message }));
}

interface FrameProps {
  state: ActionFormState;
  /** The words on its button, in place of the form's own. */
  submit?: string;
  /** More buttons, beside that one. */
  also?: ComponentChildren;
  children?: ComponentChildren;
}

/** All of a form but its fields: the draft's notice, refusals, warnings, the question first, and the button. */
export function FormFrame({ state, submit, also, children }: FrameProps) {
  const { form, command, pressed } = state;
  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (pressed && !pressed.checking)
      element.current?.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
  }, [pressed]);

  const { unanswered } = command;
  if (!form && !unanswered && !command.busy)
    return form === null ? <Lapsed prose={state.prose} /> : <Pending of={state} />;
  const question = state.fields.length === 0 ? form?.confirm : pressed?.confirming;
  const words = submit ?? form?.submitLabel ?? 'Try again';
  const warned = form?.onlyWarned === true;
  return (
    <form
      ref={element}
      class="stack"
      noValidate
      aria-busy={!state.current && !unanswered}
      onSubmit={(event) => {
        event.preventDefault();
        state.submit();
      }}
    >
      {state.restored && !unanswered && (
        <div class="row">
          <span class="hint grow">A draft that you did not send.</span>
          <Button look="quiet" onClick={state.reset}>
            Discard the draft
          </Button>
        </div>
      )}
      {/* The button then sends the unanswered command, which the fields may no longer match. */}
      {!unanswered && children}
      <div class="stack form-foot">
        {unanswered ? (
          <Problems {...command} />
        ) : (
          <Problems
            problems={otherProblems(state)}
            warning={warned}
            goAhead={warned ? undefined : command.goAhead}
          />
        )}
        {question && !unanswered && (
          <p class="question" role="alert">
            {question}
          </p>
        )}
        <div class="row submit">
          <Button look="primary" busy={command.busy || pressed?.checking === true}>
            {unanswered
              ? 'Try again'
              : pressed?.confirming
                ? 'Yes, go ahead'
                : warned
                  ? 'Go ahead anyway'
                  : words}
          </Button>
          {pressed?.confirming && <Button onClick={state.cancelPress}>No</Button>}
          {!unanswered && !pressed?.confirming && also}
        </div>
      </div>
    </form>
  );
}

type ActionFormProps<Result> = FormSettings<Result> &
  Omit<FrameProps, 'state'> & { actionKey: string; look?: FormLook };

function KeyedForm<Result>({
  actionKey,
  look,
  submit,
  also,
  children,
  ...settings
}: ActionFormProps<Result>) {
  const state = useActionForm(actionKey, settings);
  return (
    <FormFrame state={state} submit={submit} also={also}>
      {children}
      <Fields state={state} look={look} />
    </FormFrame>
  );
}

/** Draws any action's form where it stands. */
export function ActionForm<Result = Performed>(props: ActionFormProps<Result>) {
  return <KeyedForm key={props.actionKey} {...props} />;
}
