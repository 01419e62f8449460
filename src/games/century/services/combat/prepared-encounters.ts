import * as v from 'valibot';
import { about } from '../../../../kernel/input/described';
import { commandInput, flag, id, int, list, or, record } from '../../../../kernel/input/shapes';
import { gmAnd } from '../../../../kernel/secrets/audiences';
import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import { defineCommand } from '../../../../kernel/referee/command';
import { type Seen } from '../../../../kernel/secrets/veil';
import { defineKind } from '../../../../kernel/state/documents';
import { defineEvent } from '../../../../kernel/campaign/journal';
import type { Picture } from '../../../../kernel/secrets/picture';
import { mapPage, pageArgs, pageOf } from '../../../../kernel/queries/paging';
import { defineQuery } from '../../../../kernel/referee/query';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import { Characters } from '../character';
import { namesOf } from '../phrases';
import { type CenturySheet, sheetOf } from '../sheet';
import { idsOf, situationShape } from './encounter';
import { checkSides, encounterEntries, startFight } from './encounter-commands';
import { checkAutopilot, checkRoomInFight, type Entrant, entrantShape, findEntrants } from './entrants';
import { openSheets } from './inputs';

// A fight that the GM lays out in secret and starts later with one command.

const shape = v.object({
  id: v.string(),
  name: v.nullable(v.string()),
  externalId: v.nullable(v.string()),
  knockoutMinutes: int(1),
  combatants: v.array(
    v.object({
      characterId: v.string(),
      side: v.string(),
      autopilot: v.boolean(),
      situation: v.nullable(situationShape),
    }),
  ),
});
export type Prepared = v.InferOutput<typeof shape>;

export const PreparedEncounters = defineKind<Prepared>({
  name: 'century.prepared-encounter',
  noun: 'prepared fight',
  shape,
  knownTo: 'gm',
});

interface Preparation {
  preparedId: string;
  fightName: string | null;
  fighters: CharacterRef[];
}

const describePreparation =
  (verb: string) =>
  ({ fightName, fighters }: Preparation) =>
    `The GM ${verb} a fight${fightName ? ` (${fightName})` : ''} with ${namesOf(fighters)}.`;

export const EncounterPrepared = defineEvent<Preparation>(
  'century.encounter.prepared',
  describePreparation('prepares'),
  { bookkeeping: true },
);
export const PreparationDiscarded = defineEvent<Preparation>(
  'century.preparation.discarded',
  describePreparation('gives up preparing'),
  { bookkeeping: true },
);

/** An undo can take away a character after a fight was prepared with them. */
function castOf(documents: Documents, { combatants }: Prepared) {
  const characters = documents.getMany(Characters, idsOf(combatants));
  return combatants.flatMap((entrant, index) => {
    const character = characters[index];
    return character ? [{ entrant, character }] : [];
  });
}

const preparationOf = (documents: Documents, prepared: Prepared): Preparation => ({
  preparedId: prepared.id,
  fightName: prepared.name,
  fighters: castOf(documents, prepared).map(({ character }) => refTo(character)),
});

export interface PreparedView extends Omit<Prepared, 'combatants'> {
  combatants: (Omit<Entrant, 'characterId'> & { character: CenturySheet })[];
}

const viewPrepared = (picture: Picture, prepared: Seen<Prepared>): PreparedView => ({
  ...prepared,
  combatants: castOf(picture, prepared).map(({ entrant: { side, autopilot, situation }, character }) => ({
    character: sheetOf(picture, character.id),
    side,
    autopilot,
    situation,
  })),
});

const findPrepared = (scene: Scene, preparedId: string) =>
  scene.find(PreparedEncounters, preparedId, 'preparedId');

const preparedId = about(id, 'Prepared fight', 'The prepared fight.');

export const encounterPrepare = defineCommand({
  name: 'centuryEncounterPrepare',
  by: 'GM',
  handlesHidden: true,
  input: commandInput(
    'A fight to lay out in secret. One side is enough, since more can be named when it is sprung.',
    {
      ...encounterEntries,
    },
  ),
  decide(input, scene) {
    const ids = idsOf(input.combatants);
    // Whether each is awake and free is judged when the fight is sprung.
    readEach([...input.combatants.entries()], ([index, { characterId, autopilot }]) => {
      const field = `combatants.${index}.characterId`;
      const character = scene.findInPlay(Characters, characterId, field);
      if (!character) return;
      if (ids.indexOf(characterId) < index)
        scene.refuse(INVALID_INPUT(`${character.name} is named twice.`, { field }));
      if (autopilot) checkAutopilot(scene, character, `combatants.${index}.autopilot`);
    });
    return (turn) => {
      const prepared = turn.add(PreparedEncounters, input);
      turn.emit(EncounterPrepared, preparationOf(turn.state, prepared), gmAnd());
      return { prepared: viewPrepared(turn.picture, turn.picture.require(PreparedEncounters, prepared.id)) };
    };
  },
});

export const encounterSpring = defineCommand({
  name: 'centuryEncounterSpring',
  by: 'GM',
  handlesHidden: true,
  input: commandInput('A prepared fight to start.', {
    preparedId,
    combatants: about(
      or(list(entrantShape, COMBAT_LIMITS.fighters), []),
      'Fighters',
      'More fighters, such as whoever walked into it. Naming a prepared one replaces their entry.',
    ),
    showName: about(
      flag(),
      "Tell the table the fight's name",
      "Tells the table the fight's name. Otherwise only a GM reads it.",
      { advanced: true },
    ),
    showReasons: about(
      flag(),
      'Show why the fighters have their edges',
      'Shows the reasons for the prepared situations on each roll. Otherwise they are left off.',
      { advanced: true },
    ),
    openSheets,
  }),
  decide({ preparedId, combatants, showName, showReasons, openSheets }, scene) {
    const prepared = findPrepared(scene, preparedId);
    if (!prepared) return undefined;
    const { name, externalId, knockoutMinutes } = prepared;
    const waiting = castOf(scene.state, prepared)
      .filter(({ character }) => !character.retired && !idsOf(combatants).includes(character.id))
      .map(({ entrant, character }) => ({
        ...entrant,
        autopilot: entrant.autopilot && playerOf(character) === null,
        // Every roll would repeat a reason that was typed in secret.
        situation: entrant.situation && {
          ...entrant.situation,
          reason: showReasons ? entrant.situation.reason : null,
        },
      }));
    const entrants = [...waiting, ...combatants];
    checkSides(scene, entrants);
    checkRoomInFight(scene, entrants.length);
    const fighters = findEntrants(scene, entrants, { prepared: waiting.length, openSheets });
    return (turn) => {
      turn.remove(PreparedEncounters, preparedId);
      return startFight(
        turn,
        { name, secretName: !showName, externalId, knockoutMinutes },
        fighters,
        openSheets,
      );
    };
  },
});

export const preparationDiscard = defineCommand({
  name: 'centuryPreparationDiscard',
  by: 'GM',
  input: commandInput('A prepared fight that will not be needed.', {
    preparedId,
  }),
  decide({ preparedId }, scene) {
    const prepared = findPrepared(scene, preparedId);
    if (!prepared) return undefined;
    return (turn) => {
      const view = viewPrepared(turn.picture, turn.picture.require(PreparedEncounters, preparedId));
      turn.remove(PreparedEncounters, preparedId);
      turn.emit(PreparationDiscarded, preparationOf(turn.state, prepared), gmAnd());
      return { prepared: view };
    };
  },
});

export const preparedEncountersQuery = defineQuery({
  name: 'centuryPreparedEncounters',
  args: record(pageArgs),
  answer: (args, picture) =>
    mapPage(pageOf(picture, PreparedEncounters, args), (prepared) => viewPrepared(picture, prepared)),
});
