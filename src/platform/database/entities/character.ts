import {
  ChildEntity,
  Column,
  Entity,
  ForeignKey,
  JoinColumn,
  ManyToOne,
  OneToMany,
  PrimaryColumn,
} from 'typeorm';
import type { Character } from '../../../kernel/campaign/characters';
import { CampaignRow } from './campaign';
import { DocumentRow, inSameCampaign } from './document';
import { SeatRow } from './seat';

/** A character in any game. Each game's own entity extends it. */
@ChildEntity()
export class CharacterRow<Data extends Character = Character> extends DocumentRow<Data> {
  @Column('text', { nullable: true })
  name!: string;

  /** Null for an NPC. */
  @Column('text', { name: 'owner_id', nullable: true })
  ownerId!: string | null;

  @ManyToOne(() => SeatRow, { createForeignKeyConstraints: false })
  @JoinColumn(inSameCampaign('owner_id'))
  owner!: SeatRow | null;

  @OneToMany(() => LedgerEntryRow, (entry) => entry.character)
  ledgerEntries!: LedgerEntryRow[];
}

/** One movement of one of a character's balances. */
@Entity('ledger_entry')
export class LedgerEntryRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'ledger_entry_key' })
  @ForeignKey(() => CampaignRow, { name: 'ledger_entry_campaign', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('text', { name: 'character_id', primaryKeyConstraintName: 'ledger_entry_key' })
  characterId!: string;

  // It has no constraint, since an entry outlives a character whose making was undone.
  @ManyToOne(() => CharacterRow, { createForeignKeyConstraints: false })
  @JoinColumn(inSameCampaign('character_id'))
  character!: CharacterRow | null;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'ledger_entry_key' })
  revision!: number;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'ledger_entry_key' })
  position!: number;

  @Column('text')
  account!: string;

  @Column('integer')
  change!: number;

  @Column('integer')
  balance!: number;

  @Column('text')
  reason!: string;
}
