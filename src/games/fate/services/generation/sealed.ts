import * as v from 'valibot';
import { admits, type Audience, gmAnd, type Viewer } from '../../../../kernel/secrets/audiences';
import { defineKind, type Kind } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import type { Turn } from '../../../../kernel/referee/turn';
import { shown } from '../../../../kernel/secrets/veil';
import { Characters } from '../character';
import { houseRulesOf } from '../house-rule-book';
import {
  budgetShape,
  directingSiblingId,
  Generations,
  planShape,
  raiseShape,
  returnedShape,
  type Slip,
  slipShape,
  spendingShape,
  standingOrderShape,
} from './documents';
import { lessonsOpenTo } from './budgets';

type Readers = (documents: Documents, characterId: string) => Audience;

export const ownerAndGm: Readers = (documents, id) => gmAnd(documents.get(Characters, id)?.ownerId ?? null);

/** The owner, the GM, and the player of a sibling who directs. */
export const lessonCircle: Readers = (documents, id) => {
  const generation = documents.get(Generations);
  const siblingId = generation ? directingSiblingId(generation, id) : null;
  const children = documents.getMany(Characters, siblingId === null ? [id] : [id, siblingId]);
  return gmAnd(...children.map((child) => child?.ownerId ?? null));
};

/** Who sees a child's points and where they go. A sibling who directs does so only where sheets are open. */
export const spendingCircle: Readers = (documents, id) =>
  (houseRulesOf(documents).openSheets ? lessonCircle : ownerAndGm)(documents, id);

interface Envelope<Content, Extract> {
  id: string;
  characterId: string;
  /** Null for a viewer who may know only that it was handed in. */
  content: Content | null;
  /** The part of it that is meant for a viewer who may not read the rest. */
  extract?: Extract;
}

/** One secret for each child, in a document of its own. */
class Sealed<Content, Extract = never> {
  readonly kind: Kind<Envelope<Content, Extract>>;

  constructor(
    private readonly noun: string,
    content: v.GenericSchema<unknown, Content>,
    readonly readers: Readers,
    outsidersSee: 'the envelope' | 'nothing',
    extractFor?: (
      envelope: { characterId: string; content: Content },
      viewer: Viewer,
      state: Documents,
    ) => Extract | undefined,
  ) {
    const reads = ({ characterId }: Envelope<Content, Extract>, viewer: Viewer, state: Documents) =>
      admits(readers(state, characterId), viewer);
    this.kind = defineKind<Envelope<Content, Extract>>({
      name: `fate.${noun}`,
      noun: noun.replace('-', ' '),
      shape: v.object({ id: v.string(), characterId: v.string(), content }),
      knownTo: outsidersSee === 'nothing' ? reads : 'everyone',
      fields: {
        ...shown('id', 'characterId'),
        content: (envelope, viewer, state) => (reads(envelope, viewer, state) ? envelope.content : null),
        extract: (envelope, viewer, state) =>
          envelope.content === null || reads(envelope, viewer, state)
            ? undefined
            : extractFor?.({ ...envelope, content: envelope.content }, viewer, state),
      },
    });
  }

  /** By child, for those that `documents` can read. */
  read(documents: Documents, ids: readonly string[]): Map<string, Content> {
    return new Map(
      this.envelopes(documents, ids).flatMap(({ characterId, content }) =>
        content === null ? [] : [[characterId, content] as const],
      ),
    );
  }

  /** By child: the whole where `documents` can read it, and otherwise any extract. */
  glimpse(documents: Documents, ids: readonly string[]): [characterId: string, content: Content | Extract][] {
    return this.envelopes(documents, ids).flatMap(({ characterId, content, extract }) => {
      const seen = content ?? extract;
      return seen === undefined ? [] : [[characterId, seen]];
    });
  }

  of(documents: Documents, id: string): Content | undefined {
    return this.read(documents, [id]).get(id);
  }

  /** The children who have handed one in, whether or not a picture can read it. */
  handedIn(documents: Documents, ids: readonly string[]): Set<string> {
    return new Set(this.envelopes(documents, ids).map(({ characterId }) => characterId));
  }

  prefetch(documents: Documents, ids: readonly string[]): void {
    documents.prefetch(
      this.kind,
      ids.map((id) => this.idFor(id)),
    );
  }

  put(turn: Turn, characterId: string, content: Content): void {
    turn.put(this.kind, { id: this.idFor(characterId), characterId, content });
  }

  /** `reveal` is for those that have been shown to the table, which undo must not bring back. */
  clear(turn: Turn, ids: readonly string[], how: 'remove' | 'reveal' = 'remove'): void {
    for (const { id } of this.envelopes(turn.state, ids)) turn[how](this.kind, id);
  }

  private envelopes(documents: Documents, ids: readonly string[]): Envelope<Content, Extract>[] {
    return documents
      .getMany(
        this.kind,
        ids.map((id) => this.idFor(id)),
      )
      .filter((envelope) => envelope !== undefined);
  }

  private idFor(characterId: string): string {
    return `${this.noun}:${characterId}`;
  }
}

/** Those who give openly are conspiring with the contestant, who sees their gifts while bidding is on. */
function openGiftsTo(
  { content: { gifts } }: { content: Slip },
  viewer: Viewer,
  state: Documents,
): Slip | undefined {
  if (state.get(Generations)?.stage !== 'BIDDING') return undefined;
  const received = gifts.filter(({ toId, secret }) => !secret && admits(ownerAndGm(state, toId), viewer));
  return received.length > 0 ? { bid: null, gifts: received } : undefined;
}

/** All that a sibling who directs is told of the pupil's budget: which lessons fit. */
function lessonsForDirector({ characterId }: { characterId: string }, viewer: Viewer, state: Documents) {
  if (!admits(lessonCircle(state, characterId), viewer)) return undefined;
  const open = lessonsOpenTo(state, state.require(Generations), state.require(Characters, characterId));
  return { lessons: open.map(({ name }) => name) };
}

export const Plans = new Sealed('plan', planShape, ownerAndGm, 'the envelope');
export const Slips = new Sealed('slip', slipShape, ownerAndGm, 'the envelope', openGiftsTo);
export const Budgets = new Sealed('budget', budgetShape, spendingCircle, 'the envelope', lessonsForDirector);
export const Directions = new Sealed('direction', v.array(raiseShape), lessonCircle, 'the envelope');
export const Spendings = new Sealed('spending', spendingShape, spendingCircle, 'the envelope');
/** Why the GM sent a spending back. */
export const Notes = new Sealed('note', v.string(), spendingCircle, 'nothing');
/** A spending or an advancement that was sent back. */
export const Returns = new Sealed('returned', returnedShape, spendingCircle, 'nothing');
export const StandingOrders = new Sealed('standing-order', standingOrderShape, ownerAndGm, 'nothing');

export const lessonsSeen = (picture: Documents, pupilId: string): string[] =>
  Budgets.glimpse(picture, [pupilId]).flatMap(([, seen]) => ('lessons' in seen ? seen.lessons : []));

const OF_A_PHASE = [Plans, Slips, Budgets, Directions, Spendings, Notes, Returns];

export const SEALED_KINDS: Kind[] = [...OF_A_PHASE, StandingOrders].map(({ kind }) => kind);

/** Asks for every secret of the phase in one round trip, ahead of work that reads them child by child. */
export function prefetchPhase(documents: Documents, ids: readonly string[]): void {
  readEach(OF_A_PHASE, (sealed) => sealed.prefetch(documents, ids));
}

/** Drops all that these children have in the current phase. */
export function clearPhase(turn: Turn, ids: readonly string[]): void {
  prefetchPhase(turn.state, ids);
  for (const sealed of OF_A_PHASE) sealed.clear(turn, ids);
}
