import fc from 'fast-check';
import { createHmac } from 'node:crypto';
import { fit } from '../../../src/platform/webhooks/formats/card';
import { judgeDiscord } from '../../../src/platform/webhooks/formats/discord-replies';
import { newSecret, standard } from '../../../src/platform/webhooks/formats/standard';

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
