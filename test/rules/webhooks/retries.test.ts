import { readSettings } from '../../../src/platform/config/settings';
import { FORMATS } from '../../../src/platform/webhooks/attempt';
import { planAfter } from '../../../src/platform/webhooks/retries';
import { RELAY_LIMITS, SPACEBAR_LIMIT } from '../../support/chat-stand-ins';

const SCHEDULE = readSettings({}).WEBHOOK_RETRY_SECONDS;
const FIRST = { attempts: 0, failures: 0 };

const judge = (format, status, headers = {}, body = '') => FORMATS[format].judge({ status, headers, body });

/** The waits that the same verdict earns again and again, until the webhook is disabled. */
function waitsUntilDisabled(verdict, most = 100) {
  const waits = [];
  let plan = planAfter(verdict, FIRST, SCHEDULE, 0);
  while (plan.disabledReason === null && waits.length < most) {
    waits.push(plan.waitSeconds);
    plan = planAfter(verdict, plan, SCHEDULE, 0);
  }
  return { waits, reason: plan.disabledReason };
}

test('failures follow the Standard Webhooks schedule, and then disable', () => {
  expect(waitsUntilDisabled(judge('STANDARD', 500))).toEqual({
    waits: [5, 5 * 60, 30 * 60, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * 3600)],
    reason: 'An event was not taken in 10 attempts. The receiver answered 500.',
  });
});

test('jitter adds up to a tenth', () => {
  expect(planAfter(judge('STANDARD', 500), FIRST, [100], 1).waitSeconds).toBeCloseTo(110);
});

test.each([
  ['120', 120],
  ['1', 5],
  ['99999999999', 86_400],
  ['-3', 5],
  ['soon', 5],
  ['Fri, 01 Sep 1939 04:45:00 GMT', 5],
  ['Fri, 01 Jan 2999 00:00:00 GMT', 86_400],
])('Retry-After: %s gives a wait of %d', (value, wait) => {
  expect(planAfter(judge('STANDARD', 429, { 'retry-after': value }), FIRST, SCHEDULE, 0).waitSeconds).toBe(
    wait,
  );
});

test("a chat service's rate limit costs no step of the schedule, unless it never ends", () => {
  const { waits } = waitsUntilDisabled(judge('DISCORD', 429, { 'retry-after': '1' }, '{"retry_after":0.25}'));
  expect(waits).toEqual([...Array(20).fill(0.25), ...SCHEDULE]);
});

test('a rate limit that names no wait is tried at the first step of the schedule', () => {
  const { waits } = waitsUntilDisabled(judge('DISCORD', 400, {}, SPACEBAR_LIMIT.body));
  expect(waits).toEqual([...Array(20).fill(5), ...SCHEDULE]);
});

test('an offline Foundry world is never given up on', () => {
  expect(waitsUntilDisabled(judge('FOUNDRY_RELAY', 404))).toMatchObject({
    waits: { length: 100 },
    reason: null,
  });
});

test("a delivery waits out Discord's empty bucket, and Slack's second", () => {
  const bucket = (remaining) => ({ 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset-after': '1.5' });
  const after = (verdict) => planAfter(verdict, FIRST, SCHEDULE, 0);
  expect(after(judge('DISCORD', 200, bucket('0')))).toMatchObject({ done: true, waitSeconds: 1.5 });
  expect(after(judge('DISCORD', 200, bucket('1')))).toMatchObject({ done: true, waitSeconds: 0 });
  expect(after(judge('SLACK', 429, { 'retry-after': '7' }))).toMatchObject({ done: false, waitSeconds: 7 });
  expect(after(judge('SLACK', 200))).toMatchObject({ done: true, waitSeconds: 1 });
});

test.each([
  ['STANDARD', 299, '', 'delivered'],
  ['STANDARD', 301, '', 'failed'],
  ['STANDARD', 404, '', 'failed'],
  ['STANDARD', 410, '', 'gone'],
  ['DISCORD', 400, '{"code":50035,"errors":{"embeds":{}}}', 'rejected'],
  ['DISCORD', 400, '{"code":50035,"errors":{"embeds":{},"channel_id":{}}}', 'failed'],
  ['DISCORD', 400, '{"code":50035}', 'failed'],
  ['DISCORD', 400, SPACEBAR_LIMIT.body, 'throttled'],
  ['DISCORD', 400, '{"code":220001}', 'gone'],
  ['DISCORD', 400, '{"code":200000}', 'rejected'],
  ['DISCORD', 401, '{"code":50027}', 'gone'],
  ['DISCORD', 404, '{"code":10015}', 'gone'],
  ['DISCORD', 502, '<html>', 'failed'],
  ['SLACK', 400, 'invalid_payload', 'rejected'],
  ['SLACK', 403, 'action_prohibited', 'gone'],
  ['SLACK', 404, 'no_service', 'gone'],
  ['SLACK', 410, 'channel_is_archived', 'gone'],
  ['SLACK', 429, '', 'throttled'],
  ['SLACK', 500, '', 'failed'],
  ['FOUNDRY_RELAY', 200, '{"success":false}', 'failed'],
  ['FOUNDRY_RELAY', 429, RELAY_LIMITS.account.body, 'exhausted'],
  ['FOUNDRY_RELAY', 429, RELAY_LIMITS.key.body, 'exhausted'],
  ['FOUNDRY_RELAY', 429, RELAY_LIMITS.rate.body, 'throttled'],
  ['FOUNDRY_RELAY', 403, '', 'gone'],
  ['FOUNDRY_RELAY', 404, '', 'away'],
  ['FOUNDRY_RELAY', 408, '', 'failed'],
  ['FOUNDRY_RELAY', 504, '', 'failed'],
])('%s answering %d %s is %s', (format, status, body, kind) => {
  expect(judge(format, status, {}, body).kind).toBe(kind);
});
