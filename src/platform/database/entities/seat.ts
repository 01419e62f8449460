import { Column } from 'typeorm';
import { type Seat, Seats } from '../../../kernel/campaign/seats';
import { DocumentRow, partOfCampaign } from './document';

declare module './campaign' {
  interface CampaignRow {
    seats: SeatRow[];
  }
}

@partOfCampaign('seats', Seats)
export class SeatRow extends DocumentRow<Seat> {
  @Column('text', { nullable: true })
  name!: string;
}
