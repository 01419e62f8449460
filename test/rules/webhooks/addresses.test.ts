import { faultInUrl, isPublicAddress, NOT_PUBLIC } from '../../../src/platform/webhooks/addresses';

// Pure functions only: nothing here is looked up or connected to.

const fault = (url, allowed = []) => faultInUrl(new URL(url), allowed);

test.each([
  ...['0.0.0.0', '127.0.0.1', '127.9.9.9', '10.1.2.3', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
  ...['169.254.1.1', '100.64.0.1', '192.0.0.1', '198.18.0.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fc00::1', 'fd12::1', 'fec0::1', 'ff02::1', '2001:db8::1'],
  ...[
    '::ffff:127.0.0.1',
    '::ffff:a00:1',
    '::7f00:1',
    '64:ff9b::7f00:1',
    '64:ff9b::10.1.2.3',
    '64:ff9b::169.254.1.1',
    '64:ff9b:1::172.32.0.1',
    '2002:7f00:1::',
    '2001::1',
    'nonsense',
  ],
])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each([
  '172.15.255.255',
  '172.32.0.1',
  '100.128.0.1',
  '::ffff:172.32.0.1',
  '64:ff9b::172.32.0.1',
  '2a00::1',
])('%s is public', (address) => expect(isPublicAddress(address)).toBe(true));

test.each([
  ...[
    '127.1',
    '2130706433',
    '0x7f.1',
    '0177.0.0.1',
    '１２７.０.０.１',
    '127.0.0.1.',
    '[::1]',
    '[::ffff:7f00:1]',
  ],
  ...['localhost', 'LOCALHOST.', 'a.localhost', 'printer.local', 'db.internal', 'db', 'a.example@127.0.0.1'],
])('the host %s is refused however it is spelt', (host) =>
  expect(fault(`https://${host}/`)).toBe(NOT_PUBLIC),
);

test('a public host needs https, and no other scheme works even for a listed one', () => {
  expect(fault('https://a.example:8443/hook')).toBeUndefined();
  expect(fault('http://a.example/')).toBe('must start with https://');
  expect(fault('ftp://127.0.0.1/', ['127.0.0.1'])).toBe('must start with https://');
});

test.each([
  ['http://127.0.0.1:9/', '127.0.0.1', true],
  ['http://relay:3010/', 'Relay', true],
  ['http://relay:3010/', 'relay:3010', true],
  ['http://relay:3011/', 'relay:3010', false],
  ['http://relay/', 'relay:80', true],
  ['https://relay/', 'relay:80', false],
  ['https://relay/', 'relay:443', true],
  ['http://[::1]:9/', '::1', true],
  ['http://[::1]:9/', '[::1]:9', true],
  ['http://127.0.0.2/', '127.0.0.1', false],
  ['http://relay.a.example/', 'relay', false],
  ['http://relay@db/', 'relay', false],
])('%s with %s listed: allowed is %s', (url, entry, allowed) => {
  expect(fault(url, [entry]) === undefined).toBe(allowed);
});
