import { resolve } from 'node:path';
import type { Demo } from '../campaigns/first-run';
import type { Settings } from '../config/settings';
import { IN_MEMORY } from '../database/embedded';
import { writeSecretFile } from '../database/flushing';

function describeDemo({ name, title, id, seats }: Demo, pageUrl: string | undefined): string {
  const width = Math.max(...seats.map((seat) => seat.name.length));
  return [
    `Demo campaign "${name}" (${title}), id ${id}`,
    ...seats.flatMap((seat) => [
      `  ${seat.name.padEnd(width)}  ${seat.token}`,
      ...(pageUrl ? [`  ${' '.repeat(width)}  ${pageUrl}/play#${seat.token}`] : []),
    ]),
  ].join('\n');
}

const HOW_TO_SEND = 'Send one in the header "Authorization: Bearer <token>".';

/** What to print of new demo campaigns. Unless they may be `shown`, tokens that outlast the process go to a file. */
export function handOverDemos(
  { DATA_DIR, DATABASE_URL }: Settings,
  demos: Demo[],
  pageUrl: string | undefined,
  shown: boolean,
): string[] {
  if (demos.length === 0) return [];
  const text = demos.map((demo) => describeDemo(demo, pageUrl)).join('\n\n');
  const lasting = DATABASE_URL !== undefined || DATA_DIR !== IN_MEMORY;
  if (shown || !lasting) return [`\n${text}\n\nThese tokens are shown only now. ${HOW_TO_SEND}`];

  const withheld = 'Made the demo campaigns. This output may be a log, so their tokens are not in it';
  const reissue = 'Get one with `rulekeeper campaigns` and `rulekeeper reissue-token`.';
  if (DATA_DIR === IN_MEMORY) return [`${withheld}. ${reissue}`];
  const path = resolve(DATA_DIR, 'demo-tokens.txt');
  try {
    writeSecretFile(path, `${text}\n`);
    return [`${withheld}: they are in ${path}. ${HOW_TO_SEND}`];
  } catch (error) {
    return [`${withheld}, and no file could take them (${(error as Error).message}). ${reissue}`];
  }
}
