import type { Game } from '../../kernel/game';
import { campaignActions, characterActions } from './actions';
import { REQUESTS } from './actions/requests';
import { REFUSALS } from './content/refusals';
import { rules } from './content/rules';
import { advancing } from './services/advancement';
import { characterAmend } from './services/amendment/command';
import { itemCommands } from './services/belongings';
import { Calendars } from './services/calendar';
import { ACCOUNTS, Characters, type FateCharacter } from './services/character';
import { consistency } from './services/consistency';
import { characterCreate } from './services/creation';
import { gameClock } from './services/game-clock';
import { growingUp } from './services/generation';
import { checkRoomInFamily } from './services/generation/joining';
import { HouseRuleBook, writeStandardRules } from './services/house-rule-book';
import { houseRules, houseRulesSet } from './services/house-rules';
import { play } from './services/play';
import { type FateSheet, GAME_KEY, outline, viewSheet } from './services/sheet';
import { undo } from './services/undo';
import { year, yearAdvance } from './services/years';

export const fate = {
  key: GAME_KEY,
  title: 'FATE Children',
  rules,
  refusals: [...Object.values(REFUSALS), ...play.refusals],
  accounts: ACCOUNTS,
  characters: Characters,
  kinds: [HouseRuleBook, Calendars, ...growingUp.kinds, ...advancing.kinds, ...play.kinds],
  consistency,
  undo,
  clock: gameClock,
  commands: [
    characterCreate,
    characterAmend,
    houseRulesSet,
    yearAdvance,
    ...Object.values(itemCommands),
    ...growingUp.commands,
    ...advancing.commands,
    ...play.commands,
  ],
  queries: [houseRules, year, ...growingUp.queries, ...advancing.queries, ...play.queries],
  sheet: viewSheet,
  outline,
  waitingOn: (picture) => [
    ...growingUp.waitingOn(picture),
    ...play.waitingOn(picture),
    ...advancing.waitingOn(picture),
  ],
  characterActions,
  campaignActions,
  requests: REQUESTS,
  reassigned(turn, character) {
    growingUp.reassigned(turn, character);
    play.reassigned(turn, character);
  },
  founded: writeStandardRules,
  checkConcealing: play.checkConcealing,
  checkRestoring: (scene, { ownerId }) => (ownerId === null ? undefined : checkRoomInFamily(scene)),
  restored: growingUp.restored,
  phaseUnderWay: growingUp.phaseUnderWay,
} satisfies Game<FateCharacter, FateSheet>;
