import { CampaignRow } from './campaign';
import { CharacterRow, LedgerEntryRow } from './character';
import {
  DiscordBindingRow,
  DiscordCardRow,
  DiscordDraftRow,
  DiscordLeaseRow,
  DiscordMemberRow,
} from './discord';
import { DocumentRow } from './document';
import { EventIndexRow } from './event-index';
import { JournalRow } from './journal';
import { MilestoneRow } from './milestone';
import { RateLimitRow } from './rate-limit';
import { ReceiptRow } from './receipt';
import { SeatRow } from './seat';
import { TokenRow } from './token';
import { WebhookRow } from './webhook';
import { WebhookCardRow } from './webhook-card';
import { WebhookDeliveryRow } from './webhook-delivery';

export const ENTITIES = [
  CampaignRow,
  CharacterRow,
  DiscordBindingRow,
  DiscordCardRow,
  DiscordDraftRow,
  DiscordLeaseRow,
  DiscordMemberRow,
  DocumentRow,
  EventIndexRow,
  JournalRow,
  LedgerEntryRow,
  MilestoneRow,
  RateLimitRow,
  ReceiptRow,
  SeatRow,
  TokenRow,
  WebhookRow,
  WebhookCardRow,
  WebhookDeliveryRow,
];
