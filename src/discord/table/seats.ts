import * as v from 'valibot';
import { name as nameShape } from '../../kernel/input/shapes';
import { hashToken } from '../../platform/auth/tokens';
import { Api, type Call, type Performed, SEAT, type Seat } from '../api';
import { refuse } from '../interactions/faults';
import { type CampaignSeen, campaignSeenBy } from '../interactions/sitting';
import type { User, Visit } from '../interactions/visit';
import { modal, type Modal } from '../screens/parts';

const TOKEN = /rk_[0-9a-f-]{36}_[0-9a-f]{64}/;

export const isDiscordId = (externalId: string | null): externalId is string =>
  /^\d{15,20}$/.test(externalId ?? '');

/** The first of their names that the API will take. */
export const seatNameOf = ({ names }: User): string =>
  names.find((name) => v.is(nameShape, name)) ?? 'Player';

export async function seatsAt(api: Api, more: { externalId?: string; includeRevoked?: boolean } = {}) {
  const { campaign } = await api.query<{ campaign: { seats: { nodes: Seat[] } } }>(
    `query ($externalId: String, $includeRevoked: Boolean! = false) { campaign {
      seats(first: 200, externalId: $externalId, includeRevoked: $includeRevoked) { nodes { ${SEAT} } } } }`,
    more,
  );
  return campaign.seats.nodes;
}

/** Sends a command that must be accepted. */
export async function insist(api: Api, call: Call): Promise<Performed> {
  const performed = await api.perform(call);
  if (performed.refusals.length > 0) refuse(...performed.refusals.map(({ message }) => message));
  return performed;
}

export async function addSeat(gm: Api, input: Pick<Seat, 'name' | 'role'> & { externalId?: string }) {
  const { seat, token } = await insist(gm, { mutation: 'seatCreate', input });
  if (!seat || !token) throw new Error('seatCreate gave no seat.');
  return { seat, token };
}

/** The app's own seat, through which it acts for the others. Only its token's hash is kept. */
export async function addOwnSeat(gm: Api): Promise<{ seatId: string; tokenHash: string }> {
  const { seat, token } = await addSeat(gm, { name: 'Discord', role: 'INTEGRATION' });
  return { seatId: seat.id, tokenHash: hashToken(token) };
}

/** A link is asked for in a modal, since a slash command that is mistyped goes to the channel as a message. */
export const linkModal = (id: string, title: string, description: string): Modal =>
  modal(id, title, [
    {
      id: 'link',
      label: 'Your link, or your token',
      description,
      placeholder: 'https://…/play#rk_…',
      required: true,
    },
  ]);

/** The seat that a pasted link opens. */
export async function openLink({ bot, typed }: Visit): Promise<{ api: Api; campaign: CampaignSeen }> {
  const token = TOKEN.exec(typed.link ?? '')?.[0];
  if (!token) refuse('That is not a link to a seat. It should end in #rk_ and a long code.');
  const api = Api.withToken(bot, token);
  const campaign = await campaignSeenBy(api);
  if (!campaign) refuse('That link opens no seat on this server. It may have been replaced by a newer one.');
  return { api, campaign };
}
