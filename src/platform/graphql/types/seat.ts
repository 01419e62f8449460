import { Ctx, ID, Root } from 'type-graphql';
import type * as seats from '../../../kernel/campaign/seats';
import { seatLastActed } from '../../../kernel/queries/events';
import type { Context } from '../context';
import { enumOf, field, object, optional } from '../decorators';
import { connection } from './paging';
import { DateTime } from './scalars';

export const Role = enumOf<seats.Role>('Role', 'What a seat may do and see.', {
  GM: "Runs the campaign, plays NPCs and stands in for absent players. Never reads another seat's combat declaration.",
  PLAYER: 'Makes and plays their own characters, and reads every sheet and their own ledgers and secrets.',
  SPECTATOR: 'Reads what is public.',
  INTEGRATION:
    'A spectator, until it sends `X-Act-As: <seat id or externalId>`; then it is exactly that seat.',
});

@object('A place at the table, with its own token.')
export class Seat implements seats.Seat {
  @field(() => ID, 'Names the seat within its campaign.')
  id!: string;

  @field(() => String, 'What the table calls whoever sits here.')
  name!: string;

  @field(() => Role, 'What the seat may do and see.')
  role!: seats.Role;

  @optional(() => String, "Your own id for it, such as a chat user's.")
  externalId!: string | null;

  @field(() => Boolean, 'True once the seat has been taken away.')
  revoked!: boolean;

  @optional(() => DateTime, 'When it last gave a command that you may see. Null if it never has.')
  lastActedAt(@Root() { id }: seats.Seat, @Ctx() { reader }: Context) {
    return reader.ask(seatLastActed, { seatId: id });
  }
}

export const SeatConnection = connection('SeatConnection', 'seats', () => [Seat]);
