import { nameContains, sameName } from '../../kernel/text/names';
import { Api, type Seat } from '../api';
import { refuse } from '../interactions/faults';
import { openId } from '../interactions/ids';
import { findSitting, sit, type Sitting, type TableHere, tableHere } from '../interactions/sitting';
import type { Suggestion, User, Visit } from '../interactions/visit';
import { menu } from '../play/menu';
import { button, type Modal, type Part, rows, text } from '../screens/parts';
import { bold } from '../screens/words';
import { updateMember } from '../store/members';
import { addSeat, insist, linkModal, openLink, seatNameOf, seatsAt } from './seats';

const ADVICE =
  '-# Only you see this menu, and `/play` brings it back. To get whispers and reminders by DM, press **Settings**.';

const isUnclaimed = ({ role, externalId }: Seat) => role !== 'INTEGRATION' && externalId === null;

/** Only a GM adds seats. By bringing the table here, its GM has let the channel's members in. */
async function asGm({ bot }: Visit, { binding }: TableHere): Promise<Api> {
  const gm = (await seatsAt(Api.at(bot, binding))).find(({ role }) => role === 'GM');
  return Api.at(bot, binding, gm?.id);
}

async function seatAsNew({ bot }: Visit, gm: Api, campaignId: string, user: User): Promise<Seat> {
  const { seat } = await addSeat(gm, { name: seatNameOf(user), role: 'PLAYER', externalId: user.id });
  await updateMember(bot.platform, { campaignId, userId: user.id }, { unusedSeatId: seat.id });
  return seat;
}

const linkSeat = (gm: Api, seat: Seat, user: User) =>
  insist(gm, { mutation: 'seatUpdate', input: { seatId: seat.id, externalId: user.id } });

function welcome(sitting: Sitting): Promise<Part[]> {
  const { campaign, seat } = sitting;
  return menu(sitting, {
    lead: `✅ You have a seat at ${bold(campaign.name)}, as ${bold(seat.name)}.\n${ADVICE}`,
  });
}

export async function joinAsNew(visit: Visit): Promise<Part[]> {
  const seated = await findSitting(visit);
  if (seated) return welcome(seated);
  const table = await tableHere(visit);
  const gm = await asGm(visit, table);
  if ((await seatsAt(gm, { externalId: visit.user.id, includeRevoked: true })).length > 0) {
    refuse('The GM took your seat away. They can seat you again with /table join.');
  }
  await seatAsNew(visit, gm, table.campaign.id, visit.user);
  return welcome(await sit(visit));
}

export async function join(visit: Visit): Promise<Part[]> {
  const { player, seat } = visit.typed;
  if (seat !== undefined || (player !== undefined && player !== visit.user.id))
    return seatAnother(await sit(visit));
  const seated = await findSitting(visit);
  if (seated) return welcome(seated);
  const { binding, campaign } = await tableHere(visit);
  if (!(await seatsAt(Api.at(visit.bot, binding))).some(isUnclaimed)) return joinAsNew(visit);
  return [
    text(`Do you already play in ${bold(campaign.name)}, on the play page?`),
    ...rows(button('No, I am new', openId('newSeat'), 'go'), button('Yes, I have a link', openId('ownSeat'))),
  ];
}

export const askForOwnLink = (): Modal =>
  linkModal(
    openId('claim'),
    'Use your seat here',
    'The link that your GM gave you. Nobody else will see it.',
  );

/** Whoever holds a seat's link may tie it to their Discord account. */
export async function claimSeat(visit: Visit): Promise<Part[]> {
  const table = await tableHere(visit);
  const { id, viewer: seat } = (await openLink(visit)).campaign;
  if (id !== table.campaign.id) refuse('That link is for another campaign.');
  if (seat.externalId !== visit.user.id) {
    if (!isUnclaimed(seat))
      refuse('That seat is tied to another account. Your GM can move it with /table join.');
    await linkSeat(await asGm(visit, table), seat, visit.user);
  }
  return welcome(await sit(visit));
}

const othersAt = async ({ api, seat }: Sitting) =>
  (await seatsAt(api)).filter(({ id, role }) => role !== 'INTEGRATION' && id !== seat.id);

export const suggestSeats = async (sitting: Sitting, typed: string): Promise<Suggestion[]> =>
  (await othersAt(sitting))
    .filter(({ name }) => !typed || nameContains(name, typed))
    .map(({ id, name }) => ({ name, value: id }));

/** It is sent as the caller, so the API refuses anyone but a GM. */
async function seatAnother(sitting: Sitting): Promise<Part[]> {
  const { api, campaign, typed, named } = sitting;
  const user = named[typed.player ?? ''];
  if (!user || user.bot) refuse('Name the person to seat, with the "player" option.');
  const [held] = await seatsAt(api, { externalId: user.id });
  if (held) refuse(`${seatNameOf(user)} already has a seat, as ${held.name}.`);

  const wanted = typed.seat;
  const seated = (seat: Seat) => [
    text(`✅ ${bold(seatNameOf(user))} now has a seat, as ${bold(seat.name)}.`),
  ];
  if (wanted === undefined) return seated(await seatAsNew(sitting, api, campaign.id, user));
  const [seat, another] = (await othersAt(sitting)).filter(
    ({ id, name }) => id === wanted || sameName(name, wanted),
  );
  if (!seat || another) refuse('Pick the seat from the list.');
  await linkSeat(api, seat, user);
  return seated(seat);
}
