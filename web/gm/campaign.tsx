import { useState } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { describeFailure, type Problem } from '../api/problems';
import { clientFor, useSession } from '../api/session';
import { download } from '../browser/files';
import { useTable } from '../table/table';
import { Card } from '../ui/card';
import { Checkbox } from '../ui/choices';
import { TextField } from '../ui/fields';
import { Form, useForm } from '../ui/form';

const EXPORT = graphql(`
  query Export {
    campaignExport
  }
`);

const EXPORT_MS = 300_000;

export function CampaignSettings() {
  const { name, playersEnterDice } = useTable();
  const form = useForm('campaign', { name, playersEnterDice });
  return (
    <Card title="The campaign">
      <Form form={form} submit="Save" onSubmit={() => form.send('campaignUpdate', form.values)}>
        <TextField field={form.field('name')} label="Name" required />
        <Checkbox
          field={form.field('playersEnterDice')}
          label="Players may roll real dice and type them in"
        />
      </Form>
    </Card>
  );
}

export function Export() {
  const { seat } = useSession();
  const { name } = useTable();
  const [feedback, setFeedback] = useState({ busy: false, problems: [] as Problem[] });
  async function save() {
    setFeedback({ busy: true, problems: [] });
    try {
      const client = clientFor(seat, { timeoutMs: EXPORT_MS, retries: 0 });
      download(`${name}.json`, (await client.request(EXPORT)).campaignExport, 'application/json');
      setFeedback({ busy: false, problems: [] });
    } catch (error) {
      setFeedback({ busy: false, problems: [{ message: describeFailure(error) }] });
    }
  }
  return (
    <Card title="Export">
      <Form form={feedback} submit="Download the campaign" onSubmit={() => void save()}>
        <p>
          One file with the sheets, the log and your secrets. The home page of any Rulekeeper can import it.
        </p>
      </Form>
    </Card>
  );
}
