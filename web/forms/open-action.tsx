import type { ComponentChildren } from 'preact';
import type { Performed } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { Button, type ButtonLook } from '../ui/button';
import type { Listed } from './actions';
import { FORM } from './form';
import type { FormLook } from './look';
import { type Opening, useOpenings } from './openings';

interface Props<Result> extends ButtonLook, Pick<Opening, 'answers' | 'omit' | 'instant' | 'document'> {
  /** With none, there is no button. */
  action: Pick<Listed, 'key' | 'label'> | undefined;
  /** On the button. By default the action's own. */
  label?: ComponentChildren;
  /** On the dialog. */
  title?: string;
  formLook?: FormLook;
  onDone?: (result: Result) => void;
}

/** A button that opens an action's form, with any `answers` given. An action that asks nothing is simply done. */
export function OpenAction<Result = Performed>(props: Props<Result>) {
  const { action, label, title, answers, omit, instant, document, formLook, onDone, ...button } = props;
  const { open, isPending } = useOpenings();
  if (!action) return null;
  const opening: Opening = {
    ...{ answers, omit, instant, document, onDone },
    actionKey: action.key,
    title: title ?? button.name ?? action.label,
    look: formLook,
  };
  return (
    <Button {...button} busy={isPending(opening)} onClick={() => open(opening)}>
      {label ?? action.label}
    </Button>
  );
}

/** A button for each of these actions. */
export function ActionButtons({ actions, ...button }: { actions: readonly Listed[] } & ButtonLook) {
  return actions.map((action) => <OpenAction key={action.key} action={action} {...button} />);
}

/** A button for each choice of one of an action's fields, which does the action with that choice. */
export function ChoiceButtons({ action, field }: { action: Listed; field: string }) {
  const form = useQuery(FORM, { key: action.key, answers: {} }).data?.action;
  const choices = form?.fields.find(({ name }) => name === field)?.choices ?? [];
  return (
    <div class="row">
      {choices.map(({ value, label }) => (
        <OpenAction key={String(value)} action={action} label={label} answers={{ [field]: value }} instant />
      ))}
    </div>
  );
}
