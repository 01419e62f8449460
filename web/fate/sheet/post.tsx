import type { TypedDocument } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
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

interface Props<Variables> {
  id: string;
  title: string;
  query: TypedDocument<{ text: string | null }, Variables>;
  variablesFor: (format: Markup) => NoInfer<Variables>;
}

function Post<Variables>({ title, query, variablesFor }: Props<Variables>) {
  const [format, setFormat] = usePlace<Markup>('markup', 'MARKDOWN');
  const loaded = useQuery(query, variablesFor(format));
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
export function PostButton<Variables>(props: Props<Variables>) {
  return (
    <div class="row">
      <DialogButton id={`post:${props.id}`} look="quiet" label="Copy to post" title={props.title}>
        <Post {...props} />
      </DialogButton>
    </div>
  );
}
