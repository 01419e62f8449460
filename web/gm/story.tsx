import { type Client, graphql, type ResultOf } from 'rulekeeper/client';
import { useLoaded, useQuery } from '../api/use-query';
import { Card, Pending } from '../ui/card';
import { Checkbox, ChooseOne } from '../ui/choices';
import { CopyBox } from '../ui/copy';
import { useDraft } from '../ui/draft';
import { Select, TextField } from '../ui/fields';
import { Form, useForm } from '../ui/form';

const EPISODES = graphql(`
  query Episodes {
    campaign {
      episodes(last: 100) {
        nodes {
          number
          title
        }
      }
    }
  }
`);

const RECAP = graphql(`
  query Recap($episode: Int, $format: Markup!, $includeSecrets: Boolean!, $before: String) {
    campaignLog(
      style: RECAP
      episode: $episode
      format: $format
      includeSecrets: $includeSecrets
      last: 200
      before: $before
    ) {
      text
      pageInfo {
        hasPreviousPage
        startCursor
      }
    }
  }
`);

/** Of 200 events each. More than that is no recap, and the export has it all. */
const MOST_PAGES = 5;

type RecapPage = ResultOf<typeof RECAP>['campaignLog'];

interface Wanted {
  episode?: number;
  format: 'MARKDOWN' | 'BBCODE';
  includeSecrets: boolean;
}

async function loadRecap(client: Client, wanted: Wanted) {
  const texts: string[] = [];
  let before: string | null = null;
  do {
    const { text, pageInfo }: RecapPage = (await client.request(RECAP, { ...wanted, before })).campaignLog;
    texts.unshift(text);
    before = pageInfo.hasPreviousPage ? pageInfo.startCursor : null;
  } while (before !== null && texts.length < MOST_PAGES);
  return { text: texts.join('\n\n').trim(), whole: before === null };
}

function RecapText(wanted: Wanted) {
  const recap = useLoaded({
    id: RECAP,
    key: JSON.stringify(wanted),
    load: (client) => loadRecap(client, wanted),
  });
  if (!recap.data) return <Pending of={recap} />;
  if (!recap.data.text) return <p class="empty">There is nothing to tell yet.</p>;
  return (
    <>
      {!recap.data.whole && <p class="hint">It is long, so this is only the latest part.</p>}
      <CopyBox label="The recap" rows={12} text={recap.data.text} />
    </>
  );
}

export function Recap() {
  const episodes = useQuery(EPISODES, {}).data?.campaign.episodes.nodes;
  const latest = String(episodes?.at(-1)?.number ?? '');
  const { values, set } = useDraft(`recap:${latest}`, {
    episode: latest,
    format: 'MARKDOWN' as Wanted['format'],
    includeSecrets: false,
  });
  if (!episodes) return null;
  return (
    <Card title="Recap">
      {episodes.length > 0 && (
        <Select
          field={{ value: values.episode, set: (episode) => set({ episode }) }}
          label="Of"
          blank="The story so far"
          options={episodes.map(({ number, title }) => ({
            value: String(number),
            label: `${number}. ${title}`,
          }))}
        />
      )}
      <ChooseOne
        field={{ value: values.format, set: (format) => set({ format }) }}
        label="Written as"
        options={[
          { value: 'MARKDOWN', label: 'Markdown' },
          { value: 'BBCODE', label: 'BBCode, for forums' },
        ]}
      />
      <Checkbox
        field={{ value: values.includeSecrets, set: (includeSecrets) => set({ includeSecrets }) }}
        label="With my secrets, for my own notes"
      />
      <RecapText {...values} episode={values.episode ? Number(values.episode) : undefined} />
    </Card>
  );
}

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
