import { ChildEntity } from 'typeorm';
import { type Seat, Seats } from '../../../kernel/campaign/seats';
import { DocumentRow } from './document';

@ChildEntity(Seats.name)
export class SeatRow extends DocumentRow<Seat> {}
