import { accepted, ring, sides } from '../../support/combat';
import { fateFamily, raises } from '../../support/fate';
import { behindTheScreen } from '../../support/screen';
import { playTable } from '../fate/play/table';

const recap = (seat, args = {}) => seat.query('campaignLog', { style: 'RECAP', ...args }).text;
const cursor = (seat) => seat.query('campaign').cursor;

function twoEpisodes() {
  const screen = behindTheScreen();
  const { gm, ann, bob, sam, vane } = screen;
  const run = (seat, ...command) => accepted(seat.run(...command));
  run(gm, 'episodeBegin', { title: 'Arrival' });
  run(gm, 'narrationPost', { text: 'Night falls.\n# A *door* creaks.' });
  run(gm, 'seatCreate', { name: 'Latecomer' });
  run(gm, 'centuryCashAdjust', { characterId: vane, cents: 900, reason: 'Blackmail' });
  run(
    gm,
    'characterRename',
    { characterId: sam, name: 'Samuel' },
    { caption: 'Sam gives his [b]real[/b] name' },
  );
  run(gm, 'episodeBegin', { title: 'The cellar' });
  run(gm, 'narrationPost', { text: 'A slip.' });
  run(gm, 'commandUndo', { reason: 'Not yet' });
  run(ann, 'narrationPost', { text: 'Who is there?', characterId: sam });
  run(gm, 'narrationPost', { text: 'Run.', seatIds: [bob.id] });
  return screen;
}

test('a recap has episodes, narration and captions, and no bookkeeping, slips or secrets', () => {
  const { gm, ann } = twoEpisodes();
  expect(recap(gm, { episode: 1 })).toBe(
    [
      '## Episode 1: Arrival\n',
      '> **GM:** Night falls.  \n> \\# A \\*door\\* creaks.\n',
      '- **Sam gives his \\[b\\]real\\[/b\\] name:** Sam is now called Samuel.\n',
    ].join('\n'),
  );
  expect(recap(gm, { episode: 2 })).toBe('## Episode 2: The cellar\n\n> **Samuel:** Who is there?\n');
  expect(recap(gm)).toBe(recap(ann));
  expect(recap(gm, { episode: 1, format: 'BBCODE' })).toBe(
    [
      '[b]Episode 1: Arrival[/b]\n',
      '[b]GM:[/b] Night falls.\n# A *door* creaks.\n',
      '[list]\n[*][b]Sam gives his ［b］real［/b］ name:[/b] Sam is now called Samuel.\n[/list]\n',
    ].join('\n'),
  );
});

test('secrets and bookkeeping come when asked for, to those who may see them', () => {
  const { gm, ann, bob } = twoEpisodes();
  const secretsOf = (seat) => recap(seat, { includeSecrets: true }).match(/Blackmail|Run\./g);
  expect([gm, bob, ann].map(secretsOf)).toEqual([['Blackmail', 'Run.'], ['Run.'], null]);
  expect(recap(bob, { includeSecrets: true })).toContain('> *(secret)* **GM whispers to Bob:** Run.');
  expect(recap(ann, { includeBookkeeping: true })).toContain('Latecomer');
  expect(ann.query('campaignLog').text).toContain('Latecomer');
  expect(ann.query('campaignLog', { includeBookkeeping: false }).text).not.toContain('Latecomer');
});

test('a log is narrowed by character and by type, and a hidden character is like an unknown one', () => {
  const { gm, ann, sam, vane } = twoEpisodes();
  expect(recap(ann, { characterId: sam, episode: 1 })).toMatch(/^## Episode 1: Arrival\n\n- .*Samuel\.\n$/);
  expect(recap(ann, { types: ['narration.posted'] }).match(/^(?:> \*\*|-).*/gm)).toHaveLength(2);
  expect(recap(gm, { characterId: vane, includeSecrets: true })).toContain('Blackmail');
  expect(ann.query('campaignLog', { characterId: vane, includeSecrets: true })).toEqual(
    ann.query('campaignLog', { characterId: 'unknown', includeSecrets: true }),
  );
  expect(() => recap(ann, { episode: 3 })).toThrow('There is no episode 3. The latest is 2.');
});

test('a Century round reads as its outcome, then a line for each fighter', () => {
  const { gm, pc, npc, fight, dice } = ring();
  const [sam, thug] = [pc(), npc({ maxHealth: 1 })];
  const { round } = fight(sam, thug);
  const after = cursor(gm);
  dice(6, 3, 1, 1);
  round([sam, 'ALL_OUT'], [thug, 'DEFEND']);
  const [outcome, ...lines] = recap(gm, { after }).split('\n');
  expect(outcome).toMatch(/^- Round 1.*Thug is knocked out/);
  expect(lines.filter((line) => line.startsWith('  - '))).toEqual([
    expect.stringContaining('- Sam '),
    expect.stringContaining('- Thug '),
  ]);
});

test('narration keeps its paragraphs', () => {
  const { gm } = behindTheScreen();
  const after = cursor(gm);
  accepted(gm.run('narrationPost', { text: 'Rain.\r\n\r\n\r\nA knock.\nAnother.' }));
  expect(recap(gm, { after, format: 'BBCODE' })).toBe('[b]GM:[/b] Rain.\n\nA knock.\nAnother.\n');
});

test("an ambush's caption goes on the fight, and not on the villain whom it reveals", () => {
  const { gm, sam, vane } = behindTheScreen();
  const after = cursor(gm);
  accepted(
    gm.run('centuryEncounterStart', { combatants: sides(sam, vane) }, { caption: 'Ambush', strict: false }),
  );
  expect(recap(gm, { after })).toMatch(/^- Dr Vane enters the story\.\n- \*\*Ambush:\*\* A fight breaks out/);
});

test('a FATE exchange is told once, as it ended', () => {
  const { gm, ann, bob, peterId, lucyId, roll } = playTable();
  const after = cursor(gm);
  roll(0, 0);
  const { check } = ann.do('fateExchangeRoll', {
    characterId: peterId,
    skill: 'Fencing',
    opponent: { characterId: lucyId },
  });
  bob.do('fateCheckAnswer', { checkId: check.id, skill: 'Athletics' });
  expect(recap(gm, { after })).toContain("Peter's Fencing leads");
  gm.do('fateCheckSettle', { checkId: check.id });
  expect(recap(gm, { after }).match(/^- .*/gm)).toEqual([
    expect.stringContaining("Peter's Fencing beats Lucy's Athletics"),
  ]);
});

test('an exchange with a masked NPC is headed by whose it was, unseen or called off', () => {
  const { gm, bob, lucyId, roll } = playTable();
  const characterId = gm.do('fateNpcCreate', { name: 'Thug', visibility: 'MASKED' }).character.id;
  const attack = () =>
    gm.do('fateExchangeRoll', { characterId, skill: 'Brawling', opponent: { characterId: lucyId } }).check.id;
  roll(0, 0, 0);
  gm.do('fateCheckSettle', { checkId: attack() });
  bob.do('fateCheckAnswer', { checkId: attack(), skill: 'Athletics' });
  expect(recap(bob).match(/^- Thug attacks.*/gm)).toEqual([
    '- Thug attacks Lucy, but it is called off.',
    '- Thug attacks Lucy, and the margin is kept from the table.',
  ]);
});

describe('a family', () => {
  /** Ann and Bob both want Mummy in phase 2. */
  function contested() {
    const family = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
    const { gm, ann, bob } = family;
    accepted(gm.run('characterRename', { characterId: bob.id, name: '*Bob* [i]' }));
    for (const child of [ann, bob]) accepted(child.plan({ training: { parent: 'MUMMY' } }));
    family.advance();
    accepted(ann.slip({ bid: 3 }));
    accepted(bob.slip({ bid: 1 }));
    family.advance();
    accepted(ann.direct(raises('Domestic', 'Domestic', 'Empathy', 'Stealth')));
    family.place();
    family.advance();
    return family;
  }

  test('has a recap of one phase, with a line for each child and nothing handed in', () => {
    const { spectator } = contested();
    const text = recap(spectator, { phase: 2 });
    expect(text.match(/phase \d/gi).map((found) => found.at(-1))).toEqual(['2', '2', '2']);
    expect(text).toMatch(
      /- Phase 2 is over\.\n {2}- Ann wins the contest.*\n {2}- \\\*Bob\\\* \\\[i\\\] loses.*\n$/,
    );
    expect(text).not.toContain('hands in');
    expect(spectator.query('campaignLog', { phase: 2 }).text).toContain('hands in');
  });

  test("has the GM's narration and adjustments in the recap of their phase, be it open or over", () => {
    const family = fateFamily({ Ann: 18 }).idleUntil(2);
    const { gm, ann, spectator } = family;
    const phasesWith = (words) =>
      [1, 2, 3, 4, 5, 6].filter((phase) => recap(spectator, { phase }).includes(words));
    accepted(gm.run('narrationPost', { text: 'The General Strike.' }));
    const favour = { characterId: ann.id, parent: 'MUMMY', change: 1, reason: 'A good baby' };
    accepted(gm.run('fateConnectionAdjust', favour));
    expect(['Strike', 'Connection to Mummy rises'].map(phasesWith)).toEqual([[2], [2]]);
    family.idleUntil(6).live();
    accepted(gm.run('narrationPost', { text: 'War is declared.' }));
    expect(['Strike', 'Connection to Mummy rises', 'generation is over', 'War'].map(phasesWith)).toEqual([
      [2],
      [2],
      [6],
      [],
    ]);
  });

  test('has life stories to post, with the bids only for those who may read them and ask', () => {
    const { ann, bob } = contested();
    const story = (seat, args = {}) => seat.query('fateLifeStoryText', { characterId: bob.id, ...args });
    expect(story(bob.seat)).toMatch(/^# The life of \\\*Bob\\\* \\\[i\\\]\n\n## Phase 1, 1921 to 1923\n/);
    expect(story(bob.seat, { format: 'BBCODE' })).toMatch(
      /^\[b\]\[u\]The life of \*Bob\* ［i］\[\/u\]\[\/b\]\n/,
    );
    expect(story(bob.seat, { includeSecrets: true })).toMatch(/\*\(secret\)\* \*\*Slip:\*\* .* bids 1/);
    expect(story(ann.seat, { includeSecrets: true })).toBe(story(bob.seat));
  });

  test('has its ties to post', () => {
    const { spectator } = contested();
    expect(spectator.query('fateFamilyTiesText')).toMatch(
      /## \\\*Bob\\\* \\\[i\\\]\n\n(- .*\n)*- \*\*Rivalry with Ann:\*\* 1\n/,
    );
    expect(spectator.query('fateFamilyTiesText', { format: 'BBCODE' })).toContain(
      '[*][b]Connection to Mummy:[/b] 1',
    );
  });
});

test.each([
  [
    'MARKDOWN',
    'See <https://example.com/a_b?x=1&y=@2>, (<https://www.example.org/Lamp_(oil)>) or \\[x\\](<https://evil.test>). @\u2060all',
  ],
  [
    'BBCODE',
    'See [url]https://example.com/a_b?x=1&y=@2[/url], ([url]https://www.example.org/Lamp_(oil)[/url]) or ［x］([url]https://evil.test[/url]). @\u2060all',
  ],
])('in %s a link in a post works and shows where it leads, and the rest stays text', (format, expected) => {
  const { gm } = behindTheScreen();
  const text =
    'See https://example.com/a_b?x=1&y=@2, (www.example.org/Lamp_(oil)) or [x](https://evil.test). @all';
  accepted(gm.run('narrationPost', { text }));
  expect(
    recap(gm, { last: 1, format })
      .trim()
      .replace(/^.*?GM:\S* /, ''),
  ).toBe(expected);
});

test('a recap has no table talk, and tells a handout once, as it now reads', () => {
  const { gm, ann } = behindTheScreen();
  const after = cursor(gm);
  accepted(ann.run('narrationPost', { text: 'Away until Thursday', outOfCharacter: true }));
  const noteId = accepted(gm.run('noteCreate', { title: 'Map', text: 'Go wset', public: true })).note.id;
  for (const change of [{ public: false }, { public: true }, { text: 'Go west' }])
    accepted(gm.run('noteUpdate', { noteId, ...change }));
  expect(recap(ann, { after })).toBe('> **The note "Map":** Go west\n');
  accepted(gm.run('noteDelete', { noteId }));
  expect(recap(gm, { after })).toBe('');
});
