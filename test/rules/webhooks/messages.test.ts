import fc from 'fast-check';
import { createHmac } from 'node:crypto';
import { cardOf } from '../../../src/platform/webhooks/cards/card';
import { fit, pack } from '../../../src/platform/webhooks/cards/fit';
import { judgeDiscord } from '../../../src/platform/webhooks/formats/discord-replies';
import { newSecret, standard } from '../../../src/platform/webhooks/formats/standard';
import { warningAfter } from '../../../src/platform/webhooks/retries';

test('a signature is the HMAC of the id, the time and the very bytes sent', () => {
  const secret = newSecret();
  const { headers, body } = standard.write({
    endpoint: { url: 'https://a.invalid/', secret, oldSecret: null, oldSecretUntil: null },
    campaign: { id: 'c', name: 'Ünïcode 🎲', externalId: null },
    event: { id: 'e', type: 'seat.created' },
    now: new Date(1_700_000_000_999),
  });
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  expect(key).toHaveLength(32);
  expect(headers).toEqual({
    'webhook-id': 'e',
    'webhook-timestamp': '1700000000',
    'webhook-signature': `v1,${createHmac('sha256', key).update(`e.1700000000.${body}`).digest('base64')}`,
  });
});

test.each([
  ['{"code":40333}', 'failed', 'Cloudflare'],
  ['<html>Access denied</html>', 'failed', 'Cloudflare'],
  ['{"code":50001}', 'gone', 'no access'],
  ['{"code":50013}', 'gone', 'permission'],
  ['{"code":200000}', 'rejected', 'moderation'],
  ['{"code":12345}', 'gone', '12345: posting there is forbidden'],
])("Discord's 403 with %s counts as %s, and names its cause", (body, kind, cause) => {
  expect(judgeDiscord({ status: 403, headers: {}, body })).toMatchObject({
    kind,
    problem: expect.stringContaining(cause),
  });
});

test('a card leads with the outcome, and adds dice only to a single line that does not tell them', () => {
  const roll = (label) => ({
    label,
    dice: [3, 4].map((face) => ({ face, kept: true })),
    modifiers: [],
    total: 7,
  });
  const event = {
    type: 'century.round.resolved',
    lines: ['Otto goes down.', 'Rex: [3, 4] = 7'],
    rolls: [roll('Rex'), roll('Otto')],
    caption: 'In the alley',
  };
  expect(cardOf(event)).toMatchObject({
    headline: 'Otto goes down.',
    lines: ['Rex: [3, 4] = 7'],
    caption: 'In the alley',
  });
  expect(cardOf({ ...event, lines: ['Rex: [3, 4] = 7'] }).lines).toEqual([
    'Rex: [3, 4] = 7',
    'Otto: [3, 4] = 7',
  ]);
  expect(cardOf({ ...event, captionSecret: true }).caption).toBeNull();
});

test('an undo is told briefly, since what it took back is already in chat', () => {
  const told = `The GM takes back revision 9: A slip. Undone: ${'Rex attacks. '.repeat(80)}`;
  const { headline, lines } = cardOf({ type: 'command.undone', lines: [told], rolls: [] });
  expect([headline, lines]).toEqual(['Taken back', [`${told.slice(0, 239)}…`]]);
});

test('lines run on into the next box whole, and those left over are counted', () => {
  const lines = ['a', 'b', 'c', 'd', 'e'].map((letter) => letter.repeat(10));
  expect(pack(lines, [40, 30], (text) => text)).toEqual([
    `${lines[0]}\n${lines[1]}`,
    `${lines[2]}\n… and 2 more`,
  ]);
});

test('an absence is reported after a day and not before', () => {
  const after = (hours) => warningAfter({ kind: 'away', warning: 'Why' }, hours * 3_600, [86_400, 86_400]);
  expect([after(23), after(25)]).toEqual([undefined, 'Why']);
});

test('text is cut to fit without splitting an escape or a character, and only if it must be', () => {
  const escape = (text) => text.replaceAll('&', '&amp;');
  const texts = fc.string({ unit: fc.constantFrom('a', '&', '🎲'), maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 100 }), (text, limit) => {
      const fitted = fit(text, limit, escape);
      if (escape(text).length <= limit) return expect(fitted).toBe(escape(text));
      expect(fitted).toMatch(/^(a|&amp;|🎲)*…$/u);
      expect(escape(text).startsWith(fitted.slice(0, -1))).toBe(true);
      expect(fitted.length).toBeLessThanOrEqual(limit);
      expect(fitted.length).toBeGreaterThan(limit - '&amp;'.length);
    }),
  );
});
