import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Fields, FormFrame, useActionForm } from '../forms';

/** A form that looks the same once it is sent, and so has to say that it was. */
export function SettingsForm({ actionKey, children }: { actionKey: string; children?: ComponentChildren }) {
  const [saved, setSaved] = useState(false);
  const state = useActionForm(actionKey, { onDone: () => setSaved(true) });
  const status = <span role="status">{saved && Object.keys(state.answers).length === 0 && 'Saved.'}</span>;
  return (
    <FormFrame
      state={state}
      submit="Save"
      also={
        <>
          {status}
          {children}
        </>
      }
    >
      <Fields state={state} />
    </FormFrame>
  );
}
