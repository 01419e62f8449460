import ipaddr from 'ipaddr.js';
import { isIP } from 'node:net';
import * as v from 'valibot';
import { StartUpError } from '../errors/start-up-error';
import { isHardToGuess, SHORTEST_KEY } from './operator-key';

export type Environment = Record<string, string | undefined>;

const whole = (min: number, max: number) => {
  const fault = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.string(),
    v.digits(fault),
    v.transform(Number),
    v.minValue(min, fault),
    v.maxValue(max, fault),
  );
};
const yesOrNo = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist(['true', 'false'], 'must be true or false'),
  v.transform((value) => value === 'true'),
);
const commaSeparated = <Item>(item: v.GenericSchema<string, Item>) =>
  v.pipe(
    v.string(),
    v.transform((value) =>
      value
        .split(',')
        .map((part) => part.trim())
        .filter(Boolean),
    ),
    v.array(item),
  );
const isWebAddress = (value: string) => /^https?:\/\/[^*]+$/i.test(value) && URL.canParse(value);
const isHostName = (value: string) => /^[\w.-]+$/.test(value) && isWebAddress(`http://${value}`);

const origin = v.pipe(
  v.string(),
  v.check(
    (value) => value === '*' || isWebAddress(value),
    'must list whole origins such as https://vtt.example, or be *',
  ),
  v.transform((value) => (value === '*' ? value : new URL(value).origin)),
);
/** An entry that could never match is refused, or it would only show as URL_NOT_ALLOWED much later. */
const webhookHost = v.pipe(
  v.string(),
  v.transform((value) => value.replace(/^https?:\/\/|\/$/gi, '')),
  v.check(
    (value) => isIP(value) > 0 || (!/[/?#@]/.test(value) && isWebAddress(`http://${value}`)),
    'must list hosts such as 127.0.0.1 or relay:3010, with no range, star or path',
  ),
);

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
const proxy = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.check(
    (value) => {
      const range = ipaddr.isValidCIDR(value) && !value.endsWith('/0');
      return NAMED_RANGES.includes(value) || isIP(range ? value.replace(/\/\d+$/, '') : value) > 0;
    },
    `must list addresses, ranges such as 10.0.0.0/8, or ${NAMED_RANGES.join(', ')}`,
  ),
);
const seconds = v.pipe(
  v.string(),
  v.regex(/^\d{1,7}(\.\d+)?$/, 'must list delays in seconds, such as 5,300'),
  v.transform(Number),
);

const guildId = v.pipe(
  v.string(),
  v.regex(/^\d{1,20}$/, "must list Discord servers' ids, which are long numbers, with commas between them"),
);

const databaseUrl = v.pipe(
  v.string(),
  v.regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database'),
);

const shape = v.object({
  HOST: v.optional(v.string(), '127.0.0.1'),
  NETWORK_ADDRESS: v.optional(
    v.pipe(
      v.string(),
      v.check(isHostName, 'must be an address such as 192.168.1.20, with no port; `--share` sets it too'),
    ),
  ),
  IN_CONTAINER: v.optional(yesOrNo, 'false'),
  PORT: v.optional(whole(0, 65_535), '4000'),
  DATABASE_URL: v.optional(databaseUrl),
  DATABASE_POOLER: v.optional(
    v.pipe(
      v.string(),
      v.toLowerCase(),
      v.picklist(['session', 'transaction'], 'must be transaction or session'),
    ),
  ),
  DATABASE_LISTEN_URL: v.optional(databaseUrl),
  CAMPAIGN_STORAGE_MB: v.optional(whole(0, 1_000_000), '1024'),
  DATA_DIR: v.optional(v.string(), './data'),
  BACKUP_DIR: v.optional(v.string()),
  BACKUP_MINUTES: v.optional(whole(0, 10_080), '10'),
  OPERATOR_KEY: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[ -~]+$/, 'must be printable ASCII, to go in a header'),
      v.check(
        isHardToGuess,
        `must be hard to guess: ${SHORTEST_KEY} characters or more, and not a few of them repeated. \`rulekeeper new-key\` prints a good one, as does \`openssl rand -hex 16\``,
      ),
    ),
  ),
  OPEN_SIGNUP: v.optional(yesOrNo, 'false'),
  PLAY_PAGE: v.optional(yesOrNo, 'true'),
  CORS_ORIGINS: v.optional(commaSeparated(origin), ''),
  RATE_LIMIT_PER_MINUTE: v.optional(whole(0, 1_000_000_000), '1200'),
  SOCKET_LIMIT: v.optional(whole(1, 1_000_000), '10000'),
  SOCKET_LIMIT_PER_SEAT: v.optional(whole(1, 1_000_000), '1000'),
  TRUSTED_PROXIES: v.optional(commaSeparated(proxy), ''),
  PUBLIC_URL: v.optional(
    v.pipe(v.string(), v.check(isWebAddress, 'must be an address such as https://rules.example')),
  ),
  LOG_LEVEL: v.optional(
    v.pipe(
      v.string(),
      v.toLowerCase(),
      v.picklist(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'),
    ),
    'info',
  ),
  DISCORD_TOKEN: v.optional(v.string()),
  DISCORD_GUILDS: v.optional(commaSeparated(guildId), ''),
  DISCORD_API_URL: v.optional(
    v.pipe(v.string(), v.check(isWebAddress, 'must be an address such as https://discord.com/api')),
    'https://discord.com/api',
  ),
  WEBHOOK_ALLOWED_HOSTS: v.optional(commaSeparated(webhookHost), ''),
  // The Standard Webhooks schedule.
  WEBHOOK_RETRY_SECONDS: v.optional(commaSeparated(seconds), '5,300,1800,7200,18000,36000,50400,72000,86400'),
});

export type Settings = v.InferOutput<typeof shape>;

export function readSettings(environment: Environment): Settings {
  // A variable that is set but empty, as compose files leave them, counts as unset.
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = v.safeParse(shape, Object.fromEntries(given), { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new StartUpError(`${String(issue.path?.[0].key)} ${issue.message}.`);
}

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

/** Refuses to face a network with nothing to stop strangers making campaigns, unless that is meant. */
export function checkExposure({ HOST, OPERATOR_KEY, OPEN_SIGNUP }: Settings): void {
  if (!isLoopback(HOST) && OPERATOR_KEY === undefined && !OPEN_SIGNUP) {
    throw new StartUpError(
      `HOST is ${HOST}, which is not loopback: start with --share, or set OPERATOR_KEY, or OPEN_SIGNUP=true to let anyone create campaigns.`,
    );
  }
}
