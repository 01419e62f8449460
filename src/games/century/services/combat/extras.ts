import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import { about } from '../../../../kernel/input/described';
import { commandInput, id, list, or } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { nameAudience } from '../../../../kernel/secrets/visibility';
import { COMBAT_LIMITS, COMBAT_REFUSALS, COMBAT_RULES } from '../../content/rules/combat';
import { byAudience } from '../by-audience';
import { Characters } from '../character';
import { takeOutOfPlay } from '../creation-commands';
import { namesOf } from '../phrases';
import { chaseOf } from './chase-document';
import { Encounters, type Fighter, fightersOf, idsOf, isPresent, isStanding, placeOf } from './encounter';
import { viewEncounter } from './encounter-queries';
import { encounterId } from './inputs';
import { discardSlips } from './slips';
import { updatePlaces } from './upkeep';

export const ExtrasRetired = defineEvent<{ encounterId: string; extras: CharacterRef[] }>(
  'century.extras.retired',
  ({ extras }) => `${namesOf(extras)} ${extras.length > 1 ? 'leave' : 'leaves'} the story.`,
  { bookkeeping: true },
);

const rule = COMBAT_RULES.extras;

export const extrasRetire = defineCommand({
  name: 'centuryExtrasRetire',
  by: 'GM',
  openCaption: true,
  input: commandInput('A fight whose extras are to leave the story.', {
    encounterId,
    keepIds: about(
      or(list(id, COMBAT_LIMITS.fighters), []),
      'Who stays in the story',
      'NPCs who are to stay in the story, such as the villain.',
    ),
  }),
  decide({ encounterId, keepIds }, scene) {
    const encounter = scene.find(Encounters, encounterId, 'encounterId');
    if (!encounter) return undefined;
    for (const [index, keptId] of keepIds.entries()) {
      if (placeOf(encounter, keptId)) continue;
      const about = { field: `keepIds.${index}`, rule };
      scene.refuse(COMBAT_REFUSALS.NOT_IN_FIGHT('Someone who is to be kept was never in this fight.', about));
    }
    const underWay = encounter.ending === null;
    const isExtra = ({ character }: Fighter) =>
      playerOf(character) === null && !character.job && !character.retired && !keepIds.includes(character.id);
    const isBusy = ({ character, ...place }: Fighter) =>
      (underWay && isStanding(place)) ||
      (character.encounterId ?? encounterId) !== encounterId ||
      !!chaseOf(scene.state, character.id);
    const extras = fightersOf(scene.state, encounter).filter(
      (fighter) => isExtra(fighter) && !isBusy(fighter),
    );
    if (extras.length === 0) {
      const message = underWay
        ? 'No extra in this fight is down or gone yet.'
        : 'This fight has no extras left to retire.';
      scene.refuse(INVALID_INPUT(message, { field: keepIds.length > 0 ? 'keepIds' : 'encounterId', rule }));
    }

    return (turn) => {
      const characters = extras.map(({ character }) => character);
      for (const character of characters) takeOutOfPlay(turn, character);
      const lyingIds = underWay ? idsOf(extras.filter(isPresent)) : [];
      for (const characterId of lyingIds) turn.update(Characters, characterId, { encounterId: null });
      discardSlips(turn, encounterId, lyingIds);
      if (lyingIds.length > 0) updatePlaces(turn, encounter, lyingIds, { status: 'WITHDRAWN' });
      for (const group of byAudience(characters, nameAudience))
        turn.announce(ExtrasRetired, { encounterId, extras: group.map(refTo) });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});
