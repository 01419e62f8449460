import fc from 'fast-check';
import { seatedId } from '../../../src/discord/interactions/ids';
import { inputOf } from '../../../src/discord/play/field-blocks';
import { formScreen } from '../../../src/discord/play/form-screen';
import { pagesOfText } from '../../../src/discord/screens/paging';
import { modal } from '../../../src/discord/screens/parts';
import { FIELD_KINDS } from '../../../src/kernel/forms/action';
import { COMPONENTS_V2, faultsIn } from '../../support/discord/limits';
import { buttonsIn, questionsIn } from '../../support/discord/screens';

// No game asks this much today, but the renderer promises to draw any form.

const sitting = { seat: { role: 'GM' }, idFor: (verb, ...args) => seatedId(verb, 'seatmark', args) };

const words = fc
  .tuple(fc.constantFrom('a', '*', '🎲', 'word ', '\n#'), fc.constantFrom(1, 12, 400))
  .map(([piece, count]) => `x${piece.repeat(count)}`);
const maybe = fc.option(words);
const faults = fc.array(fc.record({ message: words }), { maxLength: 4 });

const field = fc
  .record({
    kind: fc.constantFrom(...FIELD_KINDS),
    count: fc.constantFrom(1, 5, 10, 25, 26, 200),
    filled: fc.boolean(),
    choice: fc.record({ label: words, detail: maybe }),
    typed: words,
    label: words,
    hint: maybe,
    seenBy: maybe,
    required: fc.boolean(),
    refusals: faults,
  })
  .map(({ count, filled, choice, typed, ...rest }) => {
    const { kind } = rest;
    const lists = ['CHOICE', 'CHOICES', 'TEXT'].includes(kind);
    const choices = Array.from({ length: lists ? count : 0 }, (_, value) => ({ ...choice, value }));
    const values = { CHOICE: count - 1, CHOICES: choices.map(({ value }) => value), FLAG: true, NUMBER: 1 };
    return {
      ...rest,
      choices,
      advanced: false,
      min: 0,
      max: count,
      value: filled ? (values[kind] ?? typed) : null,
    };
  });

const form = fc.record({
  label: words,
  hint: maybe,
  outlook: maybe,
  submitLabel: words,
  refusals: faults,
  warnings: faults,
  fields: fc
    .array(field, { maxLength: 12 })
    .map((all) => all.map((each, at) => ({ ...each, name: `field.${at}` }))),
});

test("any form fits Discord's limits on every page, and each of its fields is on one of them", () => {
  fc.assert(
    fc.property(form, maybe, (form, about) => {
      const draft = { about, characterId: 'c'.repeat(200), answers: {}, lists: {} };
      let asked = 0;
      for (let page = 0, more = true; more; page++) {
        const parts = formScreen(
          sitting,
          { id: 'd'.repeat(16), draft, form },
          { page, notice: 'n'.repeat(400) },
        );
        const message = JSON.parse(
          JSON.stringify({ flags: COMPONENTS_V2, components: [{ type: 17, components: parts }] }),
        );
        expect(faultsIn('message', message)).toEqual([]);
        asked += questionsIn(message).length;
        more = buttonsIn(parts).some(({ label }) => label.startsWith('Next ('));
      }
      expect(asked).toBe(form.fields.length);
      const inputs = form.fields.slice(0, 5).map(inputOf);
      if (inputs.length > 0)
        expect(faultsIn('callback', { type: 9, data: modal('id', form.label, inputs) })).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('a long text is cut into pages that lose nothing, and split no escape or character', () => {
  for (const piece of ['\\*', 'a\\\\', 'a🎲', 'word ', 'line\n']) {
    const markdown = `x${piece.repeat(4_000)}x`;
    const pages = pagesOfText(markdown);
    expect(pages.join('').replaceAll('\n', '')).toBe(markdown.replaceAll('\n', ''));
    for (const page of pages) {
      expect(page.length).toBeLessThanOrEqual(3_000);
      expect(page.replace(/\\./g, '')).not.toMatch(/\\|\p{Cs}/u);
    }
  }
});
