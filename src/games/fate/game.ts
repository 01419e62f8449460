import type { Game } from '../../kernel/game';
import { REFUSALS } from './content/refusals';
import { rules } from './content/rules';
import { ACCOUNTS, Characters, type FateCharacter } from './services/character';
import { consistency } from './services/consistency';
import { characterCreate } from './services/creation';
import { growingUp } from './services/generation';
import { HouseRuleBook, houseRules, houseRulesSet } from './services/house-rules';
import { play } from './services/play';
import { type FateSheet, GAME_KEY, outline, viewSheet } from './services/sheet';

export const fate = {
  key: GAME_KEY,
  title: 'FATE Children',
  rules,
  refusals: [...Object.values(REFUSALS), ...play.refusals],
  accounts: ACCOUNTS,
  characters: Characters,
  kinds: [HouseRuleBook, ...growingUp.kinds, ...play.kinds],
  consistency,
  commands: [characterCreate, houseRulesSet, ...growingUp.commands, ...play.commands],
  queries: [houseRules, ...growingUp.queries, ...play.queries],
  sheet: viewSheet,
  outline,
  waitingOn: (picture) => [...growingUp.waitingOn(picture), ...play.waitingOn(picture)],
  moves: (picture, character) => [...growingUp.moves(picture, character), ...play.moves(picture, character)],
  reassigned: growingUp.reassigned,
} satisfies Game<FateCharacter, FateSheet>;
