import { showPrivate } from '../play/private';
import * as forms from '../play/presses';
import { chooseCharacter, play, showMenu, takeTurn } from '../play/starting';
import { suggestCharacters, suggestPlayed } from '../short/characters';
import { recap, suggestEpisodes, turnRecap } from '../short/recap';
import { roll, suggestRolls } from '../short/roll';
import { say, suggestHearers, suggestSpeakers } from '../short/say';
import { goAhead } from '../short/sending';
import { sheet, turnSheet } from '../short/sheet';
import { askForGmLink, attach, attachByLink, move } from '../table/attach';
import { askForOwnLink, claimSeat, join, joinAsNew, suggestSeats } from '../table/join';
import { link, replaceLink } from '../table/link';
import { detach, setReach, showSettings } from '../table/settings';
import { start } from '../table/start';
import type { OpenVerb, SeatVerb } from './ids';
import type { Sitting } from './sitting';
import type { Answer, Suggestion, Visit } from './visit';

export type Handler<Who> = (who: Who) => Answer | Promise<Answer>;

const byName = <Value>(table: Record<string, Value>) => new Map(Object.entries(table));

/** These need no seat. */
export const OPEN_COMMANDS = byName<Handler<Visit>>({
  'table start': start,
  'table attach': attach,
  'table join': join,
});

export const SEAT_COMMANDS = byName<Handler<Sitting>>({ 'table link': link, play, roll, say, sheet, recap });

export const OPEN_PRESSES = byName<Handler<Visit>>({
  turn: takeTurn,
  join,
  newSeat: joinAsNew,
  ownSeat: askForOwnLink,
  claim: claimSeat,
  paste: askForGmLink,
  attach: attachByLink,
  move,
} satisfies Record<Exclude<OpenVerb, 'held'>, Handler<Visit>>);

export const SEAT_PRESSES = byName<Handler<Sitting>>({
  menu: showMenu,
  whose: chooseCharacter,
  open: forms.open,
  page: forms.turnPage,
  more: forms.showAdvanced,
  pick: forms.pick,
  write: forms.write,
  wrote: forms.takeWritten,
  list: forms.turnList,
  search: forms.askForSearch,
  found: forms.narrowList,
  send: forms.send,
  sure: forms.sendConfirmed,
  anyway: goAhead,
  private: showPrivate,
  sheet: turnSheet,
  recap: turnRecap,
  settings: showSettings,
  reach: setReach,
  link: replaceLink,
  detach,
} satisfies Record<SeatVerb, Handler<Sitting>>);

/** By command and option. */
export const SUGGESTERS = byName<(sitting: Sitting, typed: string) => Promise<Suggestion[]>>({
  'table join seat': suggestSeats,
  'play character': suggestPlayed,
  'roll what': suggestRolls,
  'roll character': suggestPlayed,
  'say as': suggestSpeakers,
  'say to': suggestHearers,
  'sheet character': suggestCharacters,
  'recap episode': suggestEpisodes,
});
