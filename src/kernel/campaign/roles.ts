export const ROLES = ['GM', 'PLAYER', 'SPECTATOR', 'INTEGRATION'] as const;
export type Role = (typeof ROLES)[number];

export interface Seat {
  id: string;
  name: string;
  role: Role;
  externalId: string | null;
  revoked: boolean;
}
