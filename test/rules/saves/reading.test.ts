import { century } from '../../../src/games/century/game';
import { MARKUP } from '../../../src/kernel/reading/markup';
import { Table } from '../../../src/kernel/table/table';
import { must, smallTable } from '../../support/saves';

/** The invisible character that parts a link, made visible. */
const shown = (text) => text.replaceAll('\u2060', '·');

test.each([
  ['*a* _b_ `c` ~~d~~ ||e||', '\\*a\\* \\_b\\_ \\`c\\` \\~\\~d\\~\\~ \\|\\|e\\|\\|'],
  ['![x](y) \\', '!\\[x\\](y) \\\\'],
  ['<img src=x> &amp;', '&lt;img src=x\\> \\&amp;'],
  ['https://a.example www.b.example ann@c.example', 'https:/·/a.·example www.·b.·example ann@·c.·example'],
  ['@everyone', '@·everyone'],
  ['one\r\n\r\n# two\u2028- three', 'one \\# two - three'],
  ['A G.I. pays 1.50.', 'A G.I. pays 1.50.'],
])('%j stays text in Markdown', (text, escaped) => {
  expect(shown(MARKUP.MARKDOWN.list([{ label: text, value: text }]))).toBe(`- **${escaped}:** ${escaped}`);
});

test.each([
  ['[/b][url=x]y[/url]', '［/b］［url=x］y［/url］'],
  ['[/noparse][[b]]\n[*]', '［/noparse］［［b］］ ［*］'],
  ['http://a.example', 'http:/·/a.·example'],
  ['[5, -1] +2 = 6', '[5, -1] +2 = 6'],
])('%j stays text in BBCode', (text, escaped) => {
  expect(shown(MARKUP.BBCODE.list([{ label: text, value: text }]))).toBe(
    `[list]\n[*][b]${escaped}:[/b] ${escaped}\n[/list]`,
  );
});

test("a sheet is the character's name over the game's outline, without its empty sections", () => {
  const { table, ann, rex } = smallTable();
  must(ann, 'characterRename', { characterId: rex, name: '[b]*Rex*' });
  const outline = ({ stats }) => [
    { heading: 'Stats', lines: [{ label: 'Agile', value: `${stats.agile}` }] },
    { heading: 'Pets', lines: [] },
  ];
  const { gm } = Table.open({ ...century, outline }, table.save());
  expect(gm.query('characterSheet', { characterId: rex })).toBe(
    '# \\[b\\]\\*Rex\\*\n\n## Stats\n\n- **Agile:** 1\n',
  );
  expect(gm.query('characterSheet', { characterId: rex, format: 'BBCODE' })).toBe(
    '[b][u]［b］*Rex*[/u][/b]\n\n[b]Stats[/b]\n\n[list]\n[*][b]Agile:[/b] 1\n[/list]\n',
  );
  expect(gm.query('characterSheet', { characterId: 'nobody' })).toBeNull();
});

test('the log is paged, marks what was undone and keeps a reason on one line', () => {
  const { gm, ann, rex } = smallTable();
  const after = ann.query('campaign').cursor;
  must(ann, 'characterRename', { characterId: rex, name: 'King' });
  must(gm, 'commandUndo', { reason: 'No\n- **99:** kings' });
  const first = ann.query('campaignLog', { first: 1, after });
  expect(first).toMatchObject({
    text: '- *(undone)* **6:** Rex is now called King.\n',
    pageInfo: { hasNextPage: true },
  });
  const second = ann.query('campaignLog', { after: first.pageInfo.endCursor, includeSecrets: true });
  expect(second.text).toMatch(/^- \*\*7:\*\* .*\n {2}- Reason: No - \\\*\\\*99:\\\*\\\* kings.*\n$/);
  expect(ann.query('campaignLog', { after: second.pageInfo.endCursor }).text).toBe('');
});
