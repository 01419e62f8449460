import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Pending } from '../../ui/card';
import { Checkbox, ChooseOne } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import type { OfGeneration } from '../growing/generation';

const NO_LIMIT = 0;
const SET_TIME = -1;

const SPANS = [
  { value: NO_LIMIT, label: 'No limit' },
  { value: 120, label: '2 minutes' },
  { value: 600, label: '10 minutes' },
  { value: 3_600, label: 'An hour' },
  { value: 86_400, label: 'A day' },
  { value: 259_200, label: '3 days' },
  { value: 604_800, label: 'A week' },
];

/** Another tool may have set a span that is not among these. */
const spansWith = (seconds: number | null) =>
  seconds === null || SPANS.some(({ value }) => value === seconds)
    ? SPANS
    : [...SPANS, { value: seconds, label: `${seconds} seconds` }];

export function StageDeadlineForm({
  generation: { stageSeconds, deadline, deadlineClosesStage },
}: OfGeneration) {
  const form = useForm('stage-deadline', {
    seconds: stageSeconds ?? (deadline ? SET_TIME : NO_LIMIT),
    at: '',
    closesStage: deadlineClosesStage,
  });
  const { seconds, at, closesStage } = form.values;
  const save = () =>
    form.send('fateDeadlineSet', {
      closesStage,
      stageSeconds: seconds > 0 ? seconds : undefined,
      deadline: seconds === SET_TIME ? new Date(at).toISOString() : undefined,
    });
  return (
    <Form form={form} submit="Set it" onSubmit={save}>
      <ChooseOne
        field={form.field('seconds', 'stageSeconds')}
        label="Each stage lasts"
        hint="When time is up, an absent child follows their standing order, or else saves their Potential, bids 1 and has their points placed for them."
        options={[...spansWith(stageSeconds), { value: SET_TIME, label: 'This one, until…' }]}
      />
      {seconds === SET_TIME && (
        <TextField type="datetime-local" field={form.field('at', 'deadline')} label="Until" required />
      )}
      {seconds !== NO_LIMIT && (
        <Checkbox
          field={form.field('closesStage')}
          label="Close the stage too"
          hint="A phase then ends without your review."
        />
      )}
    </Form>
  );
}

const PLAY_DEADLINE = graphql(`
  query FatePlayDeadline {
    fatePlayDeadline
  }
`);

function PlayFields({ seconds }: { seconds: number | null }) {
  const form = useForm('play-deadline', { answerSeconds: seconds ?? NO_LIMIT });
  return (
    <Form
      form={form}
      submit="Set it"
      onSubmit={() => form.send('fatePlayDeadlineSet', { answerSeconds: form.values.answerSeconds || null })}
    >
      <ChooseOne
        field={form.field('answerSeconds')}
        label="A player has"
        hint="When time is up, their character defends, stands on the roll, or gives in to your invocation."
        options={spansWith(seconds)}
      />
    </Form>
  );
}

export function PlayDeadlineForm() {
  const limit = useQuery(PLAY_DEADLINE, {});
  return limit.data ? <PlayFields seconds={limit.data.fatePlayDeadline} /> : <Pending of={limit} />;
}
