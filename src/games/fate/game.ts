import type { Game } from '../../kernel/game';
import { REFUSALS } from './content/refusals';
import { rules } from './content/rules';
import { advancing } from './services/advancement';
import { characterAmend } from './services/amendment/command';
import { ACCOUNTS, Characters, type FateCharacter } from './services/character';
import { consistency } from './services/consistency';
import { undo } from './services/undo';
import { characterCreate } from './services/creation';
import { growingUp } from './services/generation';
import { checkRoomInFamily } from './services/generation/joining';
import { houseRules, houseRulesSet } from './services/house-rules';
import { play } from './services/play';
import { type FateSheet, GAME_KEY, outline, viewSheet } from './services/sheet';
import { HouseRuleBook, writeStandardRules } from './services/house-rule-book';

export const fate = {
  key: GAME_KEY,
  title: 'FATE Children',
  rules,
  refusals: [...Object.values(REFUSALS), ...play.refusals],
  accounts: ACCOUNTS,
  characters: Characters,
  kinds: [HouseRuleBook, ...growingUp.kinds, ...advancing.kinds, ...play.kinds],
  consistency,
  undo,
  commands: [
    characterCreate,
    characterAmend,
    houseRulesSet,
    ...growingUp.commands,
    ...advancing.commands,
    ...play.commands,
  ],
  queries: [houseRules, ...growingUp.queries, ...advancing.queries, ...play.queries],
  sheet: viewSheet,
  outline,
  waitingOn: (picture) => [
    ...growingUp.waitingOn(picture),
    ...play.waitingOn(picture),
    ...advancing.waitingOn(picture),
  ],
  moves: (picture, character) => [
    ...growingUp.moves(picture, character),
    ...play.moves(picture, character),
    ...advancing.moves(picture, character),
  ],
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
