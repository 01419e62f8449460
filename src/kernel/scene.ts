import type { CampaignHead } from './campaign';
import type { Character } from './characters';
import { type DieKind, faultInFaces } from './dice/rolls';
import type { Document, Kind } from './documents';
import type { Game } from './game';
import { LIMITS } from './limits';
import { Picture } from './picture';
import {
  COMMON_REFUSALS,
  type Field,
  FORBIDDEN,
  INVALID_DICE,
  INVALID_INPUT,
  LIMIT_EXCEEDED,
  NOT_FOUND,
  type Refusal,
  type Warning,
} from './refusals';
import type { Rule } from './rules';
import { canPlay, type Seat, Seats } from './seats';
import { State } from './state';
import type { World } from './turn';

/**
 * What a command is judged against. It gathers every refusal that applies, and has no dice and no way
 * to change anything, so dry runs and the list of open actions use the very checks that play does.
 */
export class Scene {
  readonly refusals: Refusal[] = [];
  readonly warnings: Warning[] = [];
  readonly state: State;
  readonly game: Game;
  readonly head: CampaignHead;
  readonly now: string;
  /** The seat whose character the actor is playing in their absence. */
  onBehalfOfId: string | null = null;

  constructor(
    world: Pick<World, 'game' | 'head' | 'source' | 'now'>,
    readonly actor: Seat,
  ) {
    this.state = new State(world.source);
    this.game = world.game;
    this.head = world.head;
    this.now = world.now;
  }

  get byGm(): boolean {
    return this.actor.role === 'GM';
  }

  /** What the actor may know. A refusal says nothing that this does not. */
  get picture(): Picture {
    return new Picture(this.head, this.state, this.actor);
  }

  refuse(...refusals: Refusal[]): undefined {
    this.refusals.push(...refusals);
  }

  /** Lets the command through, unless it is strict, and says what looks like a slip. */
  warn(...warnings: Warning[]): void {
    this.warnings.push(...warnings);
  }

  /** Looks up an id from the input, refusing an unknown one. */
  find<Doc extends Document>(kind: Kind<Doc>, id: string, field: Field): Doc | undefined {
    const document = this.state.get(kind, id);
    if (!document) this.refuse(NOT_FOUND(`${field} names no ${kind.noun} in this campaign.`, { field }));
    return document;
  }

  /** Looks up a character who must still be in play. */
  findInPlay<Doc extends Character>(kind: Kind<Doc>, id: string, field: Field): Doc | undefined {
    const character = this.find(kind, id, field);
    if (!character?.retired) return character;
    this.refuse(COMMON_REFUSALS.RETIRED(`${character.name} has left play.`, { field }));
    return undefined;
  }

  /** Looks up a character in play whom the actor must own, or stand in for as GM. */
  play<Doc extends Character>(kind: Kind<Doc>, id: string, field: Field = 'characterId'): Doc | undefined {
    const character = this.findInPlay(kind, id, field);
    if (!character || character.ownerId === this.actor.id) return character;
    if (!this.byGm) {
      this.refuse(FORBIDDEN(`${character.name} is not yours to play.`, { field }));
      return undefined;
    }
    this.onBehalfOfId ??= character.ownerId;
    return character;
  }

  /** Refuses an input that only a GM may give. */
  requireGm(doing: string, field: Field, rule?: Rule): void {
    if (!this.byGm) this.refuse(FORBIDDEN(`Only the GM may ${doing}.`, { field, rule }));
  }

  /** Looks up a seat that can be given a character. */
  findOwner(id: string, field: Field = 'ownerId'): Seat | undefined {
    const seat = this.find(Seats, id, field);
    if (!seat || canPlay(seat)) return seat;
    const why = seat.revoked ? 'has been revoked' : 'is neither a player nor a GM';
    this.refuse(INVALID_INPUT(`The seat ${seat.name} ${why}, so it cannot play a character.`, { field }));
    return undefined;
  }

  /** The seat that will play a new character: the actor's, unless a GM names another. */
  ownerOfNewCharacter(ownerId: string | null): string {
    this.checkRoomForCharacters();
    if (ownerId === null || ownerId === this.actor.id) return this.actor.id;
    this.requireGm('make a character for another seat', 'ownerId');
    this.findOwner(ownerId);
    return ownerId;
  }

  checkRoomForCharacters(count = 1): void {
    if (this.head.charactersMade + count > LIMITS.characters) {
      this.refuse(LIMIT_EXCEEDED(`A campaign holds at most ${LIMITS.characters} characters.`));
    }
  }

  /** Checks typed-in faces, if there are any, and the actor's right to give them. */
  checkFaces(
    faces: readonly number[] | null,
    roll: { kind: DieKind; count: number; rule: Rule; why?: string | undefined },
    field = 'faces',
  ): void {
    if (!faces) return;
    if (!this.byGm && !this.head.playersEnterDice) {
      this.refuse(FORBIDDEN('Only the GM may type in dice in this campaign.', { field }));
    }
    const fault = faultInFaces(roll, faces);
    if (fault) this.refuse(INVALID_DICE(fault, { field, rule: roll.rule }));
  }

  /** Refuses an amount that a balance could not hold. */
  checkBalance(balance: number, field: Field): void {
    if (balance > LIMITS.balance) {
      this.refuse(
        INVALID_INPUT(`${field} would take a balance past its limit of ${LIMITS.balance}.`, { field }),
      );
    }
  }
}
