import * as v from 'valibot';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { flag, int, list, name, or, record } from '../../../kernel/input/shapes';
import type { SeatCaller } from '../../auth/callers';
import type { Relay, Reminders, WebhookRow } from '../../database/entities/webhook';
import { faultsInPatterns } from '../../events/filter';
import type { Platform } from '../../runtime/platform';
import { PLATFORM_REFUSALS } from '../../errors/refusals';
import { faultInDestination } from '../lookup';

// What creating and changing a webhook both check. No message quotes a URL or a key.

export const URL_LENGTH = 2_000;

const trimmed = v.pipe(v.string('must be text'), v.trim());

export const urlShape = v.pipe(
  trimmed,
  v.transform((url) => URL.parse(url)?.href ?? url),
);

const foundryUserId = v.pipe(
  trimmed,
  // Foundry's own button copies the id in this longer form too.
  v.transform((given) => given.replace(/^User\./, '')),
  v.regex(
    /^[a-zA-Z\d]{16}$/,
    "must be a Foundry user's id, which is 16 letters and digits, and not their name",
  ),
);

export const relayShape = record({
  apiKey: v.pipe(trimmed, v.regex(/^[!-~]{1,500}$/, 'must be the key as the relay gave it')),
  clientId: v.pipe(trimmed, name),
  whisperTo: or(list(foundryUserId), []),
});

export const NOTICE_MINUTES = { usual: 60, most: 10_080 };

export const remindersShape = record({
  mention: flag(),
  minutesBeforeDeadline: or(int(1, NOTICE_MINUTES.most), NOTICE_MINUTES.usual),
});

export type UrlCheck = (scene: Scene) => void;

/** Looks the host up now, so that the campaign is not locked while DNS answers. Only a GM can cause a lookup. */
export async function prepareUrlCheck(
  { settings }: Platform,
  { seat }: SeatCaller,
  given: string | null | undefined,
): Promise<UrlCheck> {
  if (given == null || seat.role !== 'GM' || given.length > URL_LENGTH) return () => undefined;
  const url = URL.parse(given.trim());
  if (!url) {
    const message = 'url must be a whole address, such as https://example.com/hook.';
    return (scene) => scene.refuse(INVALID_INPUT(message, { field: 'url' }));
  }
  const fault = await faultInDestination(url, settings.WEBHOOK_ALLOWED_HOSTS);
  return (scene) => {
    if (fault) scene.refuse(PLATFORM_REFUSALS.URL_NOT_ALLOWED(`url ${fault}.`, { field: 'url' }));
  };
}

type Patterns = readonly string[] | null | undefined;

export function checkEventTypes(
  scene: Scene,
  { eventTypes, excludedEventTypes }: { eventTypes?: Patterns; excludedEventTypes?: Patterns },
): void {
  if (eventTypes?.length === 0) {
    scene.refuse(INVALID_INPUT('eventTypes must name a type, or be null for all.', { field: 'eventTypes' }));
  }
  scene.refuse(
    ...faultsInPatterns(eventTypes ?? [], 'eventTypes'),
    ...faultsInPatterns(excludedEventTypes ?? [], 'excludedEventTypes'),
  );
}

export function checkReminders(
  scene: Scene,
  { format }: Pick<WebhookRow, 'format'>,
  reminders: Reminders | null | undefined,
): void {
  if (reminders?.mention && format !== 'DISCORD' && format !== 'SLACK') {
    scene.refuse(
      INVALID_INPUT('Only Discord and Slack can mention players.', { field: 'reminders.mention' }),
    );
  }
}

/** For when a URL or relay settings are given. A stored key is never sent to a new URL, which could be anyone's. */
export function checkRelay(
  scene: Scene,
  { format, seatId }: Pick<WebhookRow, 'format' | 'seatId'>,
  relay: Relay | null,
): void {
  const refuse = (message: string, field = 'relay') => scene.refuse(INVALID_INPUT(message, { field }));
  if (format !== 'FOUNDRY_RELAY') {
    if (relay) refuse('relay is only for the format FOUNDRY_RELAY.');
  } else if (!relay) {
    refuse("A relay's url must come with relay, which holds its apiKey and clientId.");
  } else if (seatId !== null && relay.whisperTo.length === 0) {
    refuse("A seat's view needs relay.whisperTo, or its secrets would be posted to all.", 'relay.whisperTo');
  }
}
