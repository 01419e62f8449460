import { graphql } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { ActionList, useActions } from '../forms';
import { PLACED_ON_CHARACTER } from '../cast/placed';
import { Card, Pending } from '../ui/card';

const SHEET = graphql(`
  query PlainSheet($id: ID!) {
    character(id: $id) {
      name
    }
    characterSheet(characterId: $id)
  }
`);

const unescaped = (markdown: string) => markdown.replaceAll('&lt;', '<').replace(/\\(.)/g, '$1');

/** A sheet's Markdown has only headings, and lists whose items may start with a bold label. */
function Line({ markdown }: { markdown: string }) {
  if (markdown.startsWith('## ')) return <h3>{unescaped(markdown.slice(3))}</h3>;
  const [, label, value = ''] = /^ *(?:- )?(?:\*\*(.*?)\*\* )?(.*)$/.exec(markdown) ?? [];
  return (
    <p class={markdown.startsWith(' ') ? 'hint' : undefined}>
      {label && <b>{unescaped(label)}</b>} {unescaped(value)}
    </p>
  );
}

export function Sheet({ id }: { id: string }) {
  const sheet = useQuery(SHEET, { id });
  const actions = useActions(id);
  if (!sheet.data?.character) return <Pending of={sheet} />;
  const lines = (sheet.data.characterSheet ?? '')
    .split('\n')
    .filter((line) => line && !line.startsWith('# '));
  return (
    <Card title={sheet.data.character.name}>
      <div>
        {lines.map((line, index) => (
          <Line key={index} markdown={line} />
        ))}
      </div>
      <ActionList actions={actions} except={PLACED_ON_CHARACTER} />
    </Card>
  );
}
