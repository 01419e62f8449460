import { accepted, codes, fateFamily, raises } from '../../support/fate';

const draftOf = (child, skills, { by = child.seat, ...more } = {}) =>
  by.query('fateSpendingDraft', { characterId: child.id, raises: raises(...skills), ...more });
const openIn = ({ nextPoints }) => nextPoints.filter(({ bar }) => bar === null).map(({ skill }) => skill);
const barTo = ({ nextPoints }, name) => nextPoints.find(({ skill }) => skill === name).bar;

describe('placing points one at a time', () => {
  test('a point is barred where the pyramid could not be finished after it, or the child is too young', () => {
    const { ann, plan } = fateFamily({ Ann: 18 }).idleUntil(2);
    plan({ Ann: { skillPurchases: 1 } });
    const draft = draftOf(ann, ['stealth']);
    expect(draft).toMatchObject({ fewest: 3, most: 3, skills: [{ name: 'Stealth', label: 'Fair' }] });
    expect(barTo(draft, 'Stealth')).toMatch(/Fair is 2 short .* 1 point cannot mend that/);
    expect(barTo(draft, 'Fencing')).toMatch(/^Fencing opens in phase 3/);
    expect([barTo(draft, 'Unarmed'), draft.newSkillBar]).toEqual([null, null]);
    expect(codes(draft)).toEqual(['POINTS_MISMATCH']);

    const whole = draftOf(ann, ['Stealth', 'Conkers', 'Empathy']);
    expect([openIn(whole), whole.newSkillBar, whole.refusals]).toEqual([[], 'Every point is placed.', []]);
  });

  test.each([1, 2, 3, 4, 5])(
    'taking the highest open skill each time spends %i purchases legally',
    (count) => {
      const { ann, plan } = fateFamily({ Ann: 18 }).idleUntil(5);
      plan({ Ann: { skillPurchases: count } });
      const placed = [];
      while (placed.length < count * 3) {
        const draft = draftOf(ann, placed);
        const open = openIn(draft);
        placed.push(draft.skills.find(({ name }) => open.includes(name))?.name ?? open[0]);
      }
      expect(new Set(placed).size < placed.length).toBe(count > 1);
      expect(draftOf(ann, placed).shortRungs).toEqual([]);
      accepted(ann.spend(raises(...placed)));
    },
  );

  test('a sibling is offered only what they can teach, and other players are told nothing', () => {
    const family = fateFamily({ Ann: 18, Dot: 8, Eve: 8 }).idleUntil(4);
    const { ann, dot, eve } = family;
    family.live({ Ann: { skillPurchases: 4 } }, { Ann: ['Stealth'] });
    family.plan({ Dot: { training: { siblingId: ann.id } } });
    const lesson = draftOf(dot, [], { by: ann.seat, directing: true });
    expect([openIn(lesson), lesson.most]).toEqual([['Stealth'], 1]);
    expect(lesson.newSkillBar).toMatch(/^Ann is not far enough ahead/);
    expect(() => draftOf(dot, [], { by: eve.seat, directing: true })).toThrow('not yours to see');

    accepted(dot.direct(raises('Stealth'), ann.seat));
    expect(draftOf(dot, [])).toMatchObject({ most: 3, skills: [{ name: 'Stealth', rank: 1 }] });
  });
});
