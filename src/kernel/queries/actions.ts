import { commonCampaignActions, commonCharacterActions } from '../actions';
import { requestActions } from '../actions/requests';
import { askInstead } from '../requests/forms';
import type { Character } from '../campaign/characters';
import type { Action, Answers } from '../forms/action';
import { type Desk, fill } from '../forms/fill';
import { keyOf, type Offer, type OwnedOffer, ownerInKey } from '../forms/offer';
import { plays } from '../forms/people';
import type { Game } from '../game';
import { about, anyText, id, json, maybe, record } from '../input/shapes';
import { defineQuery, type QueryContext } from '../referee/query';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';
import { readEach } from '../state/source';

/** How much of each action is worked out, and what the table's host offers besides the rules. */
export interface Showing<View> {
  show(offered: OwnedOffer, desk: Desk, answers?: Answers): View;
  hostActions?: (picture: Picture) => Offer[];
}

export const WHOLE_FORMS: Showing<Action> = { show: fill };

export const deskOf = (picture: Picture, { now, judge }: QueryContext): Desk => {
  const byGm = picture.viewer?.role === 'GM';
  return { now, judge, byGm, entersDice: byGm || picture.campaign.playersEnterDice };
};

const mayGive = ({ viewer }: Picture, { command, by }: Offer) =>
  viewer?.role === 'GM' || (viewer?.role === 'PLAYER' && (by ?? command.by) === 'PLAYER');

function offersOfCharacter(game: Game, picture: Picture, character: Seen<Character>): Offer[] {
  if (!plays(picture, character)) return [];
  return [...game.characterActions(picture, character), ...commonCharacterActions(game, picture, character)];
}

function offersOfCampaign(game: Game, picture: Picture, showing: Showing<unknown>): Offer[] {
  if (picture.viewer?.role !== 'GM' && picture.viewer?.role !== 'PLAYER') return [];
  return readEach(
    [
      game.campaignActions,
      requestActions.bind(null, game),
      commonCampaignActions.bind(null, game),
      showing.hostActions,
    ],
    (offers) => (offers ? offers(picture) : []),
  ).flat();
}

/** What the viewer is offered for a character, or with null, for the campaign. */
export function offersFor(
  game: Game,
  picture: Picture,
  showing: Showing<unknown>,
  characterId: string | null,
): OwnedOffer[] {
  const character = characterId === null ? null : picture.get(game.characters, characterId);
  if (character === undefined) return [];
  const offers = character
    ? offersOfCharacter(game, picture, character)
    : offersOfCampaign(game, picture, showing);
  return offers
    .filter((each) => mayGive(picture, each))
    .map((each) => ({ ...each, characterId, ifRefused: askInstead(game, each) }));
}

function characterIdIn(key: string, game: Game, picture: Picture): string | null {
  const dot = key.indexOf('.');
  if (dot < 0) return null;
  const owner = key.slice(dot + 1);
  if (!owner.startsWith('~')) return owner;
  const cast = picture.find(game.characters, { includeInactive: true });
  return cast.find((character) => ownerInKey(character.id) === owner)?.id ?? owner;
}

const KEY = /^[0-9a-f]{16}(\.[\w.:~-]{1,47})?$/;

const ACTION_ARGS = record({
  key: about(anyText, 'Key', "An action's `key`."),
  answers: about(
    maybe(json),
    'Answers',
    'By field name. One that is left out takes its default, null clears it, and one for no present field is passed over.',
  ),
});

export const actionsShowing = <View>(showing: Showing<View>) =>
  defineQuery({
    name: 'actions',
    args: record({ characterId: maybe(id) }),
    answer({ characterId }, picture, context): View[] {
      const desk = deskOf(picture, context);
      return readEach(offersFor(context.game, picture, showing, characterId), (each) =>
        showing.show(each, desk),
      );
    },
  });

export const actionShowing = <View>(showing: Showing<View>) =>
  defineQuery({
    name: 'action',
    args: ACTION_ARGS,
    answer({ key, answers }, picture, context): View | null {
      if (!KEY.test(key)) return null;
      const { game } = context;
      const offers = offersFor(game, picture, showing, characterIdIn(key, game, picture));
      const offered = offers.find((each) => keyOf(each) === key);
      return offered ? showing.show(offered, deskOf(picture, context), answers ?? {}) : null;
    },
  });

export const actions = actionsShowing(WHOLE_FORMS);
export const action = actionShowing(WHOLE_FORMS);
