import type { Pages } from '../api/use-pages';
import { Button } from './button';

const stay = () => undefined;

/** Turns the pages of a long list. A list of one page has none. */
export function Pager({ of: { older, newer } }: { of: Pages<unknown> }) {
  if (!older && !newer) return null;
  return (
    <div class="row centred">
      <Button look="quiet" disabled={!newer} onClick={newer ?? stay}>
        Newer
      </Button>
      <Button look="quiet" disabled={!older} onClick={older ?? stay}>
        Older
      </Button>
    </div>
  );
}
