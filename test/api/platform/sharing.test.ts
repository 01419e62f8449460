import { readFileSync, statSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { sharing } from '../../../src/platform/cli/share';
import { welcome } from '../../../src/platform/cli/welcome';
import { newOperatorKey } from '../../../src/platform/config/operator-key';
import { readSettings } from '../../../src/platform/config/settings';
import { networkAddresses } from '../../../src/platform/web/network';
import { temporaryFolder } from '../../support/process';

const adapter = (address, more = {}) => [
  { address: 'fe80::1', family: 'IPv6', internal: false, mac: 'a4:83:e7:01:02:03', netmask: 'ffff::' },
  { address, family: 'IPv4', internal: false, mac: 'a4:83:e7:01:02:03', netmask: '255.255.255.0', ...more },
];
const WINDOWS = { 'vEthernet (WSL)': adapter('172.29.48.1'), 'Wi-Fi': adapter('192.168.1.20') };

const folder = temporaryFolder();
afterAll(() => folder.remove());
afterEach(() => jest.restoreAllMocks());

test.each([
  ["WSL's", { 'vEthernet (WSL (Hyper-V firewall))': adapter('192.168.64.7'), 'Wi-Fi': adapter('10.0.0.23') }],
  [
    "VirtualBox's, by its maker's number",
    { 'Ethernet 2': adapter('192.168.56.2', { mac: '0a:00:27:00:00:05' }), WLAN: adapter('172.20.10.4') },
  ],
  ["a Mac's VPN", { utun3: adapter('192.168.200.6'), en0: adapter('10.0.1.5') }],
  [
    'a tunnel of any name',
    { office: adapter('192.168.9.2', { mac: '00:00:00:00:00:00' }), wlp3s0: adapter('10.1.1.5') },
  ],
  ["Tailscale's", { Tailscale: adapter('100.101.3.4'), Ethernet: adapter('131.111.8.42') }],
  [
    "Docker's",
    {
      docker0: adapter('172.17.0.1'),
      'br-0123456789ab': adapter('192.168.16.1'),
      br0: adapter('172.16.4.9'),
    },
  ],
  [
    'a hotspot of its own',
    { 'Local Area Connection* 2': adapter('192.168.137.1'), 'Wi-Fi': adapter('192.168.1.20') },
  ],
  [
    "Hyper-V's own switch",
    { 'vEthernet (Default Switch)': adapter('192.168.80.5'), 'vEthernet (External)': adapter('10.0.0.8') },
  ],
])('the real network comes before %s', (_, adapters) => {
  const names = Object.keys(adapters);
  const ranked = networkAddresses(adapters).map((found) => found.adapter);
  expect([ranked[0], ranked.length]).toEqual([names.at(-1), names.length]);
});

test('loopback and an adapter that got no address are left out', () => {
  expect(
    networkAddresses({ lo: adapter('127.0.0.1', { internal: true }), eth0: adapter('169.254.3.4') }),
  ).toEqual([]);
});

test('--share listens on the network, and makes a key that it keeps for its owner alone', () => {
  const env = { DATA_DIR: join(folder.path, 'new') };
  const { HOST, OPERATOR_KEY } = readSettings(sharing(env, undefined));
  expect([HOST, OPERATOR_KEY]).toEqual(['0.0.0.0', expect.stringMatching(/^[\da-f]{32}$/)]);
  expect(sharing(env, undefined).OPERATOR_KEY).toBe(OPERATOR_KEY);
  expect(sharing({ ...env, OPERATOR_KEY: 'a key of my very own' }, undefined).OPERATOR_KEY).toBe(
    'a key of my very own',
  );

  const path = join(env.DATA_DIR, 'operator-key');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  writeFileSync(path, '');
  expect(() => sharing(env, undefined)).toThrow('Delete that file');
});

describe('the welcome', () => {
  const OPERATOR_KEY = 'salt & pepper #1939';
  const FRAGMENT = '/#key=salt%20%26%20pepper%20%231939';
  function printed(env, occasion = {}, adapters = WINDOWS) {
    jest.spyOn(os, 'networkInterfaces').mockReturnValue(adapters);
    const settings = readSettings({ HOST: '0.0.0.0', OPERATOR_KEY, DATA_DIR: folder.path, ...env });
    return welcome(settings, 'http://0.0.0.0:4000', {
      demos: [],
      showTokens: false,
      share: true,
      ...occasion,
    });
  }

  test('gives the way in as a link and a QR code, the other addresses, and a word on plain HTTP', () => {
    const text = printed({});
    const link = `http://192.168.1.20:4000${FRAGMENT}`;
    for (const line of [link, ...renderUnicodeCompact(link, { border: 2 }).split('\n')])
      expect(text).toContain(line);
    expect(text).toMatch(/plain HTTP.*network that you trust/);
    expect(text).toContain('--share 172.29.48.1');
  });

  test('uses the address that the GM picked, which must be one', () => {
    expect(printed(sharing({ OPERATOR_KEY }, '172.29.48.1'))).toContain(
      `open http://172.29.48.1:4000${FRAGMENT}`,
    );
    expect(() => readSettings(sharing({ OPERATOR_KEY }, 'my wifi'))).toThrow('such as 192.168.1.20');
  });

  test('says so when there is no network', () => {
    expect(printed({}, {}, {})).toContain('on no network');
  });

  test('shows no key without --share', () => {
    expect(printed({}, { share: false })).not.toContain('salt');
  });

  test("in a container, names Compose's settings and not the container's address", () => {
    const text = printed({ IN_CONTAINER: 'true' }, { share: false }, { eth0: adapter('172.18.0.3') });
    expect(text).toMatch(/PUBLIC_URL.*BIND_ADDRESS/);
    expect(text).not.toMatch(/172\.18|HOST/);
  });

  test("keeps the demo's tokens out of a log, unless asked", () => {
    const demos = [{ id: 'id', name: 'Demo', title: 'Game', seats: [{ name: 'GM', token: 'rk_secret' }] }];
    const path = join(folder.path, 'demo-tokens.txt');
    const text = printed({}, { demos, share: false });
    expect([text.includes('rk_'), text.includes(path)]).toEqual([false, true]);
    expect(readFileSync(path, 'utf8')).toContain('rk_secret');
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(printed({}, { demos, showTokens: true })).toContain('http://192.168.1.20:4000/play#rk_secret');
  });
});

test.each(['a', 'fifteen letters', 'aaaaaaaabbbbbbbbbc', 'passwordpassword'])(
  'OPERATOR_KEY=%s is refused, with a way to make a good one',
  (OPERATOR_KEY) => {
    expect(() => readSettings({ OPERATOR_KEY })).toThrow(
      /^OPERATOR_KEY must be hard to guess.*rulekeeper new-key/,
    );
    expect(() => readSettings({ OPERATOR_KEY: newOperatorKey() })).not.toThrow();
  },
);
