/* global GraphiQL, React */

const { createElement: h, useState } = React;
const { DocExplorer, useExplorerContext, useSchemaContext } = GraphiQL.React;

const MOST_SHOWN = 40;

/** Operations by name or description, the nearest first, and then types and other fields by name. */
function search(schema, typed) {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  if (!schema || words.length === 0) return [];
  const isIn = (text) => words.every((word) => text.toLowerCase().includes(word));
  const roots = [schema.getMutationType(), schema.getQueryType(), schema.getSubscriptionType()];
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => !roots.includes(type) && !type.name.startsWith('__'),
  );
  const fieldsOf = (type) =>
    Object.values(type.getFields?.() ?? {}).map((def) => ({ owner: type.name, def }));
  const operations = roots.flatMap(fieldsOf);
  const byName = ({ def }) => isIn(def.name);
  return [
    ...operations.filter(byName),
    ...operations.filter((found) => !byName(found) && isIn(`${found.def.name} ${found.def.description}`)),
    ...[...types.map((def) => ({ def })), ...types.flatMap(fieldsOf)].filter(byName),
  ].slice(0, MOST_SHOWN);
}

/** GraphiQL's own search reads only names, and no mutation is called "attack". This one takes its place on the first page. */
export function SearchableDocs() {
  const { schema } = useSchemaContext();
  const { explorerNavStack, push } = useExplorerContext();
  const [typed, setTyped] = useState('');
  if (explorerNavStack.length > 1) return h(DocExplorer);

  const entry = ({ owner, def }) => {
    const name = owner ? `${owner}.${def.name}` : def.name;
    const open = (event) => {
      event.preventDefault();
      push({ name: def.name, def });
    };
    return h('li', { key: name }, h('a', { href: '#', onClick: open }, name), h('p', null, def.description));
  };
  const found = search(schema, typed);
  return h(
    'div',
    { className: 'search' },
    h('input', {
      type: 'search',
      'aria-label': 'Search the schema',
      placeholder: 'Search: attack, bid, buy…',
      value: typed,
      onChange: (event) => setTyped(event.target.value),
    }),
    typed.trim() === ''
      ? h(DocExplorer)
      : found.length > 0
        ? h('ul', null, found.map(entry))
        : h('p', null, 'Nothing matches.'),
  );
}
