import type { Offer } from '../../../kernel/forms';
import { itemActions } from '../../../kernel/items/actions';
import { Picture } from '../../../kernel/secrets/picture';
import type { Seen } from '../../../kernel/secrets/veil';
import { readEach } from '../../../kernel/state/source';
import { advancementOf } from '../services/advancement/documents';
import { itemCommands } from '../services/belongings';
import { yearOf } from '../services/calendar';
import { Characters, type FateCharacter } from '../services/character';
import { Generations } from '../services/generation/documents';
import { isBorn, takesPart } from '../services/generation/family';
import { prefetchPhase, StandingOrders } from '../services/generation/sealed';
import { houseRulesOf } from '../services/house-rule-book';
import { Checks } from '../services/play/check-document';
import { conditionOf } from '../services/play/condition-document';
import { invocationOf } from '../services/play/invocation-document';
import { openRollsOf } from '../services/play/latest-roll';
import { advancementOffers } from './advancement';
import { answerOffers, invocationAnswerOffers } from './answers';
import { isGm } from './common';
import { childOffer, houseRulesOffer } from './family';
import { fighterOffers, fightOffers } from './fights';
import { improvingOffers, revealOffers } from './improving';
import { castOffers } from './npcs';
import { planOffers, standingOrderOffers } from './plans';
import { callOffer } from './requests';
import { rollOffers } from './rolls';
import { sceneOffers } from './scene';
import { sheetOffers, woundOffers } from './sheets';
import { slipOffers } from './slips';
import { spendingOffers, teachingOffers } from './spending';
import { reopeningOffers, stageOffers } from './stages';

function growingOffers(picture: Picture, child: FateCharacter): Offer[] {
  const generation = picture.get(Generations);
  if (!generation?.childIds.includes(child.id)) return [];
  if (generation.stage === 'DONE') return advancementOffers(picture, child);
  const ofPhase = takesPart(generation, child)
    ? [planOffers, slipOffers, spendingOffers, reopeningOffers]
    : [];
  return readEach([...ofPhase, standingOrderOffers], (offers) => offers(picture, generation, child)).flat();
}

const belongingOffers = (picture: Picture, holder: Seen<FateCharacter>): Offer[] =>
  itemActions(picture, holder, { characters: Characters, commands: itemCommands });

/** Asks at once for all that the offers read, so that it costs one round trip. */
function prefetchFor(picture: Picture, { id, ownerId }: FateCharacter): void {
  const reads = [
    () => picture.get(Generations),
    () => yearOf(picture),
    () => houseRulesOf(picture),
    () => picture.list(Checks),
    () => openRollsOf(picture, id),
    () => invocationOf(picture, id),
    ...(ownerId === null
      ? []
      : [
          () => prefetchPhase(picture, [id]),
          () => StandingOrders.of(picture, id),
          () => advancementOf(picture, id),
        ]),
  ];
  readEach(reads, (read) => read());
}

export function characterActions(picture: Picture, character: Seen<FateCharacter>): Offer[] {
  if (character.retired) return [];
  prefetchFor(picture, character);
  const born = isBorn(picture, character);
  const acting = born && !conditionOf(picture, character.id).takenOut;
  const kinds = [
    invocationAnswerOffers,
    ...(acting ? [answerOffers] : []),
    improvingOffers,
    growingOffers,
    ...(acting ? [rollOffers] : []),
    ...(born ? [fighterOffers, belongingOffers] : []),
    revealOffers,
    ...(isGm(picture) ? [...(born ? [woundOffers] : []), sheetOffers] : []),
  ];
  return readEach(kinds, (offers) => offers(picture, character)).flat();
}

export function campaignActions(picture: Picture): Offer[] {
  const generation = picture.get(Generations);
  if (!isGm(picture))
    return [...(generation ? teachingOffers(picture, generation) : []), childOffer(picture)];
  return [
    ...stageOffers(picture, generation),
    childOffer(picture),
    callOffer(picture),
    ...fightOffers(picture),
    ...sceneOffers(picture),
    ...castOffers(picture),
    houseRulesOffer(picture),
  ];
}
