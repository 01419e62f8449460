import { LessThan } from 'typeorm';
import { DiscordDraftRow } from '../../platform/database/entities/discord';
import type { Platform } from '../../platform/runtime/platform';
import type { Call } from '../api';

const KEPT_MS = 30 * 86_400_000;

/** An action that is being answered. */
export interface Filling {
  is: 'filling';
  key: string;
  /** With the character, this finds the action again on a later occasion. */
  name: string;
  characterId: string | null;
  /** Whose action it is, or the wait that it ends. */
  about: string | null;
  answers: Record<string, unknown>;
  showsAdvanced: boolean;
  /** Where each long list of choices has been paged or narrowed to, by field name. */
  lists: Record<string, { offset: number; search: string } | undefined>;
}

/** A short command that met a warning, and waits for its user to go ahead. */
interface Warned {
  is: 'warned';
  call: Call;
}

/** What is left once it has been carried out. It keeps none of the answers. */
export interface Done {
  is: 'done';
  revision: number | null;
  characterId: string | null;
}

export type Draft = Filling | Warned | Done;

export type DraftKey = Pick<DiscordDraftRow, 'campaignId' | 'seatId' | 'id'>;

const rows = ({ database }: Platform) => database.source.getRepository(DiscordDraftRow);

export const findDraft = async (platform: Platform, key: DraftKey): Promise<Draft | undefined> =>
  (await rows(platform).findOneBy(key))?.contents as Draft | undefined;

export async function saveDraft(platform: Platform, key: DraftKey, contents: Draft): Promise<void> {
  await rows(platform).upsert({ ...key, contents, touchedAt: platform.now() }, ['campaignId', 'id']);
}

export async function pruneDrafts(platform: Platform): Promise<void> {
  await rows(platform).delete({ touchedAt: LessThan(new Date(platform.now().getTime() - KEPT_MS)) });
}
