import { type Document, type Kind, store } from '../state/documents';
import { type Game, kindsOf } from '../game';
import { LIMITS } from '../rules/limits';
import type { Picture, PublicHead } from '../secrets/picture';
import { defineQuery } from '../referee/query';
import { record } from '../input/shapes';
import type { CommitFilter } from '../state/source';
import { fileCommit } from './commits';
import { type CampaignFile, FORMAT, FORMAT_VERSION } from './format';

export function fileHeading(head: PublicHead, exportedBy: CampaignFile['exportedBy']) {
  const { id, name, game, externalId, revision, playersEnterDice } = head;
  const { seedHash, mix, counter } = head.dice;
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    exportedBy,
    campaign: { id, name, game, externalId, revision, playersEnterDice, dice: { seedHash, mix, counter } },
  } as const;
}

// The server writes an export a page at a time, from these same parts.

export const headingSeenIn = ({ campaign, viewer }: Picture) =>
  fileHeading(campaign, viewer && { id: viewer.id, role: viewer.role });

/** A file lists documents kind by kind: their order across kinds could tell when a secret was made. */
export const exportedKinds = (game: Game): Kind[] => kindsOf(game).filter((kind) => !kind.neverExported);

export const fileDocument = (kind: Kind, document: Document) => ({
  ...store(kind, document),
  data: document,
});

export const commitsSeenIn = (picture: Picture, page: CommitFilter): CampaignFile['journal'] =>
  picture.commits(page).map((commit) => commit && fileCommit(commit));

function exportOf(picture: Picture, game: Game): CampaignFile {
  const all = { includeInactive: true };
  const whole = { account: null, after: null, limit: LIMITS.balance };
  return {
    ...headingSeenIn(picture),
    documents: exportedKinds(game).flatMap((kind) =>
      picture.find(kind, all).map((document) => fileDocument(kind, document)),
    ),
    ledger: picture.find(game.characters, all).flatMap((character) => picture.ledger(character, whole) ?? []),
    journal: commitsSeenIn(picture, { fromRevision: 1, limit: picture.campaign.revision }),
  };
}

export const campaignExport = defineQuery({
  name: 'campaignExport',
  args: record({}),
  answer: (_, picture, { game }): string => JSON.stringify(exportOf(picture, game)),
});
