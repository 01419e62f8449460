import type { GameScreens } from '../../table/game';
import { NEW_CHARACTER } from './character';
import { DECLARATION } from './declaration';
import { CheckOdds, PurchaseOdds } from './odds';

export const FORM_LOOKS: GameScreens['forms'] = {
  centuryCheckRoll: { Outlook: CheckOdds, showsResult: true },
  centuryConAttempt: { Outlook: CheckOdds, showsResult: true },
  centuryPurchaseMake: { Outlook: PurchaseOdds, showsResult: true },
  centuryContestRoll: { showsResult: true },
  centuryActionDeclare: DECLARATION,
  centuryCharacterCreate: NEW_CHARACTER,
  centuryHeirCreate: NEW_CHARACTER,
};
