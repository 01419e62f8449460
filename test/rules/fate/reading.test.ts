import { accepted, fateFamily, raises } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };

/** In phase 2, Ann beats Bob for Mummy with Cat's secret help. */
function afterContest() {
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }).idleUntil(2);
  const { ann, bob, cat } = family;
  family.plan({ Ann: MUMMY, Bob: MUMMY, Cat: { aspects: ['[b]Sly*'] } });
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 1, secret: true }] }));
  family.advance();
  accepted(ann.direct(raises('Piano', 'Piano')));
  accepted(ann.spend(raises('Stealth', 'Empathy')));
  accepted(bob.direct(raises('Piano')));
  accepted(bob.spend(raises('Stealth', 'Empathy')));
  accepted(cat.spend([]));
  family.advance();
  return family;
}

test('without the bookkeeping, a phase reads as its outcome and a line for each child', () => {
  const { spectator } = afterContest();
  const events = spectator.query('events', { first: 200 }).nodes.filter(({ phase }) => phase === 2);
  expect(events.filter(({ bookkeeping }) => !bookkeeping).map(({ lines }) => lines)).toEqual([
    [
      'Phase 2, 1924 to 1926, opens for planning.',
      '1924: Labour governs for the first time, under Ramsay MacDonald.',
      expect.stringMatching(/^1925: /),
      expect.stringMatching(/^1926: /),
    ],
    [
      'Planning for phase 2 closes.',
      'Ann plans to train with Mummy.',
      'Bob plans to train with Mummy.',
      'Ann and Bob must bid for Mummy.',
    ],
    ['Bidding in phase 2 closes.', 'Mummy has time for Ann.'],
    [
      'Phase 2 is over.',
      'Ann wins the contest for Mummy; gains Connection to Mummy +1 and 1 dot of Rivalry toward Bob.',
      expect.stringMatching(/^Bob loses the contest for Mummy; /),
      'Cat gains [b]Sly* +1.',
    ],
  ]);
});

test.each([
  ['MARKDOWN', '# The life of Cat'],
  ['BBCODE', 'The life of Cat[/'],
])(
  'a life story in %s keeps names as text, and holds secrets only for those who may read them and ask',
  (format, title) => {
    const { ann, cat } = afterContest();
    const story = (seat, includeSecrets) =>
      seat.query('fateLifeStoryText', { characterId: cat.id, format, includeSecrets });
    expect(story(cat.seat, false)).toContain(title);
    expect(story(cat.seat, false)).not.toContain('[b]Sly*');
    expect(story(cat.seat, true)).toContain('Cat secretly gives 1 to Ann');
    expect(story(ann.seat, true)).toBe(story(cat.seat, false));
  },
);

test.each(['MARKDOWN', 'BBCODE'])("the family's ties in %s show secret dots on the same terms", (format) => {
  const { ann, gm } = afterContest();
  const ties = (seat, includeSecrets) => seat.query('fateFamilyTiesText', { format, includeSecrets });
  expect(ties(gm, false)).toContain('Rivalry with Bob');
  expect(ties(gm, false)).not.toContain('Alliance');
  expect(ties(gm, true)).toMatch(/Alliance with Ann.*1 .*the table sees 0/);
  expect(ties(ann.seat, true)).toBe(ties(gm, false));
});
