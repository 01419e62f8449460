import { balanceOf, type Character } from '../campaign/characters';
import { type Document, formatOf, type Kind, type StoredDocument, upgrade } from '../state/documents';
import { type Game, kindsOf } from '../game';
import type { LedgerEntry } from '../campaign/ledger';
import { type Seat, Seats } from '../campaign/seats';
import { parseAt, type Path, refuseFile } from './faults';
import type { CampaignFile } from './format';

// What must hold of any file before it is played: its documents have their shapes, and its records agree.

export interface Opened {
  kind: Kind;
  document: Document;
  /** Of its data in the file. */
  path: Path;
}

export const ofKind = <Doc extends Document>(opened: Opened[], kind: Kind<Doc>) =>
  opened.filter((entry) => entry.kind === (kind as Kind)) as (Opened & { document: Doc })[];

export function checkUnique(seen: Set<string>, value: string, path: Path): void {
  if (seen.has(value)) refuseFile(path, `repeats ${value}`);
  seen.add(value);
}

export function openDocument(game: Game, stored: StoredDocument, at: Path): Opened {
  const kind =
    kindsOf(game).find(({ name }) => name === stored.kind) ??
    refuseFile([...at, 'kind'], `is not a kind of document in ${game.title}`);
  if (stored.format > formatOf(kind)) {
    refuseFile([...at, 'format'], `is ${stored.format}, from a newer Rulekeeper, so upgrade this one`);
  }
  const path = [...at, 'data'];
  const document = parseAt(path, kind.shape, upgradeAt(path, kind, stored));
  if (document.id !== stored.id) refuseFile([...path, 'id'], `must be the document's id, ${stored.id}`);
  return { kind, document, path };
}

function upgradeAt(path: Path, kind: Kind, stored: StoredDocument): unknown {
  try {
    return upgrade(kind, stored);
  } catch {
    return refuseFile(path, `is not a ${kind.noun} in format ${stored.format}`);
  }
}

/** Checks the file against its game, and returns its documents in today's formats. */
export function openRecords(game: Game, file: CampaignFile): Opened[] {
  if (file.campaign.game !== game.key) {
    refuseFile(
      ['campaign', 'game'],
      `is ${file.campaign.game}, not ${game.key}; open it with that game's entry point`,
    );
  }
  const ids = new Set<string>();
  const opened = file.documents.map((stored, index) => {
    checkUnique(ids, stored.id, ['documents', index, 'id']);
    return openDocument(game, stored, ['documents', index]);
  });
  const characters = ofKind(opened, game.characters);
  checkSeats(ofKind(opened, Seats), characters);
  checkJournal(file);
  checkLedgers(game, file, characters);
  return opened;
}

function checkSeats(
  seats: { document: Seat; path: Path }[],
  characters: { document: Character; path: Path }[],
): void {
  const live = seats.filter(({ document }) => !document.revoked);
  if (!live.some(({ document }) => document.role === 'GM')) {
    refuseFile(['documents'], 'must hold a GM whose seat is not revoked');
  }
  const names = new Set(live.map(({ document }) => document.id));
  for (const { document, path } of live) {
    if (document.externalId !== null) checkUnique(names, document.externalId, [...path, 'externalId']);
  }
  const ids = new Set(seats.map(({ document }) => document.id));
  for (const { document, path } of characters) {
    if (document.ownerId !== null && !ids.has(document.ownerId))
      refuseFile([...path, 'ownerId'], 'names no seat');
  }
}

export function checkJournal({ campaign, journal }: CampaignFile): void {
  if (journal.length !== campaign.revision) {
    refuseFile(['journal'], `must have one entry for each of the ${campaign.revision} revisions`);
  }
  const ids = new Set<string>();
  journal.forEach((commit, index) => {
    if (!commit) return;
    const { revision, undoneAt, events } = commit;
    if (revision !== index + 1) refuseFile(['journal', index, 'revision'], `must be ${index + 1}`);
    if (undoneAt !== null && (undoneAt <= revision || undoneAt > campaign.revision)) {
      refuseFile(['journal', index, 'undoneAt'], 'must be a later revision of this campaign');
    }
    events.forEach(({ id }, place) => checkUnique(ids, id, ['journal', index, 'events', place, 'id']));
  });
}

function checkLedgers(
  game: Game,
  file: CampaignFile,
  characters: { document: Character; path: Path }[],
): void {
  const fresh = (): { last?: LedgerEntry; balances: Map<string, number> } => ({ balances: new Map() });
  const books = new Map(characters.map(({ document }) => [document.id, fresh()]));
  file.ledger.forEach((entry, index) => {
    const refuse = (field: string, fault: string) => refuseFile(['ledger', index, field], fault);
    // A save keeps the entries of a character whose making was undone.
    const book =
      books.get(entry.characterId) ?? (file.secrets ? fresh() : refuse('characterId', 'names no character'));
    books.set(entry.characterId, book);
    const { last, balances } = book;
    if (!game.accounts.includes(entry.account))
      refuse('account', `must be one of ${game.accounts.join(', ')}`);
    if (entry.revision > file.campaign.revision) refuse('revision', "is past the campaign's revision");
    if (last && (entry.revision - last.revision || entry.position - last.position) <= 0) {
      refuse('revision', "and position must come after those of the character's previous entry");
    }
    const balance = (balances.get(entry.account) ?? 0) + entry.change;
    if (entry.balance !== balance) refuse('balance', `must be ${balance}, the sum of the changes so far`);
    balances.set(entry.account, balance);
    book.last = entry;
  });
  for (const { document, path } of characters) {
    const balances = books.get(document.id)?.balances;
    for (const account of [...game.accounts, ...Object.keys(document.balances)]) {
      const sum = balances?.get(account) ?? 0;
      if (balanceOf(document, account) !== sum) {
        refuseFile([...path, 'balances', account], `must be ${sum}, the sum of its ledger`);
      }
    }
  }
}
