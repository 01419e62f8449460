import type { Game } from '../../kernel/game';
import { campaignActions, characterActions } from './actions';
import { REFUSALS } from './content/refusals';
import { rules } from './content/rules';
import { characterAdvance, characterAge, characterEvolve } from './services/advancement';
import { characterAmend } from './services/amend';
import { careGive, firstAiderSet, patientAdmit, patientDischarge } from './services/care';
import { cashAdjust, cashTransfer, characterMug } from './services/cash';
import { campaignCatalog, HomebrewTypes, OwnTiers } from './services/catalog';
import { ACCOUNTS, type CenturyCharacter, Characters } from './services/character';
import { checkRoll } from './services/checks';
import { Clocks, gameClock, Knockouts } from './services/clock';
import { combat } from './services/combat';
import { strikeLastRound } from './services/combat/struck';
import { consistency } from './services/consistency';
import { contestRoll } from './services/contests';
import { itemCommands } from './services/items';
import { upgradeFile } from './services/upgrade-file';
import { undo } from './services/undo';
import { characterCreate, characterRetire, npcCreate, readyMadeCreate } from './services/creation-commands';
import { awaitedVeterans, awaitIfBehind, Calendars, eraBegin } from './services/eras';
import { healthAdjust, knockoutSet } from './services/health-commands';
import { heirCreate } from './services/heirs';
import { tierDefine, tierRemove, typeDefine, typeRemove } from './services/homebrew';
import { houseRules, houseRulesSet } from './services/house-rule-commands';
import { HouseRuleBook } from './services/house-rules';
import { knackTeach } from './services/lessons';
import { badLuckCall } from './services/luck';
import { nextCheckOdds, nextPurchaseOdds } from './services/odds';
import { outline } from './services/outline';
import { bankVisit, purchaseMake } from './services/purchases';
import { type CenturySheet, GAME_KEY, viewSheet } from './services/sheet';
import { clock, clockAdvance, sleepTake } from './services/clock-commands';
import { conAttempt, windfallGrant, windfallRetrieve, windfallStash } from './services/windfalls';
import { requests } from './actions/requests';

export const century = {
  key: GAME_KEY,
  title: 'The Twentieth Century',
  rules,
  refusals: [...Object.values(REFUSALS), ...combat.refusals],
  accounts: ACCOUNTS,
  characters: Characters,
  kinds: [Clocks, Knockouts, Calendars, HouseRuleBook, HomebrewTypes, OwnTiers, ...combat.kinds],
  consistency,
  undo,
  clock: gameClock,
  upgradeFile,
  commands: [
    ...[characterCreate, readyMadeCreate, npcCreate, characterAmend, knackTeach, characterRetire],
    ...[checkRoll, contestRoll, badLuckCall],
    ...[purchaseMake, bankVisit, cashAdjust, cashTransfer, characterMug],
    ...[conAttempt, windfallGrant, windfallStash, windfallRetrieve],
    ...Object.values(itemCommands),
    ...combat.commands,
    ...[healthAdjust, knockoutSet, careGive, firstAiderSet, patientAdmit, patientDischarge],
    ...[clockAdvance, sleepTake],
    ...[eraBegin, characterAdvance, characterAge, characterEvolve, heirCreate],
    ...[houseRulesSet, typeDefine, typeRemove, tierDefine, tierRemove],
  ],
  queries: [campaignCatalog, houseRules, clock, nextCheckOdds, nextPurchaseOdds, ...combat.queries],
  sheet: viewSheet,
  outline,
  waitingOn: (picture) => [...combat.waitingOn(picture), ...awaitedVeterans(picture)],
  characterActions,
  campaignActions,
  requests,
  reassigned: combat.reassigned,
  checkConcealing: combat.checkConcealing,
  restored: awaitIfBehind,
  struck: strikeLastRound,
} satisfies Game<CenturyCharacter, CenturySheet>;
