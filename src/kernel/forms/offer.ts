import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import type { Command } from '../referee/command';
import type { Refusal } from '../rules/refusals';
import { withoutReordering } from '../text/direction';
import type { ActionHeading } from './action';
import type { Form } from './form';

export interface OfferSpec<Given> {
  /** What a person would say that they are doing: Attack, Buy, Bid. */
  label: string;
  /** A heading to file it under. */
  group: string;
  /** What it does, for someone who has not read the rules. */
  hint?: string;
  /** Tells apart two actions that send one command. By default, the command's name. */
  name?: string;
  /** Offers a command that players may give only to a GM. */
  by?: 'GM';
  /** The part of the input that is not asked. The action's key changes with it. */
  given?: Partial<Given>;
  /** Whatever else makes this a new occasion, on which an old draft or button must not work. */
  occasion?: string | number | null;
  /** The fight, check or other thing that it belongs to. A wait that names one is answered only by its actions. */
  subjectId?: string;
  /** A question to put before sending, if this seat cannot take the action back. */
  confirm?: string;
  /** Writes the form. By default it asks plainly for all that is not given. */
  ask?(form: Form<Given>): void;
}

/** An action that has not been worked out. Making one must be cheap, since every look-up makes them all. */
export interface Offer extends OfferSpec<Record<string, unknown>> {
  command: Command;
}

export const offer = <Given>(command: Command<Given>, spec: NoInfer<OfferSpec<Given>>): Offer =>
  ({ command, ...spec }) as Offer;

/** An offer, with the character whose it is. */
export interface OwnedOffer extends Offer {
  characterId: string | null;
  /** May add to a form whose answers the command refuses. */
  ifRefused?(form: Form, refusals: Refusal[]): void;
}

export const nameOf = ({ name, command }: Offer): string => name ?? command.name;

const digest = (text: string) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);

const LONGEST_ID_IN_A_KEY = 47;

/** The end of a key, which says whose action it is. An imported id may be too long to fit. */
export const ownerInKey = (characterId: string): string =>
  characterId.length <= LONGEST_ID_IN_A_KEY ? characterId : `~${digest(characterId)}`;

export function keyOf(offered: OwnedOffer): string {
  const { given, occasion, subjectId, characterId } = offered;
  const what = digest(JSON.stringify([nameOf(offered), given, occasion, subjectId]));
  return characterId === null ? what : `${what}.${ownerInKey(characterId)}`;
}

export const headingOf = (offered: OwnedOffer): ActionHeading => ({
  key: keyOf(offered),
  name: nameOf(offered),
  label: withoutReordering(offered.label),
  group: offered.group,
  hint: offered.hint ?? null,
  characterId: offered.characterId,
  subjectId: offered.subjectId ?? null,
});
