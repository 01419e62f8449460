import { useState } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { usePlace } from '../table/memory';
import { Card, Pending } from '../ui/card';
import { Checkbox, ChooseOne } from '../ui/choices';
import { CopyBox } from '../ui/copy';
import { Select } from '../ui/fields';
import { CommonForm } from './common-action';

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

interface Wanted {
  episode?: number;
  format: 'MARKDOWN' | 'BBCODE';
  includeSecrets: boolean;
}

/** Of 200 events each. More than that is no recap, and the export has it all. */
const MOST_PAGES = 5;

/** Reads back from the latest page. `later` holds the pages that have been read already. */
function RecapText({ wanted, before, later = [] }: { wanted: Wanted; before?: string; later?: string[] }) {
  const loaded = useQuery(RECAP, { ...wanted, before });
  if (!loaded.data) return <Pending of={loaded} />;
  const { text, pageInfo } = loaded.data.campaignLog;
  const pages = [text, ...later];
  const earlier = pageInfo.hasPreviousPage ? pageInfo.startCursor : null;
  if (earlier && pages.length < MOST_PAGES)
    return <RecapText wanted={wanted} before={earlier} later={pages} />;
  const whole = pages.join('\n\n').trim();
  if (!whole) return <p class="empty">There is nothing to tell yet.</p>;
  return (
    <>
      {earlier && <p class="hint">It is long, so this is only the latest part.</p>}
      <CopyBox label="The recap" rows={12} text={whole} />
    </>
  );
}

export function Recap() {
  const episodes = useQuery(EPISODES, {}, { changedBy: /^episode\./ }).data?.campaign.episodes.nodes;
  const [chosen, setEpisode] = useState<string>();
  const [format, setFormat] = usePlace<Wanted['format']>('markup', 'MARKDOWN');
  // Never stored: secrets are left out unless they are asked for each time.
  const [includeSecrets, setIncludeSecrets] = useState(false);
  if (!episodes) return null;
  const episode = chosen ?? String(episodes.at(-1)?.number ?? '');
  const wanted = { episode: episode ? Number(episode) : undefined, format, includeSecrets };
  return (
    <Card title="Recap">
      {episodes.length > 0 && (
        <Select
          field={{ value: episode, set: setEpisode }}
          label="Of"
          blank="The story so far"
          options={episodes.map(({ number, title }) => ({
            value: String(number),
            label: `${number}. ${title}`,
          }))}
        />
      )}
      <ChooseOne
        field={{ value: format, set: setFormat }}
        label="Written as"
        options={[
          { value: 'MARKDOWN', label: 'Markdown' },
          { value: 'BBCODE', label: 'BBCode, for forums' },
        ]}
      />
      <Checkbox
        field={{ value: includeSecrets, set: setIncludeSecrets }}
        label="With my secrets, for my own notes"
      />
      <RecapText key={JSON.stringify(wanted)} wanted={wanted} />
    </Card>
  );
}

export function Story() {
  return (
    <>
      <Card title="A new episode">
        <CommonForm does="episodeBegin" submit="Begin the episode" />
      </Card>
      <Recap />
    </>
  );
}
