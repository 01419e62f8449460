import fc from 'fast-check';
import { applyPatch, diff } from '../../../src/platform/store/patches';

const stored = (value) => JSON.parse(JSON.stringify(value));

// Few keys and leaves, so that two values often have parts in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', 'a', true),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'value', 'at', '0', '__proto__', 'toString'), tie('json'), {
      maxKeys: 4,
    }),
  ),
}));

test('a stored patch turns any JSON value into any other', () => {
  fc.assert(
    fc.property(json.map(stored), json.map(stored), (from, to) => {
      const patch = diff(from, to);
      expect(patch ? applyPatch(from, stored(patch)) : from).toEqual(to);
    }),
    { numRuns: 2_000 },
  );
});
