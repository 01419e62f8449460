import { type Offer } from '../../../kernel/forms/offer';
import { itemActions } from '../../../kernel/items/actions';
import { type Picture } from '../../../kernel/secrets/picture';
import { readEach } from '../../../kernel/state/source';
import { Characters } from '../services/character';
import { itemCommands } from '../services/items';
import { amendingActions } from './amending';
import { chaseActions, startChase } from './chases';
import { declaringActions } from './declaring';
import { growthActions } from './growth';
import { healthActions } from './health';
import { makingActions } from './making';
import { moneyActions } from './money';
import { musteringActions } from './mustering';
import { byGm, type Viewed } from './people';
import { askWeapon } from './questions';
import { callForRoll } from './requests';
import { rollActions } from './rolls';
import { fightActions } from './running-fights';
import { settingsActions } from './settings';
import { timeActions } from './time';

// Every move of the game as a form. The kernel drops the GM's commands for a player.

const belongings = (picture: Picture, character: Viewed) =>
  itemActions(picture, character, {
    characters: Characters,
    commands: itemCommands,
    askTraits(form) {
      const weapon = askWeapon(form);
      if (weapon) form.set('weapon', weapon);
    },
  });

export function characterActions(picture: Picture, character: Viewed): Offer[] {
  if (character.retired) return [];
  const groups = [
    declaringActions,
    rollActions,
    moneyActions,
    belongings,
    healthActions,
    growthActions,
    amendingActions,
  ];
  return readEach(groups, (offers) => offers(picture, character)).flat();
}

const FOR_THE_GM = [fightActions, callForRoll, musteringActions, startChase, timeActions, settingsActions];

export const campaignActions = (picture: Picture): Offer[] =>
  readEach([chaseActions, ...(byGm(picture) ? FOR_THE_GM : []), makingActions], (offers) =>
    offers(picture),
  ).flat();
