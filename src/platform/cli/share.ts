import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { isHardToGuess, newOperatorKey } from '../config/operator-key';
import { type Environment, isLoopback, readSettings, type Settings } from '../config/settings';
import { IN_MEMORY } from '../database/embedded';
import { writeSecretFile } from '../database/flushing';
import { StartUpError } from '../errors/start-up-error';
import { networkUrls } from '../web/addresses';

/** The settings that `--share` stands for. `address` is the one to put in links, if the GM has named one. */
export function sharing(environment: Environment, address: string | undefined): Environment {
  const { HOST, OPERATOR_KEY, DATA_DIR, NETWORK_ADDRESS } = readSettings(environment);
  return {
    ...environment,
    HOST: isLoopback(HOST) ? '0.0.0.0' : HOST,
    OPERATOR_KEY: OPERATOR_KEY ?? keptKey(DATA_DIR),
    NETWORK_ADDRESS: address ?? NETWORK_ADDRESS,
  };
}

function keptKey(folder: string): string {
  if (folder === IN_MEMORY) return newOperatorKey();
  const path = join(folder, 'operator-key');
  let key: string;
  try {
    if (!existsSync(path)) writeSecretFile(path, `${newOperatorKey()}\n`);
    key = readFileSync(path, 'utf8').trim();
  } catch (error) {
    throw new StartUpError(`Cannot keep the operator's key in ${path}: ${(error as Error).message}`);
  }
  if (isHardToGuess(key)) return key;
  throw new StartUpError(
    `The key in ${path} is too easy to guess. Delete that file, and a good one is made.`,
  );
}

/** On a terminal it is white on black whatever the theme, since the blocks stand for the code's light squares. */
function qrCode(text: string): string {
  const lines = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return lines.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join('\n');
}

/** The GM's link to the home page, which carries the operator's key. `page` is where this computer opens it. */
export function describeWayIn(settings: Settings, page: string, port: number): string[] {
  const withKey = (url: string) => `${url}/#key=${encodeURIComponent(settings.OPERATOR_KEY ?? '')}`;
  const [likeliest, ...others] = settings.PUBLIC_URL === undefined ? networkUrls(settings, port) : [];
  const url = likeliest?.url ?? page;
  if (isLoopback(new URL(url).hostname)) {
    return [
      'This computer seems to be on no network, so no phone can reach it. Connect it, and start again.',
      `The GM's way in, on this computer: ${withKey(page)}`,
    ];
  }
  return [
    '',
    qrCode(withKey(url)),
    `The GM's way in: scan this, or open ${withKey(url)}`,
    ...(likeliest ? [`On this computer: ${withKey(page)}`] : []),
    "Keep it from the players: it can start and delete campaigns. They get their links from the page's GM tab.",
    ...(url.startsWith('http:')
      ? [
          'This is plain HTTP: others on the network could read what is sent. Use it only on a network that you trust.',
        ]
      : []),
    `If a phone cannot open it, check that it is on the same Wi-Fi, and that the firewall lets port ${port} in.`,
    ...others.map(
      (other) => `  Or try ${other.adapter}: start again with --share ${new URL(other.url).hostname}`,
    ),
    '',
  ];
}
