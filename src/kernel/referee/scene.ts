import { type Audience, reaches } from '../secrets/audiences';
import type { CampaignHead } from '../campaign/head';
import { type Character, playerOf } from '../campaign/characters';
import { type DieKinds, faultInFaces } from '../dice/rolls';
import type { Document, Kind } from '../state/documents';
import type { Ruleset } from './ruleset';
import { LIMITS } from '../rules/limits';
import { Picture } from '../secrets/picture';
import {
  COMMON_REFUSALS,
  type Field,
  FORBIDDEN,
  HIDDEN_CHARACTER,
  INVALID_DICE,
  INVALID_INPUT,
  LIMIT_EXCEEDED,
  NOT_FOUND,
  type Refusal,
  type Warning,
} from '../rules/refusals';
import type { Rule } from '../rules/rules';
import { canPlay, type Seat, Seats } from '../campaign/seats';
import { State } from '../state/state';
import type { World } from './turn';
import { audienceOfRoll, nameAudience, narrowedBy, type RollVisibility } from '../secrets/visibility';

export type Setting = Pick<World, 'game' | 'head' | 'source' | 'now'>;

export const settingOf = ({
  game,
  head,
  state,
  now,
}: Omit<Setting, 'source'> & { state: State }): Setting => ({
  game,
  head,
  source: state.source,
  now,
});

/** The GM's authority, lent to a player's command by a request. */
interface Warrant {
  /** The fields of the input that the player chose afterwards, which it does not cover. */
  except: readonly string[];
  termsConcealed: boolean;
}

/**
 * What a command is judged against. It gathers every refusal that applies, and has no dice and no way
 * to change anything, so dry runs and the list of open actions use the very checks that play does.
 */
export class Scene {
  readonly refusals: Refusal[] = [];
  readonly warnings: Warning[] = [];
  readonly state: State;
  readonly game: Ruleset;
  readonly head: CampaignHead;
  readonly now: string;
  /** The seat whose character the actor is playing in their absence. */
  onBehalfOfId: string | null = null;
  /** The first character whom the actor had to play. */
  playedId: string | null = null;
  /** The characters that the input names, by the field that names each. */
  readonly #named = new Map<Field, Character>();

  constructor(
    world: Setting,
    readonly actor: Seat,
    /** ASKING is a player's request being made, where what is the GM's to allow is let through. */
    private readonly standing: 'OWN' | 'ASKING' | Warrant = 'OWN',
  ) {
    this.state = new State(world.source);
    this.game = world.game;
    this.head = world.head;
    this.now = world.now;
  }

  /** Whether the command has a GM's authority: a GM gives it, called for it or allowed it. */
  get byGm(): boolean {
    return this.actor.role === 'GM' || typeof this.standing === 'object';
  }

  /** Whether the GM called for this with terms that the players are not to learn. */
  get termsConcealed(): boolean {
    return typeof this.standing === 'object' && this.standing.termsConcealed;
  }

  /** What the actor may know. A refusal says nothing that this does not. */
  get picture(): Picture {
    return new Picture(this.head, this.state, this.actor);
  }

  refuse(...refusals: Refusal[]): undefined {
    this.refusals.push(...refusals);
  }

  /** Says what looks like a slip. That stops the command, unless its caller says to go ahead. */
  warn(...warnings: Warning[]): void {
    this.warnings.push(...warnings);
  }

  /** Looks up an id from the input, refusing an unknown one. A character hidden from the actor is unknown. */
  find<Doc extends Document>(kind: Kind<Doc>, id: string, field: Field): Doc | undefined {
    const stored = this.state.get(kind, id);
    const character = kind === (this.game.characters as Kind) ? (stored as Character | undefined) : undefined;
    const document =
      character && !this.byGm && !reaches(nameAudience(character), this.actor) ? undefined : stored;
    if (character && document) this.#named.set(field, character);
    if (!document) this.refuse(NOT_FOUND(`There is no such ${kind.noun} in this campaign.`, { field }));
    return document;
  }

  /** Looks up a character who must still be in play. */
  findInPlay<Doc extends Character>(kind: Kind<Doc>, id: string, field: Field): Doc | undefined {
    const character = this.find(kind, id, field);
    if (!character?.retired) return character;
    this.refuse(COMMON_REFUSALS.RETIRED(`${character.name} has left play.`, { field }));
    return undefined;
  }

  /** Looks up a character in play whom the actor must play, or stand in for as GM. */
  play<Doc extends Character>(kind: Kind<Doc>, id: string, field: Field = 'characterId'): Doc | undefined {
    const character = this.findInPlay(kind, id, field);
    this.playedId ??= character?.id ?? null;
    if (!character || playerOf(character) === this.actor.id) return character;
    if (!this.byGm) {
      this.refuse(FORBIDDEN(`${character.name} is not yours to play.`, { field }));
      return undefined;
    }
    // Who has borrowed a masked NPC is a secret, and every event shows this.
    if (character.visibility === 'OPEN') this.onBehalfOfId ??= playerOf(character);
    return character;
  }

  /** The characters that the input names. */
  get namedIds(): string[] {
    return [...this.#named.values()].map(({ id }) => id);
  }

  /** Whether the input names a masked or hidden character. */
  get namesConcealed(): boolean {
    return [...this.#named.values()].some(({ visibility }) => visibility !== 'OPEN');
  }

  /** Refuses a dealing between a hidden character and one whom the table knows, which would show on the second. */
  refuseHiddenAmongKnown(): void {
    const named = [...this.#named];
    const known = named.find(([, { visibility }]) => visibility !== 'HIDDEN')?.[1];
    const [field, hidden] = named.find(([, { visibility }]) => visibility === 'HIDDEN') ?? [];
    if (!known || !hidden) return;
    const why = `${hidden.name} is hidden, and this would involve ${known.name}, whom the table knows. Mask or reveal ${hidden.name} first.`;
    this.refuse(HIDDEN_CHARACTER(why, { field }));
  }

  /** Who will see a roll by these characters. Unless asked otherwise it is public, or blind if one is concealed. */
  rollAudience(
    asked: RollVisibility | null,
    rollers: readonly Character[],
    field: Field = 'visibility',
  ): Audience | null {
    const concealed = rollers.filter(({ visibility }) => visibility !== 'OPEN');
    for (const { name, visibility } of asked === 'PUBLIC' ? concealed : []) {
      if (visibility === 'MASKED') this.requireGm(`roll in the open for ${name}`, field);
      else this.refuse(HIDDEN_CHARACTER(`${name} is hidden, so cannot roll in the open.`, { field }));
    }
    const another = concealed.find((roller) => playerOf(roller) !== this.actor.id);
    if (asked === 'PRIVATE' && another) this.requireGm(`show a roll of ${another.name}'s`, field);
    const visibility = asked ?? (concealed.length > 0 ? 'BLIND' : 'PUBLIC');
    return narrowedBy(audienceOfRoll(visibility, ...rollers.map(playerOf)), rollers, nameAudience);
  }

  /** Refuses an input that only a GM may give. */
  requireGm(doing: string, field: Field, rule?: Rule): void {
    if (this.#lacksLeave(field)) this.refuse(FORBIDDEN(`Only the GM may ${doing}.`, { field, rule }));
  }

  /** Refuses a player something that is the GM's to allow, so that their form offers to ask. `why` is a sentence. */
  askGm(why: string, field: Field, rule?: Rule): void {
    if (this.#lacksLeave(field)) this.refuse(COMMON_REFUSALS.ASK_THE_GM(why, { field, rule }));
  }

  #setByGm(field: Field): boolean {
    const { standing } = this;
    return (
      this.byGm && (typeof standing !== 'object' || !standing.except.includes(field.split('.')[0] ?? ''))
    );
  }

  #lacksLeave(field: Field): boolean {
    return this.standing !== 'ASKING' && !this.#setByGm(field);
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
    roll: { kind: DieKinds; count: number; rule?: Rule; why?: string | undefined },
    field = 'faces',
  ): void {
    if (!faces) return;
    if (!this.#setByGm(field) && !this.head.playersEnterDice) {
      this.refuse(FORBIDDEN('Only the GM may type in dice in this campaign.', { field }));
    }
    const fault = faultInFaces(roll, faces);
    if (fault) this.refuse(INVALID_DICE(fault, { field, rule: roll.rule }));
  }

  /** Refuses an amount that a balance could not hold. */
  checkBalance(balance: number, field: Field): void {
    if (balance > LIMITS.balance) {
      this.refuse(INVALID_INPUT(`That would take a balance past its limit of ${LIMITS.balance}.`, { field }));
    }
  }
}
