import assert from 'node:assert/strict';

const BALANCES = {
  cashCents: 'CASH',
  windfalls: 'WINDFALLS',
  stashedWindfalls: 'STASHED_WINDFALLS',
  walletPoints: 'WALLET_POINTS',
  health: 'HEALTH',
  potential: 'POTENTIAL',
  fatePoints: 'FATE_POINTS',
};

/** Follows every ledger from entry to entry, and holds each sheet to the sums. */
export function ledgerAuditor(gm) {
  const books = new Map();
  return (sheets) => {
    for (const { id, value } of gm.query('tallies', { last: 5 }).nodes) {
      const standing = gm
        .query('tallyLedger', { tallyId: id, first: 200 })
        .nodes.filter(({ undone }) => !undone);
      const sum = standing.reduce((total, { change }) => total + change, 0);
      assert.equal(value, sum, 'A tally differs from its ledger');
    }
    for (const sheet of sheets) {
      const book = books.get(sheet.id) ?? { after: null, sums: {} };
      books.set(sheet.id, book);
      const { nodes, pageInfo } = gm.query('ledger', {
        characterId: sheet.id,
        after: book.after,
        first: 200,
      });
      book.after = pageInfo.endCursor ?? book.after;
      for (const { account, change, balance } of nodes) {
        assert.equal(
          balance,
          (book.sums[account] = (book.sums[account] ?? 0) + change),
          `${account} skips a step`,
        );
        assert.ok(balance >= 0, `${account} is negative`);
      }
      for (const [field, account] of Object.entries(BALANCES)) {
        if (field in sheet)
          assert.equal(sheet[field] ?? 0, book.sums[account] ?? 0, `${field} differs from its ledger`);
      }
    }
  };
}

/** Who else may know a part of an object: whoever is handed an item, and both parties to a secret check. */
function sharersOf(value, part) {
  if (part === value.item) return [value.recipient?.id];
  return part === value.sides && value.secret ? [value.challenger?.id, value.opponent?.id] : [];
}

/** Each object in a view, with the character whom it is about and any others who may know it. */
function* objectsIn(value, characterId = undefined, sharerIds = []) {
  if (typeof value !== 'object' || value === null) return;
  const about = value.character?.id ?? value.characterId ?? ('npc' in value ? value.id : characterId);
  if (!Array.isArray(value)) yield [value, about, sharerIds];
  // A form's input is the caller's own answers, and a request's is audited with its terms.
  for (const inner of Object.values(
    'ready' in value || 'fromGm' in value ? { ...value, input: null } : value,
  ))
    yield* objectsIn(inner, about, Array.isArray(value) ? sharerIds : sharersOf(value, inner));
}

/** What the GM can tell of who runs whom, and of whom each seat has ever been told. */
export class Confidences {
  readonly sealers = new Set();
  private readonly cast = new Map();
  private readonly everRun = new Set();
  private readonly everAsked = new Set();
  private readonly everShown = new Set();
  private readonly lessons = [];
  private tallies = [];

  learn(sheets) {
    for (const sheet of sheets) {
      this.cast.set(sheet.id, sheet);
      this.everRun.add(`${sheet.ownerId ?? sheet.lentToId}:${sheet.id}`);
      if (sheet.visibility !== 'HIDDEN') this.everShown.add(sheet.id);
    }
  }

  learnTallies(tallies) {
    this.tallies = tallies;
  }

  readsTally(seatId, tallyId) {
    const { visibility, characterId, seatIds } = this.tallies.find(({ id }) => id === tallyId);
    return seatIds.includes(seatId) || (visibility === 'PRIVATE' && this.runs(seatId, characterId));
  }

  /** Notes the sibling whom a plan or a standing order names as its teacher. */
  learnPlan({ characterId, ...input }) {
    const teacherId = (input.plan ?? input).training?.siblingId;
    if (teacherId) this.lessons.push({ pupilId: characterId, teacherId });
  }

  hasTaught(seatId, characterId) {
    return this.lessons.some(
      ({ pupilId, teacherId }) => pupilId === characterId && this.everRun.has(`${seatId}:${teacherId}`),
    );
  }

  learnRequests(requests) {
    for (const { id, player } of requests) this.everAsked.add(`${player?.id}:${id}`);
  }

  everRan(seatId, characterId) {
    return this.everRun.has(`${seatId}:${characterId}`);
  }

  runs(seatId, characterId) {
    const sheet = this.cast.get(characterId);
    return sheet !== undefined && (sheet.ownerId ?? sheet.lentToId) === seatId;
  }

  visibilityOf(characterId) {
    return this.cast.get(characterId)?.visibility;
  }

  /** The NPCs who have been hidden from a seat since they were made. */
  strangersTo(seatId) {
    return [...this.cast.keys()].filter(
      (id) => !this.everShown.has(id) && !this.everRun.has(`${seatId}:${id}`),
    );
  }

  /** Whether an event names the seat, a request of theirs, or someone whom the seat has run. */
  concerns(seatId, event) {
    if (this.everAsked.has(`${seatId}:${event.requestId}`)) return true;
    const text = JSON.stringify(event);
    const ids = [...this.cast.keys()].filter((id) => this.everRun.has(`${seatId}:${id}`));
    return [seatId, ...ids].some((id) => text.includes(id));
  }
}

/** These tell a seat of a note, a tally or an undoing without naming the seat. The notes and tallies themselves are audited. */
const UNADDRESSED = /^(note\.|tally\.|command\.undone)/;

/**
 * Who may know what, written from the rules and not from the code that hides it. It walks one seat's view,
 * and returns how many secrets the seat rightly saw, so that a run can show that it met some.
 */
export function auditSecrets(view, { seatId, isGm, confidences, knowsOf }) {
  let seen = 0;
  const allow = (what, shown, allowed, thing = undefined) => {
    if (!shown) return;
    if (!allowed) assert.fail(`Seat ${seatId} saw another's ${what}: ${JSON.stringify(thing ?? shown)}`);
    seen++;
  };
  const text = JSON.stringify(view);
  for (const id of confidences.strangersTo(seatId)) allow('hidden NPC', text.includes(id), isGm);

  for (const [thing, characterId, sharerIds] of objectsIn(view)) {
    const owns = [characterId, ...sharerIds].some((id) => confidences.runs(seatId, id));
    if ('hasDeclared' in thing) {
      allow(
        'declaration',
        thing.declaration ?? thing.standingOrder,
        owns || confidences.sealers.has(`${seatId}:${characterId}`),
      );
    } else if ('hasPlan' in thing) {
      allow('plan', view.fateGeneration.stage === 'PLANNING' && thing.plan, owns || isGm);
      allow('slip or standing order', thing.slip ?? thing.standingOrder, owns || isGm);
    } else if ('directedMax' in thing && 'director' in thing) {
      allow('budget', true, owns || isGm || confidences.runs(seatId, thing.director?.id));
    } else if ('cursor' in thing && 'summary' in thing) {
      const addressed = UNADDRESSED.test(thing.type) || confidences.concerns(seatId, thing);
      const directs = thing.type === 'fate.budget.issued' && confidences.hasTaught(seatId, characterId);
      // A strike or an edit is told to those who know of its event, which is audited in its own right.
      const [id, revision] = [
        thing.struckEventId ?? thing.editedEventId,
        thing.struckRevision ?? thing.editedRevision,
      ];
      const follows = id !== undefined && knowsOf(id, revision);
      allow(`event ${thing.type}`, thing.secret, isGm || addressed || directs || follows, thing);
    } else if ('fromGm' in thing && 'terms' in thing) {
      const party = isGm || thing.player?.id === seatId || confidences.everRan(seatId, thing.characterId);
      allow(
        "request's terms",
        thing.terms.length > 0 || Object.keys(thing.input ?? {}).length > 0,
        party,
        thing,
      );
      allow("player's word to the GM", !thing.fromGm && thing.text, party, thing);
    } else if ('sides' in thing && 'unseen' in thing) {
      const takesPart = [thing.challenger, thing.opponent].some((who) => confidences.runs(seatId, who?.id));
      allow('secret check', thing.secret, isGm || takesPart);
    } else if ('isDue' in thing) {
      allow('tally', thing.visibility !== 'PUBLIC', isGm || confidences.readsTally(seatId, thing.id));
    } else if ('seatIds' in thing && 'title' in thing) {
      allow('note', !thing.public, isGm || [thing.author?.id, ...thing.seatIds].includes(seatId));
    } else {
      const visibility = 'npc' in thing && confidences.visibilityOf(thing.id);
      allow('hidden sheet', visibility === 'HIDDEN', owns || isGm);
      allow('masked sheet', visibility === 'MASKED' && !thing.masked, owns || isGm);
      allow('ledger', thing.ledger, owns || isGm);
      allow('secret tie, item, aspect or roll', thing.secret, owns || isGm, thing);
      allow('count of bids', thing.standings, isGm);
    }
  }
  return seen;
}
