import { ID, Int } from 'type-graphql';
import {
  CharacterRef,
  CharacterVisibility,
  defaulted,
  Event,
  event,
  field,
  input,
  mutation,
  object,
  optional,
  Payload,
} from '../../../../platform/graphql';
import { NPC_LIMITS } from '../../services/inputs';
import {
  npcsCreate,
  NpcsCreated,
  npcsRetire,
  NpcsRetired,
  npcCreate,
  NpcCreated,
  npcRetire,
  NpcRetired,
  npcUpdate,
  NpcUpdated,
} from '../../services/play/npcs';
import { FateCharacter, FateCharacterPayload } from '../character';

@input("One of an NPC's skills.")
class FateNpcSkillInput {
  @field(() => String, 'Any name.')
  name!: string;

  @field(() => Int, 'From Abysmal, -4, to Legendary, 6.')
  rank!: number;

  @optional(() => String, 'The way it is practised, such as boxing.')
  style?: string | null;
}

@input("One of an NPC's aspects.")
class FateNpcAspectInput {
  @field(() => String, 'Any name.')
  name!: string;

  @defaulted(() => Int, 1, `From 1 to ${NPC_LIMITS.aspectLevel}.`)
  level!: number;

  @defaulted(() => Boolean, false, 'Keeps it from the table, even when the rest of the sheet is open.')
  secret!: boolean;
}

@input("An NPC's sheet.")
abstract class NpcSheetInput {
  @field(() => String, 'What they are called.')
  name!: string;

  @defaulted(
    () => Int,
    NPC_LIMITS.defaultAge,
    `In 1939, up to ${NPC_LIMITS.age}. From 16 they count as Mature II.`,
  )
  age!: number;

  @defaulted(() => [FateNpcSkillInput], [], 'They need not form a pyramid.')
  skills!: FateNpcSkillInput[];

  @defaulted(() => [FateNpcAspectInput], [], 'Besides the one for their age.')
  aspects!: FateNpcAspectInput[];

  @defaulted(() => Int, 0, 'What they start with.')
  fatePoints!: number;

  @optional(
    () => Int,
    `In place of the steps that go with their age, which for an adult are +2. Up to ${NPC_LIMITS.ageSteps} either way.`,
  )
  ageSteps?: number | null;

  @defaulted(() => CharacterVisibility, 'OPEN', 'How much the table may know of them.')
  visibility!: keyof typeof CharacterVisibility;

  @optional(() => String, 'What anyone who meets them sees. A mask shows it too.')
  description?: string | null;

  @optional(() => String, 'Such as she/her.')
  pronouns?: string | null;
}

@input('Someone for the GM to play.')
class FateNpcCreateInput extends NpcSheetInput {
  @optional(() => String, 'Your own id for them.')
  externalId?: string | null;
}

@input('A gang of NPCs with the same sheet, numbered: Bully 1, Bully 2.')
class FateNpcsCreateInput extends NpcSheetInput {
  @field(() => Int, `How many, up to ${NPC_LIMITS.atOnce}.`)
  count!: number;

  @defaulted(() => Int, 1, 'The number of the first, for adding to a gang.')
  firstNumber!: number;
}

@object('The result of making or retiring several NPCs.')
class FateNpcsPayload extends Payload {
  @optional(() => [FateCharacter], 'Their sheets, in order.')
  npcs!: FateCharacter[] | null;
}

@input("Changes to an NPC's sheet. What is left out stays as it is.")
class FateNpcUpdateInput {
  @field(() => ID, 'The NPC.')
  characterId!: string;

  @optional(() => Int, 'In 1939.')
  age?: number | null;

  @optional(() => [FateNpcSkillInput], 'Replaces them all.')
  skills?: FateNpcSkillInput[] | null;

  @optional(() => [FateNpcAspectInput], 'Replaces them all, secret ones included.')
  aspects?: FateNpcAspectInput[] | null;
}

@input('An NPC who leaves the story.')
class FateNpcRetireInput {
  @field(() => ID, 'The NPC.')
  characterId!: string;
}

@input('NPCs who leave the story together.')
class FateNpcsRetireInput {
  @field(() => [ID], 'The NPCs.')
  characterIds!: string[];
}

@event(NpcCreated, 'The GM made an NPC.')
export class FateNpcCreatedEvent extends Event {
  @field(() => CharacterRef, 'The NPC.')
  character!: CharacterRef;
}

@event(NpcsCreated, 'The GM made several NPCs at once.')
export class FateNpcsCreatedEvent extends Event {
  @field(() => [CharacterRef], 'The NPCs.')
  characters!: CharacterRef[];
}

@event(NpcsRetired, 'Several NPCs left play at once.')
export class FateNpcsRetiredEvent extends FateNpcsCreatedEvent {}

@event(NpcUpdated, "The GM changed an NPC's age, skills or aspects.")
export class FateNpcUpdatedEvent extends FateNpcCreatedEvent {}

@event(NpcRetired, 'An NPC left play.')
export class FateNpcRetiredEvent extends FateNpcCreatedEvent {}

export const npcResolvers = [
  mutation(npcCreate, {
    description: 'Makes an NPC, who may be masked or hidden from the start. GM only.',
    input: FateNpcCreateInput,
    payload: FateCharacterPayload,
  }),
  mutation(npcsCreate, {
    description: 'Makes a numbered gang or mob of NPCs. GM only.',
    input: FateNpcsCreateInput,
    payload: FateNpcsPayload,
  }),
  mutation(npcUpdate, {
    description: "Changes an NPC's sheet. GM only.",
    input: FateNpcUpdateInput,
    payload: FateCharacterPayload,
  }),
  mutation(npcRetire, {
    description: 'Takes an NPC out of play, settling any check that was waiting for them. GM only.',
    input: FateNpcRetireInput,
    payload: FateCharacterPayload,
  }),
  mutation(npcsRetire, {
    description: 'Takes a gang or mob of NPCs out of play, with one announcement. GM only.',
    input: FateNpcsRetireInput,
    payload: FateNpcsPayload,
  }),
];
