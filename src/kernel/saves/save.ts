import type { CampaignHead } from '../campaign/head';
import { digest } from '../dice/stream';
import { formatOf, type Kind, open, store, type StoredDocument } from '../state/documents';
import { describeWrite } from '../state/draft';
import { type Game, kindsOf } from '../game';
import type { Receipt } from '../referee/referee';
import { Memory } from '../table/memory';
import { fileCommit, restoreJournal } from './commits';
import { fileHeading } from './export';
import { refuseFile } from './faults';
import type { CampaignFile } from './format';
import { openDocument, openRecords } from './records';

/** All there is to a campaign at an embedded table. */
export interface Whole {
  head: CampaignHead;
  memory: Memory;
  receipts: Map<string, Receipt>;
}

/** A document keeps its format until a command changes it, since what undo would put back is in that format. */
const inOlderFormat = (kind: Kind, stored: StoredDocument | undefined) =>
  stored && stored.format < formatOf(kind)
    ? { format: stored.format, data: stored.data as object }
    : undefined;

export function saveOf(game: Game, { head, memory, receipts }: Whole): CampaignFile {
  return {
    ...fileHeading(head, null),
    documents: kindsOf(game).flatMap((kind) =>
      memory.find({ kind: kind.name, includeInactive: true }).map((stored) => {
        const data = open(kind, stored);
        return { ...store(kind, data), data, ...inOlderFormat(kind, stored) };
      }),
    ),
    ledger: [...memory.ledgers.values()].flat(),
    journal: memory.journal.map((commit) => fileCommit(commit, commit.command)),
    secrets: {
      seed: head.dice.seed,
      charactersMade: head.charactersMade,
      beforeImages: memory.journal.flatMap(({ revision, beforeImages, undoneAt }) =>
        beforeImages && undoneAt === null ? [{ revision, ...beforeImages }] : [],
      ) as NonNullable<CampaignFile['secrets']>['beforeImages'],
      receipts: [...receipts].map(([key, receipt]) => ({ key, ...receipt })),
    },
  };
}

/** The very campaign that was saved. */
export function resume(game: Game, file: CampaignFile, secrets: NonNullable<CampaignFile['secrets']>): Whole {
  const { campaign } = file;
  const { seed, charactersMade } = secrets;
  const documents = openRecords(game, file).map(({ kind, document }, index) => {
    const write = describeWrite(kind, document);
    return { ...write, stored: { ...write.stored, ...inOlderFormat(kind, file.documents[index]) } };
  });
  if (digest(seed) !== campaign.dice.seedHash) {
    refuseFile(['secrets', 'seed'], 'is not the seed whose hash the campaign published');
  }
  const memory = new Memory(restoreJournal(file));
  memory.write(documents, file.ledger);
  secrets.beforeImages.forEach(({ revision, ...images }, index) => {
    const at = ['secrets', 'beforeImages', index];
    const commit = memory.journal[revision - 1] ?? refuseFile([...at, 'revision'], 'is not in the journal');
    images.documents.forEach((image, place) => {
      const path = [...at, 'documents', place];
      if ('before' in image && image.before) openDocument(game, image.before, [...path, 'before']);
      else if (!kindsOf(game).some(({ name }) => name === image.kind)) {
        refuseFile([...path, 'kind'], `is not a kind of document in ${game.title}`);
      }
    });
    commit.beforeImages = images;
  });
  return {
    head: { ...campaign, dice: { ...campaign.dice, seed }, charactersMade },
    memory,
    receipts: new Map(secrets.receipts.map(({ key, ...receipt }) => [key, receipt as Receipt])),
  };
}
