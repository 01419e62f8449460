import { pack } from '../../platform/webhooks/cards/fit';
import { type Call, EVENT, type Performed, type SeenEvent } from '../api';
import { refuse } from '../interactions/faults';
import { draftKey, findSitting, type Sitting } from '../interactions/sitting';
import { type Part, text } from '../screens/parts';
import { eventText } from '../screens/words';
import { type Done, saveDraft } from '../store/drafts';
import { linkScreen } from '../table/link';
import { LEAD_LENGTH, menu } from './menu';

/** The refusal for a draft whose answers were changed after it had been carried out. */
const SENT_BEFORE = 'IDEMPOTENCY_CONFLICT';

/** What a command did, as its own sender sees it. */
export function resultText(events: SeenEvent[], heading = '✅ Done.', limit = LEAD_LENGTH): string {
  const told = pack(events.map(eventText), [limit - heading.length - 1], (markdown) => markdown);
  return [heading, ...told].join('\n');
}

/** The result, above whatever the seat can do next. The command stands even if that cannot be read. */
const showResult = (sitting: Sitting, lead: string, characterId: string | null): Promise<Part[]> =>
  menu(sitting, { characterId, lead }).catch(() => [text(lead)]);

async function eventsOfDone({ api }: Sitting, { revision }: Done): Promise<SeenEvent[]> {
  if (revision === null) return [];
  const { campaign } = await api.query<{ campaign: { events: { nodes: SeenEvent[] } } }>(
    `query ($after: String) { campaign { events(after: $after, first: 20) { nodes { ${EVENT} } } } }`,
    { after: `${revision - 1}` },
  );
  return campaign.events.nodes.filter((event) => event.revision === revision);
}

export async function showDone(sitting: Sitting, done: Done): Promise<Part[]> {
  const lead = resultText(await eventsOfDone(sitting, done), '✅ That was already done, and only once.');
  return showResult(sitting, lead, done.characterId);
}

/** Sends a draft's command. The draft's id is the idempotency key, so it acts once however often it is sent. */
export async function carryOut(
  sitting: Sitting,
  draftId: string,
  call: Call,
  characterId: string | null,
  refused: (performed: Performed) => Part[] | Promise<Part[]>,
): Promise<Part[]> {
  const { api, bot, binding } = sitting;
  if ('seatId' in call.input && call.input.seatId === binding.seatId) {
    refuse("That is this bot's own seat. To stop playing here, use Settings in /play.");
  }
  const performed = await api.perform({
    ...call,
    options: { ...call.options, idempotencyKey: `discord ${draftId}` },
  });
  const { refusals, events, token, seat } = performed;
  if (refusals.some(({ code }) => code !== SENT_BEFORE)) return refused(performed);

  const done: Done = { is: 'done', revision: events[0]?.revision ?? null, characterId };
  // If this is lost, the idempotency key still stands in the way of a second send.
  await saveDraft(bot.platform, draftKey(sitting, draftId), done).catch(() => undefined);
  if (refusals.length > 0) return showDone(sitting, done);
  if (token && seat) return linkScreen(sitting, seat, token);
  // A command about seats may have changed this one's role, or taken it away.
  const now = seat ? await findSitting(sitting).catch(() => undefined) : sitting;
  return now ? showResult(now, resultText(events), characterId) : [text(resultText(events))];
}
