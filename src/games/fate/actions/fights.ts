import { type ChoiceSearch, type Offer, offer, plainChoices, sheetChoices } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { Characters, type FateCharacter } from '../services/character';
import { fightEnd, fightJoin, fightLeave, fightPass, fightStart } from '../services/fight/commands';
import {
  type Fight,
  fighterIds,
  fightOf,
  Fights,
  MOST_FIGHTERS,
  yetToAct,
} from '../services/fight/documents';
import { familyIn, idsOf, isBorn } from '../services/generation/family';
import { conditionOf } from '../services/play/condition-document';
import { type FormOf, GROUPS } from './common';
import { takenOutIds } from './throws';

const group = GROUPS.fight;

const USUAL_SIDES = ['The children', 'Their foes'];

function askSides(form: FormOf<typeof fightStart>, picture: Picture): void {
  const fighting = picture.list(Fights).flatMap(fighterIds);
  const barred = [...fighting, ...takenOutIds(picture)];
  const isFree = (fighter: FateCharacter) =>
    !barred.includes(fighter.id) && fighter.visibility !== 'HIDDEN' && isBorn(picture, fighter);
  const children = idsOf(familyIn(picture).filter(isFree));
  form.each('sides', { min: 2, defaults: USUAL_SIDES.map((name) => ({ name })) }, (entry, earlier) => {
    const taken = earlier.flatMap(({ characterIds }) => characterIds);
    const choices = sheetChoices(
      picture,
      Characters,
      (fighter) => isFree(fighter) && !taken.includes(fighter.id),
    );
    const further = earlier.length >= USUAL_SIDES.length;
    if (further && choices.find(null, 1).length === 0) return;
    entry.ask('name', { advanced: further });
    // With nobody else to fight, the children have to be shared out.
    const all = earlier.length === 0 && choices.find(null, children.length + 1).length > children.length;
    entry.ask('characterIds', {
      choices,
      default: all ? children : null,
      ifNone: 'A fight needs two characters who are free to join it, and not hidden.',
      ...(earlier.length === 0 && leavingOne(choices)),
    });
  });
}

/** Bounds the first side so that somebody is left for the second. */
const leavingOne = (choices: ChoiceSearch<string>) => ({
  max: Math.max(1, choices.find(null, MOST_FIGHTERS).length - 1),
});

export const fightOffers = (picture: Picture): Offer[] => [
  offer(fightStart, {
    label: 'Start a fight of many',
    group: GROUPS.scene,
    hint: 'It has sides and rounds. Each fighter attacks once a round, in any order, and answers any number.',
    ask: (form) => askSides(form, picture),
  }),
  ...picture.list(Fights).map(({ id }) =>
    offer(fightEnd, {
      label: 'End the fight',
      group,
      given: { fightId: id },
      subjectId: id,
      confirm: 'Every exchange is settled as it stands. End it?',
    }),
  ),
];

function joinOffer(fight: Fight, { id }: FateCharacter): Offer {
  const sides = [...new Set(fight.fighters.map(({ side }) => side))];
  return offer(fightJoin, {
    label: `Join the fight: ${sides.join(' against ')}`,
    group,
    given: { fightId: fight.id, characterId: id },
    subjectId: fight.id,
    ask: (form) => form.ask('side', { choices: plainChoices(sides) }),
  });
}

export function fighterOffers(picture: Picture, fighter: FateCharacter): Offer[] {
  const fight = fightOf(picture, fighter.id);
  if (!fight) {
    const able = fighter.visibility !== 'HIDDEN' && !conditionOf(picture, fighter.id).takenOut;
    return able ? picture.list(Fights).map((each) => joinOffer(each, fighter)) : [];
  }
  const characterId = fighter.id;
  const passing = offer(fightPass, {
    label: 'Pass',
    group,
    hint: 'Makes no attack this round. They still answer any that comes.',
    given: { characterId, round: fight.round },
    subjectId: fight.id,
  });
  return [
    ...(yetToAct(picture, fight).includes(characterId) ? [passing] : []),
    offer(fightLeave, {
      label: 'Leave the fight',
      group,
      hint: 'Runs away, or gives up.',
      given: { characterId },
      subjectId: fight.id,
    }),
  ];
}
