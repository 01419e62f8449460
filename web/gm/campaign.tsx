import { useState } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { describeFailure, type Problem } from '../api/problems';
import { clientFor, useSession } from '../api/session';
import { download } from '../browser/files';
import { useTable } from '../table/table';
import { Card } from '../ui/card';
import { Form } from '../ui/form';
import { CommonAction, useCommonAction } from './common-action';
import { SettingsForm } from './settings-form';

const EXPORT = graphql(`
  query Export {
    campaignExport
  }
`);

const EXPORT_MS = 300_000;

function Export() {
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

export function CampaignSettings() {
  const update = useCommonAction('campaignUpdate');
  return (
    <>
      <Card title="The campaign">
        {update && (
          <SettingsForm actionKey={update.key}>
            <CommonAction does="diceSeedRotate" look="quiet" />
          </SettingsForm>
        )}
      </Card>
      <Export />
    </>
  );
}
