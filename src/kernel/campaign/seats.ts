import * as v from 'valibot';
import { defineKind } from '../state/documents';
import { ROLES, type Seat } from './roles';
import { shown } from '../secrets/veil';

export { type Role, ROLES, type Seat } from './roles';

export const seatShape = v.object({
  id: v.string(),
  name: v.string(),
  role: v.picklist(ROLES),
  externalId: v.nullable(v.string()),
  revoked: v.boolean(),
});

export const Seats = defineKind<Seat>({
  name: 'seat',
  noun: 'seat',
  shape: seatShape,
  knownTo: 'everyone',
  fields: shown('id', 'name', 'role', 'externalId', 'revoked'),
  active: (seat) => !seat.revoked,
});

export const canPlay = (seat: Seat): boolean =>
  !seat.revoked && (seat.role === 'GM' || seat.role === 'PLAYER');
