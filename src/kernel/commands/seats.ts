import { defineCommand } from '../referee/command';
import { defineEvent } from '../campaign/journal';
import { LIMITS } from '../rules/limits';
import { ended, listed } from '../text/phrases';
import { COMMON_REFUSALS, type Field, INVALID_INPUT, LIMIT_EXCEEDED } from '../rules/refusals';
import type { Scene } from '../referee/scene';
import { canPlay, type Role, ROLES, type Seat, Seats } from '../campaign/seats';
import { about, commandInput, flag, id, inputType, maybe, name, oneOf, or } from '../input/shapes';
import { leaveOldNotesBehind } from '../story/old-notes';
import type { Turn } from '../referee/turn';

const AS_ROLE = { GM: 'a GM', PLAYER: 'a player', SPECTATOR: 'a spectator', INTEGRATION: 'an integration' };

const anyRole = about(oneOf(ROLES, 'Role'), 'Role', 'What the seat may do and see.', {
  labels: {
    GM: ['GM', 'Runs the game, and reads its secrets'],
    PLAYER: ['Player', 'Plays their own characters'],
    SPECTATOR: ['Spectator', 'Only watches, and sees no secret. Good for a shared screen'],
    INTEGRATION: ['Program', 'A bot or a tabletop, which can act as any seat, the GM included'],
  },
});

const whichSeat = about(id, 'Who', 'Its id.');

export const SEAT_INPUT = inputType('SeatInput', 'The seat to act on.', { seatId: whichSeat });

export const SeatCreated = defineEvent<{ seat: Seat }>(
  'seat.created',
  ({ seat }) => `${seat.name} joins as ${AS_ROLE[seat.role]}.`,
  { bookkeeping: true },
);

export const SeatRevoked = defineEvent<{ seat: Seat }>(
  'seat.revoked',
  ({ seat }) => `${seat.name} no longer has a seat.`,
  { bookkeeping: true },
);

export const SeatUpdated = defineEvent<{ seat: Seat; former: Seat }>(
  'seat.updated',
  ({ seat, former }) => {
    const changes = [
      ...(seat.name === former.name ? [] : [`is now called ${seat.name}`]),
      ...(seat.role === former.role ? [] : [`is now ${AS_ROLE[seat.role]}`]),
      ...(seat.externalId === former.externalId
        ? []
        : [
            seat.externalId === null
              ? 'is no longer linked to an account'
              : 'is now linked to another account',
          ]),
    ];
    return ended(`${former.name} ${listed(changes) || 'stays as before'}`);
  },
  { bookkeeping: true },
);

/** An integration names a seat by either id, so neither may be ambiguous. */
function checkExternalId(scene: Scene, externalId: string | null, others: Seat[]): void {
  const twin = externalId && others.find((seat) => [seat.id, seat.externalId].includes(externalId));
  if (twin)
    scene.refuse(
      INVALID_INPUT(`That external id already names the seat ${twin.name}.`, { field: 'externalId' }),
    );
}

function checkAnotherGmStays(scene: Scene, leaving: Seat, field: Field): void {
  if (leaving.role !== 'GM' || scene.state.list(Seats).filter(({ role }) => role === 'GM').length > 1) return;
  scene.refuse(COMMON_REFUSALS.LAST_GM(`${leaving.name} is the only GM. Add another first.`, { field }));
}

export const seatCreate = defineCommand({
  name: 'seatCreate',
  by: 'GM',
  permanent: true,
  input: commandInput('A new seat.', {
    name: about(name, 'Name', 'What the table calls whoever sits here.', {
      hint: "The person's name, and not their character's.",
      seenBy: 'Everyone',
    }),
    role: or(anyRole, 'PLAYER'),
    externalId: about(
      maybe(name),
      'External id',
      "Your own id for it, which `X-Act-As` accepts. No two of a campaign's seats share one.",
      { only: 'PROGRAMS' },
    ),
  }),
  decide(input, scene) {
    const seats = scene.state.list(Seats);
    if (seats.length >= LIMITS.seats)
      scene.refuse(LIMIT_EXCEEDED(`A campaign holds at most ${LIMITS.seats} seats.`));
    checkExternalId(scene, input.externalId, seats);
    return (turn) => {
      const seat = turn.add(Seats, { ...input, revoked: false });
      turn.emit(SeatCreated, { seat });
      return { seat };
    };
  },
});

export function findLiveSeat(scene: Scene, seatId: string): Seat | undefined {
  const seat = scene.find(Seats, seatId, 'seatId');
  if (!seat?.revoked) return seat;
  scene.refuse(INVALID_INPUT(`The seat ${seat.name} has been revoked.`, { field: 'seatId' }));
  return undefined;
}

export const seatRevoke = defineCommand({
  name: 'seatRevoke',
  by: 'GM',
  permanent: true,
  input: SEAT_INPUT,
  decide({ seatId }, scene) {
    const leaving = findLiveSeat(scene, seatId);
    if (leaving) checkAnotherGmStays(scene, leaving, 'seatId');
    return (turn) => {
      const seat = turn.update(Seats, seatId, { revoked: true });
      turn.emit(SeatRevoked, { seat });
      return { seat };
    };
  },
});

/** The characters stay the seat's, so that someone who sits out for a while gets them back with the role. */
function warnOfIdleCharacters(scene: Scene, seat: Seat, role: Role): void {
  if (!canPlay(seat) || canPlay({ ...seat, role })) return;
  const containing = [{ ownerId: seat.id }, { lentToId: seat.id }];
  const names = scene.picture
    .find(scene.game.characters, { containing, limit: LIMITS.listLength })
    .map(({ name }) => name);
  if (names.length === 0) return;
  const message = `As ${AS_ROLE[role]}, ${seat.name} cannot play ${listed(names)}. The GM plays them until they are given to another seat.`;
  scene.warn(COMMON_REFUSALS.CHARACTERS_LEFT(message, { field: 'role' }));
}

function updateSeat(turn: Turn, former: Seat, fields: Partial<Omit<Seat, 'id'>>): Seat {
  const seat = turn.update(Seats, former.id, fields);
  if (former.role === 'GM' && seat.role !== 'GM') leaveOldNotesBehind(turn, seat.id);
  turn.emit(SeatUpdated, { seat, former });
  return seat;
}

export const seatUpdate = defineCommand({
  name: 'seatUpdate',
  by: 'GM',
  permanent: true,
  input: commandInput('Changes to a seat. What is left out stays as it is.', {
    seatId: whichSeat,
    name: about(maybe(name), 'Name', 'Its new name.', { seenBy: 'Everyone' }),
    role: about(
      maybe(anyRole),
      'Role',
      'Its new role, which holds at once for its token, sockets and webhooks.',
    ),
    externalId: about(
      maybe(name),
      'External id',
      "Your own new id for it. No two of a campaign's seats share one.",
      { only: 'PROGRAMS' },
    ),
    clearExternalId: about(flag(), 'No external id', 'Leaves it without an `externalId`.', {
      only: 'PROGRAMS',
    }),
  }),
  decide({ seatId, name, role, externalId, clearExternalId }, scene) {
    if ((name ?? role ?? externalId) === null && !clearExternalId) {
      scene.refuse(INVALID_INPUT('Give a name, a role or an external id to change.', { field: 'name' }));
    }
    if (externalId !== null && clearExternalId) {
      scene.refuse(
        INVALID_INPUT('Give an external id or clear it, but not both.', { field: 'clearExternalId' }),
      );
    }
    const former = findLiveSeat(scene, seatId);
    if (!former) return undefined;
    checkExternalId(
      scene,
      externalId,
      scene.state.list(Seats).filter((seat) => seat.id !== seatId),
    );
    if (role !== null && role !== former.role) {
      checkAnotherGmStays(scene, former, 'role');
      warnOfIdleCharacters(scene, former, role);
    }
    return (turn) => ({
      seat: updateSeat(turn, former, {
        name: name ?? former.name,
        role: role ?? former.role,
        externalId: clearExternalId ? null : (externalId ?? former.externalId),
      }),
    });
  },
});

export const seatHandOver = defineCommand({
  name: 'seatHandOver',
  by: 'GM',
  permanent: true,
  input: commandInput("Who takes the GM's chair.", {
    seatId: whichSeat,
    role: about(or(anyRole, 'PLAYER'), 'You become', 'The role that you take instead.'),
  }),
  decide({ seatId, role }, scene) {
    const { actor } = scene;
    const heir = findLiveSeat(scene, seatId);
    if (heir?.id === actor.id)
      scene.refuse(INVALID_INPUT('Name another seat to take the chair.', { field: 'seatId' }));
    if (role === 'GM') {
      scene.refuse(
        INVALID_INPUT('To share the chair, change the other seat to a GM instead.', { field: 'role' }),
      );
    }
    if (!heir) return undefined;
    warnOfIdleCharacters(scene, actor, role);
    return (turn) => {
      const seat = heir.role === 'GM' ? heir : updateSeat(turn, heir, { role: 'GM' });
      updateSeat(turn, actor, { role });
      return { seat };
    };
  },
});
