import { ID, Int, ObjectType } from 'type-graphql';
import { CharacterRef, DateTime, event, field, object, optional } from '../../../../platform/graphql';
import type { Action } from '../../services/combat/choice';
import type { Ending } from '../../services/combat/encounter';
import * as events from '../../services/combat/events';
import { CenturyAction, CenturyEnding } from './enums';
import { FightEvent } from './rounds';

@object('Someone who entered a fight.')
class CenturyEntrant {
  @field(() => CharacterRef, 'Who.')
  character!: CharacterRef;

  @field(() => String, 'The side that they took.')
  side!: string;
}

@object('A weapon that was still on the ground when the fight ended.')
class CenturyReturnedWeapon {
  @field(() => CharacterRef, 'Who dropped it, and has it back.')
  character!: CharacterRef;

  @field(() => ID, "The item's id.")
  itemId!: string;

  @field(() => String, 'What it is.')
  name!: string;
}

@ObjectType({ simpleResolvers: true })
abstract class FighterEvent extends FightEvent {
  @field(() => CharacterRef, 'The fighter.')
  character!: CharacterRef;
}

@event(events.EncounterStarted, 'A fight began.')
export class CenturyEncounterStartedEvent extends FightEvent {
  @field(() => [CenturyEntrant], 'Who is in it.')
  combatants!: CenturyEntrant[];
}

@event(events.EncounterJoined, 'More fighters entered a fight under way.')
export class CenturyEncounterJoinedEvent extends FightEvent {
  @field(() => [CenturyEntrant], 'The newcomers.')
  combatants!: CenturyEntrant[];
}

@event(events.EncounterLeft, 'A fighter was taken out of a fight, gave chase or retired.')
export class CenturyEncounterLeftEvent extends FighterEvent {}

@event(events.EncounterEnded, 'A fight ended.')
export class CenturyEncounterEndedEvent extends FightEvent {
  @field(() => CenturyEnding, 'How.')
  ending!: Ending;

  @optional(() => String, 'The side left standing, if there was just one.')
  winningSide!: string | null;

  @field(() => [CenturyReturnedWeapon], 'Weapons that went back to those who dropped them.')
  returnedWeapons!: CenturyReturnedWeapon[];
}

const COMMITMENT =
  'A salted hash of the choice. It tells nothing now, and is opened when the choice is played.';

@event(events.ActionDeclared, 'A fighter declared. It reads the same whatever they chose.')
export class CenturyActionDeclaredEvent extends FighterEvent {
  @field(() => Int, 'The round that it is for.')
  round!: number;

  @field(() => Boolean, 'True if it replaces an earlier declaration, which is never opened.')
  changed!: boolean;

  @field(() => String, COMMITMENT)
  commitment!: string;
}

@event(events.DeclarationDropped, 'A declaration was thrown away unread, and must be made again.')
export class CenturyDeclarationDroppedEvent extends FighterEvent {
  @field(() => Int, 'The round that it was for.')
  round!: number;
}

@event(events.StandingOrderSet, 'A fighter was given a standing order. It reads the same whatever the order.')
export class CenturyStandingOrderSetEvent extends FighterEvent {
  @field(() => String, COMMITMENT)
  commitment!: string;
}

@event(events.StandingOrderCleared, "A fighter's standing order was removed.")
export class CenturyStandingOrderClearedEvent extends FighterEvent {}

@event(events.DeadlineSet, "A round's deadline was set or lifted.")
export class CenturyDeadlineSetEvent extends FightEvent {
  @field(() => Int, 'The round being declared.')
  round!: number;

  @optional(() => DateTime, 'When it closes. Null if it stays open.')
  deadline!: string | null;

  @optional(() => Int, 'How long each later round gets.')
  roundSeconds!: number | null;

  @field(() => CenturyAction, 'What is played for one with no declaration and no standing order.')
  defaultAction!: Action;
}

@event(events.DeadlineLapsed, 'A repeating deadline stopped, because nobody was declaring.')
export class CenturyDeadlineLapsedEvent extends FightEvent {
  @field(() => Int, 'The round at which the fight waits.')
  round!: number;
}
