import { ID, Int } from 'type-graphql';
import {
  args,
  connection,
  DateTime,
  defaulted,
  field,
  object,
  optional,
  PageArgs,
  Payload,
  query,
} from '../../../../platform/graphql';
import type { Range } from '../../content/stats';
import type { Action } from '../../services/combat/choice';
import type { Ending, Status } from '../../services/combat/encounter';
import { encounterQuery, encountersQuery } from '../../services/combat/encounter-queries';
import type { Luck } from '../../services/rolling';
import { CenturyCharacter, CenturyItem } from '../character';
import { CenturyLuck, CenturyRange } from '../enums';
import { CenturyAction, CenturyEnding, CenturyFighterStatus } from './enums';
import { CenturyAbility, CenturyRound } from './rounds';

@object('What a fighter means to do.')
class CenturyDeclaration {
  @field(() => CenturyAction, 'The action.')
  action!: Action;

  @field(() => CenturyRange, 'The range to fight at.')
  range!: Range;

  @optional(() => ID, 'Whom to attack, face or help, whether named or implied.')
  targetId!: string | null;

  @optional(() => ID, 'Whom to hit as well, if the attack splits.')
  secondTargetId!: string | null;

  @field(() => Boolean, 'True for an attempt to disarm.')
  disarm!: boolean;

  @optional(() => ID, 'The dropped weapon to pick up.')
  itemId!: string | null;

  @optional(() => CenturyAbility, 'The ability to roll for.')
  ability!: CenturyAbility | null;

  @optional(() => CenturyLuck, 'The luck that a Gambler has called on the roll.')
  luck!: Luck | null;

  @optional(() => String, 'What the player wrote.')
  note!: string | null;

  @optional(() => [Int], 'Typed-in dice for the roll.')
  faces!: number[] | null;

  @optional(() => [Int], 'Typed-in dice for insults.')
  insultFaces!: number[] | null;

  @field(() => Boolean, 'True if their weapons stay put away.')
  unarmed!: boolean;
}

@object("What the GM adds to a fighter's rolls, as for darkness or an ambush.")
export class CenturySituation {
  @field(() => Int, 'Added to each roll but an insult.')
  modifier!: number;

  @field(() => Boolean, 'Whether those rolls have Advantage.')
  advantage!: boolean;

  @optional(() => String, 'Why.')
  reason!: string | null;

  @field(() => Boolean, 'True if it ends with the round being declared.')
  thisRoundOnly!: boolean;
}

const PRIVATE =
  "Only whoever sealed it and the fighter's own player can read it; even a GM otherwise gets null.";

@object('Someone who is in a fight, or was.')
class CenturyCombatant {
  @optional(() => CenturyCharacter, 'Their sheet. Null if they are masked from you.')
  character!: CenturyCharacter | null;

  @field(() => ID, 'Their id.')
  characterId!: string;

  @field(() => String, 'The side that they are on.')
  side!: string;

  @field(() => CenturyFighterStatus, 'Whether they are still fighting, or were when it ended.')
  status!: Status;

  @field(() => Boolean, "True if last round's insults give them +1 in this one.")
  insultBonus!: boolean;

  @field(() => Boolean, 'Whether their declaration for this round is in.')
  hasDeclared!: boolean;

  @optional(() => String, 'The salted hash of that declaration, which anyone may see.')
  commitment!: string | null;

  @optional(() => CenturyDeclaration, `What they declared. ${PRIVATE}`)
  declaration!: CenturyDeclaration | null;

  @field(() => Boolean, 'Whether they have a standing order.')
  hasStandingOrder!: boolean;

  @optional(() => CenturyDeclaration, `What is played for them when they do not declare in time. ${PRIVATE}`)
  standingOrder!: CenturyDeclaration | null;

  @optional(() => String, 'Their name in this fight, numbered if a namesake is in it too: Thug #2.')
  name!: string | null;

  @field(() => Boolean, 'True for an NPC whom no round waits for.')
  autopilot!: boolean;

  @optional(() => CenturySituation, 'The modifier or Advantage that the GM has given them, if any.')
  situation!: CenturySituation | null;
}

@object('A weapon on the ground.')
class CenturyDroppedWeapon {
  @field(() => CenturyItem, 'The weapon.')
  item!: CenturyItem;

  @optional(
    () => CenturyCharacter,
    'Who dropped it, unless they are masked from you. It goes back to them if it is still there when the fight ends.',
  )
  droppedBy!: CenturyCharacter | null;
}

@object('A fight.')
export class CenturyEncounter {
  @field(() => ID, 'Names the fight within its campaign.')
  id!: string;

  @optional(
    () => String,
    'What the GM called it. The table reads the name of a prepared fight only if the GM showed it.',
  )
  name!: string | null;

  @optional(() => String, "Your own id for it, such as a thread's.")
  externalId!: string | null;

  @field(() => Int, 'The round that awaits declarations. The first is 1.')
  round!: number;

  @field(() => Boolean, 'True once it has ended.')
  over!: boolean;

  @optional(() => CenturyEnding, 'How it ended. Null while it goes on.')
  ending!: Ending | null;

  @optional(() => String, 'The side left standing, if it ended with just one.')
  winningSide!: string | null;

  @field(
    () => [CenturyCombatant],
    'Everyone who has been in it, in the order that they roll. An NPC who has since been hidden from you is left out.',
  )
  combatants!: CenturyCombatant[];

  @field(() => [CenturyDroppedWeapon], 'Weapons that can be picked up.')
  droppedWeapons!: CenturyDroppedWeapon[];

  @optional(() => CenturyRound, 'The latest round to resolve. The events hold earlier ones.')
  lastRound!: CenturyRound | null;

  @field(() => Int, "How long a knockout in this fight lasts, by the campaign's clock.")
  knockoutMinutes!: number;

  @optional(() => DateTime, 'When this round resolves, whoever is missing.')
  deadline!: string | null;

  @optional(() => Int, 'How long each later round gets.')
  roundSeconds!: number | null;

  @field(
    () => CenturyAction,
    'What is played, in melee, for one who runs out of time and has no standing order.',
  )
  defaultAction!: Action;
}

@object('The result of a command about a fight.')
export class CenturyEncounterPayload extends Payload {
  @optional(() => CenturyEncounter, 'The fight afterwards, as you may see it.')
  encounter!: CenturyEncounter | null;
}

@args()
class EncountersArgs extends PageArgs {
  @optional(() => String, 'Only those with this `externalId`.')
  externalId?: string | null;

  @defaulted(() => Boolean, false, 'Also lists fights that have ended.')
  includeOver!: boolean;
}

const CenturyEncounterConnection = connection('CenturyEncounterConnection', 'fights', () => [
  CenturyEncounter,
]);

export const encounterResolvers = [
  query(encounterQuery, {
    description: 'One fight, as you may see it. Null if the campaign has no such fight.',
    returns: () => CenturyEncounter,
    nullable: true,
  }),
  query(encountersQuery, {
    description: "The campaign's fights, by default only those under way.",
    args: EncountersArgs,
    returns: () => CenturyEncounterConnection,
  }),
];
