import { Card } from '../ui/card';
import { TextField } from '../ui/fields';
import { Form, useForm } from '../ui/form';

export function Episode() {
  const form = useForm('episode', { title: '' });
  return (
    <Card title="A new episode">
      <Form form={form} submit="Begin the episode" onSubmit={() => form.send('episodeBegin', form.values)}>
        <TextField
          field={form.field('title')}
          label="Title"
          hint="Episodes divide the log, and each has a recap."
          required
        />
      </Form>
    </Card>
  );
}
