import { about } from '../../../../kernel/input/described';
import type { Picture } from '../../../../kernel/secrets/picture';
import { mapPage, type Page, pageArgs, pageOf } from '../../../../kernel/queries/paging';
import { defineQuery } from '../../../../kernel/referee/query';
import { flag, id, maybe, name, record } from '../../../../kernel/input/shapes';
import type { Item } from '../character';
import { type CenturySheet, viewSheet } from '../sheet';
import type { Choice } from './choice';
import { type Encounter, Encounters, idsOf, knownFighters, type Situation, type Status } from './encounter';
import { timerId, Timers } from './progress';
import type { RoundReport, TurnReport } from './report';
import { Declarations, slipsOf, StandingOrders } from './slips';

export interface CombatantView {
  /** Null for a masked NPC, here and below. */
  character: CenturySheet | null;
  characterId: string;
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
  turns: (Omit<TurnReport, 'character'> & { character: CenturySheet | null; name: string })[];
}

export interface EncounterView extends Omit<Encounter, 'secretName' | 'places' | 'ground' | 'lastRound'> {
  over: boolean;
  combatants: CombatantView[];
  droppedWeapons: { item: Item; droppedBy: CenturySheet | null }[];
  lastRound: RoundView | null;
  deadline: string | null;
  roundSeconds: number | null;
}

export function viewEncounter(picture: Picture, encounterId: string): EncounterView {
  const seen = picture.require(Encounters, encounterId);
  const { secretName, places, ground, lastRound, ...encounter } = seen;
  const ids = idsOf(places);
  const fighters = knownFighters(picture, seen);
  const sheets = new Map(fighters.map(({ id, sheet }) => [id, sheet && viewSheet(picture, sheet)]));
  const sheet = (id: string) => sheets.get(id) ?? null;
  const declarations = slipsOf(picture, Declarations, encounterId, ids);
  const orders = slipsOf(picture, StandingOrders, encounterId, ids);
  const timer = picture.get(Timers, timerId(encounterId));
  return {
    ...encounter,
    over: encounter.ending !== null,
    combatants: fighters.map(({ characterId, name, side, status, insultBonus, autopilot, situation }) => ({
      character: sheet(characterId),
      characterId,
      name,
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
    })),
    droppedWeapons: ground.map(({ item, droppedById }) => ({ item, droppedBy: sheet(droppedById) })),
    lastRound: lastRound && {
      ...lastRound,
      turns: lastRound.turns.map((turn) => ({
        ...turn,
        name: turn.character.name,
        character: sheet(turn.characterId),
      })),
    },
    deadline: timer?.at ?? null,
    roundSeconds: timer?.roundSeconds ?? null,
  };
}

export const encounterQuery = defineQuery({
  name: 'centuryEncounter',
  args: record({ id: about(id, 'Fight', "The fight's id.") }),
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
