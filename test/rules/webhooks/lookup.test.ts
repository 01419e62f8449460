import { promises as dns } from 'node:dns';
import { isIP } from 'node:net';
import { promisify } from 'node:util';
import { NOT_PUBLIC } from '../../../src/platform/webhooks/addresses';
import { faultInDestination, lookUpPublic } from '../../../src/platform/webhooks/lookup';

// The system's resolver is replaced, and no socket is opened.

const answerOf = (addresses) => addresses.map((address) => ({ address, family: isIP(address) }));
const resolveTo = (...addresses) => jest.spyOn(dns, 'lookup').mockResolvedValue(answerOf(addresses));
const lookUp = (host) => promisify(lookUpPublic)(host, { all: true });
const faultAt = (host) => faultInDestination(new URL(`https://${host}/`), []);

afterEach(() => jest.restoreAllMocks());

test.each([
  ['plain.test', ['172.32.0.1']],
  ['dns64.test', ['64:ff9b::ac20:1']],
  ['both.test', ['64:ff9b::ac20:1', '172.32.0.1']],
])("%s is given the system's answer, %j", async (host, addresses) => {
  resolveTo(...addresses);
  expect([await faultAt(host), await lookUp(host)]).toEqual([undefined, answerOf(addresses)]);
});

test.each([[['10.0.0.1']], [['172.32.0.1', '::1']], [['64:ff9b::a00:1']]])(
  'a name that leads to %j is refused',
  async (addresses) => {
    resolveTo(...addresses);
    expect(await faultAt('private.test')).toBe(NOT_PUBLIC);
    await expect(lookUp('private.test')).rejects.toMatchObject({ code: 'ENOTPUBLIC' });
  },
);

test('a name that does not resolve is accepted, and is asked for again', async () => {
  jest.spyOn(dns, 'lookup').mockRejectedValue(new Error('getaddrinfo EAI_AGAIN later.test'));
  expect(await faultAt('later.test')).toBeUndefined();
  await expect(lookUp('later.test')).rejects.toMatchObject({ code: 'ENOTFOUND' });
  resolveTo('172.32.0.1');
  expect(await lookUp('later.test')).toEqual(answerOf(['172.32.0.1']));
});

test('silent name servers hold one thread, and delay no host that is in use', async () => {
  const system = resolveTo('172.32.0.1');
  await lookUp('used.test');
  let answer;
  system.mockClear().mockReturnValue(new Promise((resolve) => (answer = resolve)));
  const silent = Promise.allSettled([lookUp('silent-1.test'), lookUp('silent-2.test')]);
  expect(await lookUp('used.test')).toEqual(answerOf(['172.32.0.1']));
  await new Promise(setImmediate);
  expect(system).toHaveBeenCalledTimes(1);
  answer([]);
  await silent;
});
