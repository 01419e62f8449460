import type { Picture } from '../../../../kernel/secrets/picture';
import { mapPage, type Page, pageArgs, pageOf } from '../../../../kernel/queries/paging';
import { defineQuery } from '../../../../kernel/referee/query';
import { flag, id, maybe, name, record } from '../../../../kernel/input/shapes';
import { readEach } from '../../../../kernel/state/source';
import type { Item } from '../character';
import { type CenturySheet, sheetOf } from '../sheet';
import type { Choice } from './choice';
import { type Encounter, Encounters, fightersOf, idsOf, type Situation, type Status } from './encounter';
import { timerId, Timers } from './progress';
import type { RoundReport, TurnReport } from './report';
import { Declarations, slipsOf, StandingOrders } from './slips';

export interface CombatantView {
  character: CenturySheet;
  name: string;
  side: string;
  status: Status;
  insultBonus: boolean;
  autopilot: boolean;
  situation: Situation | null;
  hasDeclared: boolean;
  commitment: string | null;
  declaration: Choice | null;
  hasStandingOrder: boolean;
  standingOrder: Choice | null;
}

export interface RoundView extends Omit<RoundReport, 'turns'> {
  turns: (Omit<TurnReport, 'character'> & { character: CenturySheet })[];
}

export interface EncounterView extends Omit<Encounter, 'secretName' | 'places' | 'ground' | 'lastRound'> {
  over: boolean;
  combatants: CombatantView[];
  droppedWeapons: { item: Item; droppedBy: CenturySheet }[];
  lastRound: RoundView | null;
  deadline: string | null;
  roundSeconds: number | null;
}

export function viewEncounter(picture: Picture, encounterId: string): EncounterView {
  const { secretName, places, ground, lastRound, ...encounter } = picture.require(Encounters, encounterId);
  const ids = idsOf(places);
  const sheets = new Map(readEach(ids, (id) => [id, sheetOf(picture, id)]));
  const sheet = (id: string) => sheets.get(id) ?? sheetOf(picture, id);
  const declarations = slipsOf(picture, Declarations, encounterId, ids);
  const orders = slipsOf(picture, StandingOrders, encounterId, ids);
  const timer = picture.get(Timers, timerId(encounterId));
  return {
    ...encounter,
    over: encounter.ending !== null,
    combatants: fightersOf(picture, { places }).map(
      ({ characterId, character, side, status, insultBonus, autopilot, situation }) => ({
        character: sheet(characterId),
        name: character.name,
        side,
        status,
        insultBonus,
        autopilot,
        situation,
        hasDeclared: declarations.has(characterId),
        commitment: declarations.get(characterId)?.commitment ?? null,
        declaration: declarations.get(characterId)?.sealed?.choice ?? null,
        hasStandingOrder: orders.has(characterId),
        standingOrder: orders.get(characterId)?.sealed?.choice ?? null,
      }),
    ),
    droppedWeapons: ground.map(({ item, droppedById }) => ({ item, droppedBy: sheet(droppedById) })),
    lastRound: lastRound && {
      ...lastRound,
      turns: lastRound.turns.map((turn) => ({ ...turn, character: sheet(turn.characterId) })),
    },
    deadline: timer?.at ?? null,
    roundSeconds: timer?.roundSeconds ?? null,
  };
}

export const encounterQuery = defineQuery({
  name: 'centuryEncounter',
  args: record({ id }),
  answer: (args, picture) => (picture.get(Encounters, args.id) ? viewEncounter(picture, args.id) : null),
});

export const encountersQuery = defineQuery({
  name: 'centuryEncounters',
  args: record({ ...pageArgs, externalId: maybe(name), includeOver: flag() }),
  answer(args, picture): Page<EncounterView> {
    const page = pageOf(picture, Encounters, { ...args, includeInactive: args.includeOver });
    return mapPage(page, (found) => viewEncounter(picture, found.id));
  },
});
