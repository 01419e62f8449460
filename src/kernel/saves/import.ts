import * as v from 'valibot';
import { newStream } from '../dice/stream';
import { DOCUMENT_ID, withoutPassedDeadline } from '../state/documents';
import { describeWrite } from '../state/draft';
import { type Game, kindsOf } from '../game';
import { defineEvent } from '../campaign/journal';
import { LIMITS } from '../rules/limits';
import { type Seat, Seats } from '../campaign/seats';
import { int, maybe, name, NOT_A_TIME, text, time } from '../input/shapes';
import type { Memory } from '../table/memory';
import { type Changes, Turn, type World } from '../referee/turn';
import { restoreJournal } from './commits';
import { parseAt, refuseFile, walk } from './faults';
import type { CampaignFile } from './format';
import { ofKind, type Opened, openRecords } from './records';
import { rehearse, MissTrackingMemory } from './rehearsal';

export const CampaignImported = defineEvent<{
  name: string;
  formerCampaignId: string;
  draws: number;
  seedHash: string;
}>(
  'campaign.imported',
  ({ name }) => `${name} carries on from an export, with a new dice seed. Nothing before this can be undone.`,
  { bookkeeping: true },
);

export interface Arrival {
  /** The campaign as it was exported. */
  memory: Memory;
  /** The revision that records the import, still to be applied. */
  changes: Changes;
  /** Those that have not been revoked. */
  seats: Seat[];
  gm: Seat;
}

const MAX_DOCUMENTS = 500_000;

const storableId = v.pipe(
  v.string(),
  v.regex(DOCUMENT_ID, 'must be 1 to 200 letters, digits, dots, colons, hyphens or underscores'),
);
const wholeNumber = int();
const optionalName = maybe(name);
// The rules make names of others, such as "<a Tycoon's name>'s chauffeur", which may be longer than anyone could type.
const madeName = maybe(v.pipe(text, v.regex(/^[^\t\n\r\p{Zl}\p{Zp}]*$/u, 'must be one line')));
// Deadlines are compared as text.
const deadline = v.pipe(
  v.string(),
  v.check((due) => v.is(time, due) && new Date(due).toISOString() === due, NOT_A_TIME),
);

/** Makes a new campaign of a file, or throws `FileRefused`. Nothing is stored. */
export function importCampaign(world: Omit<World<Game>, 'head' | 'source'>, given: CampaignFile): Arrival {
  const { game, now } = world;
  const file = game.upgradeFile?.(given) ?? given;
  const { campaign, exportedBy } = file;
  if (!file.secrets && exportedBy?.role !== 'GM') {
    refuseFile(
      ['exportedBy', 'role'],
      `is ${exportedBy?.role ?? 'missing'}: only a GM's export holds the whole campaign, so only that can be imported`,
    );
  }
  if (file.documents.length > MAX_DOCUMENTS) refuseFile(['documents'], `must hold at most ${MAX_DOCUMENTS}`);
  const opened = openRecords(game, file);
  const seats = ofKind(opened, Seats)
    .map(({ document }) => document)
    .filter(({ revoked }) => !revoked);
  const characterIds = new Set(ofKind(opened, game.characters).map(({ document }) => document.id));
  if (seats.length > LIMITS.seats) refuseFile(['documents'], `must hold at most ${LIMITS.seats} seats`);
  if (characterIds.size > LIMITS.characters) {
    refuseFile(['documents'], `must hold at most ${LIMITS.characters} characters`);
  }
  for (const entry of opened) checkValues(game, file, entry);
  file.journal.forEach((commit, index) =>
    commit?.events.forEach(({ id }, place) =>
      parseAt(['journal', index, 'events', place, 'id'], storableId, id),
    ),
  );

  const source = new MissTrackingMemory(restoreJournal(file));
  source.write(
    opened.map(({ kind, document }) => describeWrite(kind, withoutPassedDeadline(kind, document, now))),
    file.ledger.filter(({ characterId }) => characterIds.has(characterId)),
  );
  const head = { ...campaign, id: world.ids(), dice: newStream(), charactersMade: characterIds.size };
  const gms = seats.filter(({ role }) => role === 'GM');
  const gm =
    gms.find(({ id }) => id === exportedBy?.id) ?? gms[0] ?? refuseFile(['documents'], 'must hold a GM');
  let made = 0;
  rehearse({ game, now, head, source, ids: () => `rehearsal-${made++}` }, opened, gm);

  const turn = new Turn({ ...world, head, source }, null);
  turn.emit(CampaignImported, {
    name: head.name,
    formerCampaignId: campaign.id,
    draws: campaign.dice.counter,
    seedHash: head.dice.seedHash,
  });
  const changes = turn.finish('campaignImport', { actor: null, onBehalfOf: null, via: null }, false);
  return { memory: source, changes, seats, gm };
}

/** A kind's shape trusts what commands wrote. A file is held to what commands would have accepted. */
function checkValues(game: Game, file: CampaignFile, { kind, document, path }: Opened): void {
  if (kind.neverExported && !file.secrets) refuseFile(path, `is a ${kind.noun}, which no export holds`);
  parseAt([...path, 'id'], storableId, document.id);
  if (kindsOf(game).some((other) => other !== kind && other.name === document.id)) {
    refuseFile([...path, 'id'], 'is kept for another kind of document');
  }
  parseAt([...path, 'externalId'], optionalName, document.externalId);
  if ('name' in document) parseAt([...path, 'name'], madeName, document.name);
  const due = kind.deadline?.at(document) ?? null;
  walk(document, path, (value, place) => {
    if (typeof value === 'number') parseAt(place, wholeNumber, value);
    if (due !== null && value === due) parseAt(place, deadline, value);
  });
}
