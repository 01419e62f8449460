import type { Client } from 'rulekeeper/client';
import { useLoaded } from '../../api/use-query';
import { usePlace } from '../../table/memory';
import { Pending } from '../../ui/card';
import { ChooseOne } from '../../ui/choices';
import { CopyBox } from '../../ui/copy';
import { DialogButton } from '../../ui/dialog';

const MARKUPS = [
  { value: 'MARKDOWN', label: 'Markdown' },
  { value: 'BBCODE', label: 'BBCode' },
] as const;

type Markup = (typeof MARKUPS)[number]['value'];

interface Props {
  id: string;
  title: string;
  write: (client: Client, format: Markup) => Promise<{ text: string | null }>;
}

function Post({ id, title, write }: Props) {
  const [format, setFormat] = usePlace<Markup>('markup', 'MARKDOWN');
  const loaded = useLoaded({ id: `post:${id}`, key: format, load: (client) => write(client, format) });
  return (
    <>
      <ChooseOne
        field={{ value: format, set: setFormat }}
        label="Written in"
        hint="Secrets are left out."
        options={MARKUPS}
      />
      {loaded.data ? (
        <CopyBox label={title} rows={10} text={loaded.data.text ?? ''} />
      ) : (
        <Pending of={loaded} />
      )}
    </>
  );
}

/** Offers what a card shows as text, for a forum or a chat. */
export function PostButton(props: Props) {
  return (
    <div class="row">
      <DialogButton id={`post:${props.id}`} look="quiet" label="Copy to post" title={props.title}>
        <Post {...props} />
      </DialogButton>
    </div>
  );
}
