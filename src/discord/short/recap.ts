import { nameContains } from '../../kernel/text/names';
import { refuse } from '../interactions/faults';
import type { Sitting } from '../interactions/sitting';
import type { Suggestion } from '../interactions/visit';
import { reading } from '../screens/paging';
import { button, type Part } from '../screens/parts';
import { fromMarkdown } from '../screens/words';

const EVENTS_PER_READ = 25;
/** Past the end of any text, so that reading back starts at its last page. */
const LAST_PAGE = 999;

/** A stretch of the story: the latest, or else the one that ends or starts at a cursor. */
interface Stretch {
  /** Empty for the whole campaign. */
  episode: string;
  side: 'before' | 'after';
  cursor: string;
}

interface Log {
  text: string;
  pageInfo: {
    hasPreviousPage: boolean;
    hasNextPage: boolean;
    startCursor: string | null;
    endCursor: string | null;
  };
}

async function showRecap(
  sitting: Sitting,
  { episode, side, cursor }: Stretch,
  page: number,
): Promise<Part[]> {
  const { campaignLog } = await sitting.api.query<{ campaignLog: Log }>(
    `query ($episode: Int, $last: Int, $before: String, $after: String) {
      campaignLog(style: RECAP, episode: $episode, first: ${EVENTS_PER_READ}, last: $last, before: $before, after: $after) {
        text pageInfo { hasPreviousPage hasNextPage startCursor endCursor } } }`,
    {
      episode: Number(episode) || null,
      last: side === 'before' ? EVENTS_PER_READ : null,
      [side]: cursor || null,
    },
  );
  const { hasPreviousPage, hasNextPage, startCursor, endCursor } = campaignLog.pageInfo;
  const towards = (label: string, to: Stretch['side'], from: string | null) =>
    from === null
      ? null
      : button(label, sitting.idFor('recap', to === 'before' ? LAST_PAGE : 0, episode, to, from));
  return reading(
    fromMarkdown(campaignLog.text) || 'Nothing has happened here yet.',
    page,
    (to) => sitting.idFor('recap', to, episode, side, cursor),
    hasPreviousPage && towards('Earlier', 'before', startCursor),
    hasNextPage && towards('Later', 'after', endCursor),
  );
}

export async function suggestEpisodes({ api }: Sitting, typed: string): Promise<Suggestion[]> {
  const { campaign } = await api.query<{
    campaign: { episodes: { nodes: { number: number; title: string }[] } };
  }>('{ campaign { episodes(last: 200) { nodes { number title } } } }');
  return campaign.episodes.nodes
    .map(({ number, title }) => ({ name: `${number}. ${title}`, value: `${number}` }))
    .filter(({ name }) => !typed || nameContains(name, typed))
    .reverse();
}

export async function recap(sitting: Sitting): Promise<Part[]> {
  const typed = sitting.typed.episode?.trim();
  if (!typed) return showRecap(sitting, { episode: '', side: 'before', cursor: '' }, LAST_PAGE);
  const episode = /^[1-9]\d{0,5}$/.test(typed) ? typed : (await suggestEpisodes(sitting, typed))[0]?.value;
  if (!episode) refuse(`There is no episode called ${typed}.`);
  return showRecap(sitting, { episode, side: 'after', cursor: '' }, 0);
}

export function turnRecap(sitting: Sitting): Promise<Part[]> {
  const [page, episode = '', side, ...cursor] = sitting.args;
  const stretch: Stretch = { episode, side: side === 'after' ? side : 'before', cursor: cursor.join(':') };
  return showRecap(sitting, stretch, Number(page));
}
