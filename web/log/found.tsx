import { graphql, type TypedDocument } from 'rulekeeper/client';
import { type Entry, ENTRY_FIELDS } from '../api/entries';
import { usePages } from '../api/use-pages';
import { Pending } from '../ui/card';
import { Pager } from '../ui/pager';
import { Corrections } from './corrections';
import { EntryView } from './entry';

interface Results {
  campaign: {
    events: { nodes: Entry[]; pageInfo: { hasPreviousPage: boolean; startCursor: string | null } };
  };
}

const SEARCH = graphql(
  `
    query LogSearch($search: String, $before: String) {
      campaign {
        events(search: $search, last: 20, before: $before) {
          nodes {
            ...Entry
          }
          pageInfo {
            hasPreviousPage
            startCursor
          }
        }
      }
    }
  `,
  [ENTRY_FIELDS],
) as unknown as TypedDocument<Results, { search: string; before?: string | null }>;

/** The entries that hold some words, however old. */
export function Found({ search }: { search: string }) {
  // Not after every roll, since a search costs more than other reads. A strike or an undo refreshes all.
  const pages = usePages(SEARCH, { search }, ({ campaign }) => campaign.events, {
    changedBy: /^(narration|note)\./,
  });
  if (!pages.nodes || pages.error) return <Pending of={pages} />;
  return (
    <>
      <Pager of={pages} />
      {pages.nodes.length === 0 && <p class="empty">Nothing that you may read has those words.</p>}
      {pages.nodes.map((entry) => (
        <EntryView key={entry.id} entry={entry} tools={<Corrections entry={entry} leads />} />
      ))}
    </>
  );
}
