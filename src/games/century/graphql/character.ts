import { Ctx, ID, Int, Root } from 'type-graphql';
import type { Payload as Outcome } from '../../../kernel/referee/command';
import { readEach } from '../../../kernel/state/source';
import { Character, type Context, field, object, optional, Payload } from '../../../platform/graphql';
import type { EraKey } from '../content/eras';
import type { Perk, Residence, StaffRole } from '../content/money';
import type { CombatKnack } from '../content/stats';
import type { Care, LuckState } from '../services/character';
import { type CenturySheet, sheetIfReadable } from '../services/sheet';
import { CenturyCharacterType, CenturyGear } from './character-type';
import {
  CenturyCare,
  CenturyCombatKnack,
  CenturyEra,
  CenturyLuckState,
  CenturyPerk,
  CenturyResidence,
  CenturyStaffRole,
} from './enums';

@object('The four numbers that a character adds to rolls.')
export class CenturyStats {
  @field(() => Int, 'Strength and will.')
  forceful!: number;

  @field(() => Int, 'Speed and aim.')
  agile!: number;

  @field(() => Int, 'Wits and judgement.')
  insightful!: number;

  @field(() => Int, 'A way with people.')
  charming!: number;
}

@object('Something that a character owns.')
export class CenturyItem extends CenturyGear {
  @field(() => ID, 'It keeps this id when it changes hands.')
  id!: string;

  @field(() => Boolean, "True if only its holder's player and the GM know of it.")
  secret!: boolean;
}

@object("One of a Tycoon's staff.")
class CenturyStaffMember {
  @field(() => CenturyStaffRole, 'Their job.')
  role!: StaffRole;

  @field(() => ID, 'The NPC, whom the GM plays.')
  characterId!: string;
}

@object("A Tycoon's home and luxuries. The vehicles are among their items.")
class CenturyEstate {
  @field(() => CenturyResidence, 'Where they live.')
  residence!: Residence;

  @field(() => [CenturyPerk], 'The two that they chose.')
  perks!: Perk[];

  @field(() => [CenturyStaffMember], 'The NPCs who came with the perks.')
  staff!: CenturyStaffMember[];
}

@object('The post that an NPC holds with a Tycoon.')
class CenturyJob {
  @field(() => CenturyStaffRole, 'What they do.')
  role!: StaffRole;

  @field(() => ID, 'The Tycoon.')
  employerId!: string;
}

@object('The sheet of a character in The Twentieth Century.', Character)
export class CenturyCharacter extends Character implements Record<keyof CenturySheet, unknown> {
  @optional(
    () => CenturyCharacterType,
    'Their type as it was when they took it, even if the campaign has since changed or removed it. Null for an NPC who was given none.',
  )
  type!: CenturyCharacterType | null;

  @optional(() => String, "The type's name, or the other title by which they took it, such as Sheik.")
  title!: string | null;

  @optional(() => String, 'Free text.')
  gender!: string | null;

  @field(() => CenturyStats, 'What they add to rolls.')
  stats!: CenturyStats;

  @field(
    () => [String],
    'The keys of what they are extra good at, from every type that they have had and from the GM.',
  )
  knacks!: string[];

  @field(
    () => [CenturyCombatKnack],
    'What they are extra good at in a fight, counting what FIGHTING or PUNCHING gives.',
  )
  combatKnacks!: CombatKnack[];

  @optional(() => CenturyLuckState, 'Null unless they call their luck, as a Gambler does.')
  luck!: LuckState | null;

  @field(() => Int, 'The hits that they can still take.')
  health!: number;

  @field(() => Int, 'Their health when unhurt.')
  maxHealth!: number;

  @field(() => Boolean, 'True while they are unconscious and cannot act.')
  knockedOut!: boolean;

  @optional(() => Int, "The minute of the campaign's clock at which they come round. Null while awake.")
  wakesAt!: number | null;

  @optional(() => CenturyCare, 'The care that speeds their healing, if any.')
  care!: Care | null;

  @field(() => Int, 'Sleep that has not yet healed anything, and counts toward the next block.')
  carriedSleepMinutes!: number;

  @field(() => Boolean, 'True from admission by a doctor until discharge.')
  admitted!: boolean;

  @field(() => Boolean, 'True while they could leave only against advice.')
  keptByDoctor!: boolean;

  @field(() => Boolean, 'True for a Nurse, and for anyone whom the GM has marked.')
  canGiveFirstAid!: boolean;

  @field(() => Boolean, 'True for anyone with the Medicine knack.')
  canGiveMedicalCare!: boolean;

  @optional(() => ID, 'The fight that they are in, if any.')
  encounterId!: string | null;

  @field(() => Boolean, 'Whether they hold a weapon that you know of.')
  armed!: boolean;

  @field(
    () => [CenturyItem],
    'What they own, weapons included. Secret items are listed only for their player and the GM.',
  )
  items!: CenturyItem[];

  @field(() => Int, 'The cash on them. 0 for a Tycoon.')
  cashCents!: number;

  @field(() => Int, 'The windfalls that they carry, each worth +1 on a purchase.')
  windfalls!: number;

  @field(
    () => Int,
    'The windfalls that they have hidden, which are safe from muggers and no help with purchases.',
  )
  stashedWindfalls!: number;

  @optional(() => Int, 'What a Tycoon has in place of cash. Null for anyone else.')
  walletPoints!: number | null;

  @optional(() => String, 'Where they live. Null for a Hobo or an NPC.')
  home!: string | null;

  @optional(() => CenturyEstate, 'Null unless they are a player character who began as a Tycoon.')
  estate!: CenturyEstate | null;

  @optional(() => CenturyJob, "Null unless they are on a Tycoon's staff.")
  job!: CenturyJob | null;

  @field(() => CenturyEra, "The era that they belong to. It trails the campaign's until they age or evolve.")
  era!: EraKey;

  @optional(() => ID, 'The character whose heir they are, if any.')
  elderId!: string | null;
}

@object('The result of a command about one character.')
export class CenturyCharacterPayload extends Payload {
  @optional(
    () => CenturyCharacter,
    'The sheet afterwards. Null for a masked NPC whose sheet you may not read.',
  )
  character!: CenturyCharacter | null;

  @optional(
    () => [CenturyCharacter],
    'Every sheet that the command made or changed and that you may read, starting with `character`.',
  )
  characters(
    @Root() { character, changedCharacterIds }: Outcome<{ character: CenturySheet | null }>,
    @Ctx() context: Context,
  ) {
    if (character === undefined) return null;
    const first = character ? [character] : [];
    const otherIds = (changedCharacterIds ?? []).filter((id) => id !== character?.id);
    if (otherIds.length === 0) return first;
    return context.reader.look((picture) => [
      ...first,
      ...readEach(otherIds, (id) => sheetIfReadable(picture, id)).filter((sheet) => sheet !== null),
    ]);
  }
}
