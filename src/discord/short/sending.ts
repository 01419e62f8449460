import type { Call, Performed } from '../api';
import { digest } from '../digest';
import { refuse } from '../interactions/faults';
import { draftKey, type Sitting } from '../interactions/sitting';
import { showStale } from '../play/forms';
import { carryOut, resultText, showDone } from '../play/results';
import { button, type Part, rows, text } from '../screens/parts';
import { problem } from '../screens/words';
import { findDraft, saveDraft } from '../store/drafts';

const RESULT_LENGTH = 3_000;

const refuseWith = ({ refusals }: Performed) => refuse(...refusals.map(({ message }) => message));

/** Sends a slash command's one call, with the interaction's id as its idempotency key. A warning asks first. */
export async function sendNow(sitting: Sitting, call: Call, heading: string): Promise<Part[]> {
  const options = { ...call.options, idempotencyKey: `discord ${sitting.id}` };
  const performed = await sitting.api.perform({ ...call, options });
  if (performed.refusals.length === 0) return [text(resultText(performed.events, heading, RESULT_LENGTH))];
  if (!performed.onlyWarned) refuseWith(performed);

  const id = digest(sitting.id, 16);
  await saveDraft(sitting.bot.platform, draftKey(sitting, id), { is: 'warned', call });
  return [
    text(
      ...performed.refusals.slice(0, 5).map(({ message }) => problem(message)),
      '-# Nothing has been sent.',
    ),
    ...rows(button('Go ahead anyway', sitting.idFor('anyway', id), 'risky')),
  ];
}

export async function goAhead(sitting: Sitting): Promise<Part[]> {
  const [id = ''] = sitting.args;
  const draft = await findDraft(sitting.bot.platform, draftKey(sitting, id));
  if (draft?.is === 'done') return showDone(sitting, draft);
  if (draft?.is !== 'warned') return showStale(sitting);
  const { call } = draft;
  return carryOut(sitting, id, { ...call, options: { ...call.options, strict: false } }, null, refuseWith);
}
