import { ID, Int, ObjectType } from 'type-graphql';
import {
  CharacterRef,
  event,
  Event,
  field,
  mutation,
  object,
  optional,
  Payload,
  query,
} from '../../../../platform/graphql';
import { fightEnd, fightJoin, fightLeave, fightPass, fightStart } from '../../services/fight/commands';
import {
  FightEnded,
  FighterJoined,
  FighterLeft,
  FighterPassed,
  FightStarted,
  RoundBegan,
} from '../../services/fight/events';
import { fights, type FightView } from '../../services/fight/view';

@object('One of those in a fight of many.')
class FateFighter {
  @field(() => CharacterRef, 'Who they are.')
  character!: CharacterRef;

  @field(() => Boolean, 'True once they have begun an exchange or passed in this round.')
  acted!: boolean;

  @field(() => Boolean, 'True if the table knows them to be Taken Out. Never true for a masked NPC.')
  takenOut!: boolean;
}

@object('Those who fight together.')
class FateFightSide {
  @field(() => String, 'What the GM called them.')
  name!: string;

  @field(() => [FateFighter], 'In the order they joined.')
  fighters!: FateFighter[];
}

@object('A fight of many, in rounds. Its exchanges are the checks that have its id as their `fightId`.')
class FateFight implements FightView {
  @field(() => ID, 'Names it.')
  id!: string;

  @field(() => Int, 'From 1.')
  round!: number;

  @field(() => Boolean, 'True once it has ended.')
  over!: boolean;

  @field(() => [FateFightSide], 'Who is on which side.')
  sides!: FateFightSide[];

  @field(() => [CharacterRef], 'Those who have yet to begin an exchange or pass in this round.')
  yetToAct!: CharacterRef[];
}

@object('The result of a command about a FATE fight of many.')
class FateFightPayload extends Payload {
  @optional(() => FateFight, 'The fight afterwards.')
  fight!: FateFight | null;
}

@event(FightStarted, 'The GM started a fight of many.')
export class FateFightStartedEvent extends Event {
  @field(() => FateFight, 'The fight as it began.')
  fight!: FateFight;
}

@ObjectType({ simpleResolvers: true })
abstract class OfFight extends Event {
  @field(() => ID, 'The fight.')
  fightId!: string;
}

@event(RoundBegan, 'Everyone in a fight had acted, and every exchange was settled.')
export class FateRoundBeganEvent extends OfFight {
  @field(() => Int, 'The new round.')
  round!: number;
}

@event(FighterPassed, 'A fighter began no exchange in this round.')
export class FateFighterPassedEvent extends OfFight {
  @field(() => CharacterRef, 'The fighter.')
  character!: CharacterRef;
}

@event(FighterLeft, 'A fighter ran away, gave up or left play.')
export class FateFighterLeftEvent extends FateFighterPassedEvent {}

@event(FighterJoined, 'Someone joined a fight that was under way.')
export class FateFighterJoinedEvent extends FateFighterPassedEvent {
  @field(() => String, 'The side that they took.')
  sideName!: string;
}

@event(FightEnded, 'A fight of many ended.')
export class FateFightEndedEvent extends OfFight {
  @field(() => [CharacterRef], 'Those left standing, if they are all on one side. Otherwise empty.')
  winners!: CharacterRef[];
}

const payload = FateFightPayload;

export const fightResolvers = [
  query(fights, {
    description: 'The FATE fights of many that are under way, oldest first.',
    returns: () => [FateFight],
  }),
  mutation(fightStart, {
    description:
      'Starts a brawl with sides and rounds, in which each fighter sends one fateExchangeRoll or fateFightPass a round. GM only. ALREADY_FIGHTING, TAKEN_OUT, NOT_BORN, HIDDEN_CHARACTER.',
    payload,
  }),
  mutation(fightJoin, {
    description:
      'Adds someone to a fight. A player asks for it. ASK_THE_GM, NOT_FIGHTING, ALREADY_FIGHTING, TAKEN_OUT, NOT_BORN.',
    payload,
  }),
  mutation(fightPass, {
    description: "Gives up a fighter's attack for this round. NOT_FIGHTING, HAS_ACTED.",
    payload,
  }),
  mutation(fightLeave, {
    description:
      'Takes a fighter out of a fight, and calls off their unanswered attacks and those on them. A player asks for it. ASK_THE_GM, NOT_FIGHTING.',
    payload,
  }),
  mutation(fightEnd, {
    description: 'Ends a fight, and settles its exchanges as they stand. GM only. NOT_FIGHTING.',
    payload,
  }),
];
