import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { Card, Pending } from '../ui/card';
import { DialogButton } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { Form, useForm } from '../ui/form';

const UNDOABLE = graphql(`
  query Undoable {
    undoable: undoableCommands(last: 20) {
      nodes {
        revision
        summaries
        open
        refusals {
          message
        }
      }
    }
  }
`);

type Step = NonNullable<ResultOf<typeof UNDOABLE>['undoable']>['nodes'][number];

function UndoForm({ step: { revision, summaries } }: { step: Step }) {
  const form = useForm(`undo:${revision}`, { reason: '' });
  return (
    <Form
      form={form}
      submit="Take it back"
      onSubmit={() => form.send('commandUndo', { revision, ...form.values })}
    >
      <p>{summaries.join(' ')}</p>
      <TextField field={form.field('reason')} label="Why" hint="It goes in the log." required />
    </Form>
  );
}

export function Undo() {
  const undoable = useQuery(UNDOABLE, {});
  const steps = undoable.data?.undoable?.nodes.toReversed();
  return (
    <Card title="Take something back">
      {!steps && <Pending of={undoable} />}
      {steps?.length === 0 && <p class="empty">There is nothing to undo.</p>}
      <ul class="lines">
        {steps?.map((step) => (
          <li key={step.revision}>
            <div class="grow">
              <p>{step.summaries[0]}</p>
              <p class="hint">{step.refusals[0]?.message}</p>
            </div>
            {step.open && (
              <DialogButton id={`undo:${step.revision}`} label="Undo">
                <UndoForm step={step} />
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
