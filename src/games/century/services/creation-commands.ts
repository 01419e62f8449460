import { type CharacterRef, VISIBILITIES } from '../../../kernel/campaign/characters';
import { SEEN_BY } from '../../../kernel/forms/people';
import { about } from '../../../kernel/input/described';
import {
  commandInput,
  flag,
  id,
  inputType,
  int,
  maybe,
  name,
  oneOf,
  or,
  text,
} from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { type Scene } from '../../../kernel/referee/scene';
import { LIMITS } from '../../../kernel/rules/limits';
import { type Field, INVALID_INPUT, NOT_FOUND } from '../../../kernel/rules/refusals';
import type { Turn } from '../../../kernel/referee/turn';
import { READY_MADE } from '../content/ready-made';
import { CHARACTER_RULES } from '../content/rules/characters';
import { COMBAT_LIMITS } from '../content/rules/combat';
import { CashTransferred } from './cash';
import { type CenturyCharacter, Characters, isKnockedOut, itemEvents } from './character';
import {
  designShape,
  endowedEntries,
  endowmentEntries,
  findType,
  judgeDesign,
  judgeKnacks,
} from './character-design';
import { CheckRolled } from './checks';
import { ClockAdvanced, SleepTaken } from './clock-commands';
import { ChaseStarted } from './combat/chase-events';
import { refAmongFighters } from './combat/encounter';
import { EncounterStarted } from './combat/events';
import { fightersChanged } from './combat/upkeep';
import { endKnockout } from './condition';
import { ContestRolled } from './contests';
import { characterId, externalId, statsShape, weaponShape } from './inputs';
import { findNamed, missAmong } from './matching';
import { enter, MOST_HEALTH, NPC_HEALTH, NPC_STATS, traitsOf } from './newcomers';
import { PurchaseMade } from './purchases';
import { sheetOf } from './sheet';
import { ConAttempted } from './windfalls';

export const CharacterRetired = defineEvent<{ character: CharacterRef }>(
  'century.character.retired',
  ({ character }) => `${character.name} leaves the story.`,
);

/** The events that show that the story has got going. */
const PLAY = [
  CheckRolled,
  ConAttempted,
  ContestRolled,
  PurchaseMade,
  CashTransferred,
  itemEvents.ItemTransferred,
  EncounterStarted,
  ChaseStarted,
  ClockAdvanced,
  SleepTaken,
].map(({ type }) => type);

/** A new character brings new cash, so a player who has had one asks for the next. */
function checkAnother(scene: Scene, field: Field): void {
  const { actor, picture } = scene;
  if (actor.role === 'GM') return;
  const [owned] = picture.find(Characters, {
    containing: [{ ownerId: actor.id }],
    includeInactive: true,
    limit: 1,
  });
  if (!owned) return;
  const anywhere = {
    characterId: '',
    exceptTypes: [],
    phase: null,
    after: null,
    before: null,
    newestFirst: false,
  };
  if (picture.indexedEvents({ ...anywhere, types: PLAY, limit: 1 }, false).length === 0) return;
  scene.askGm(
    "Now that play has begun, another character is the GM's to allow.",
    field,
    CHARACTER_RULES.another,
  );
}

export const characterCreate = defineCommand({
  name: 'centuryCharacterCreate',
  by: 'PLAYER',
  input: commandInput('A new player character.', {
    ...designShape.entries,
    ...endowedEntries,
  }),
  decide(input, scene) {
    const ownerId = scene.ownerOfNewCharacter(input.ownerId);
    checkAnother(scene, 'type');
    const design = judgeDesign(scene, input);
    if (!design) return undefined;
    return (turn) => {
      const { id } = design.make(turn, { ownerId });
      return { character: sheetOf(turn.picture, id) };
    };
  },
});

export const readyMadeCreate = defineCommand({
  name: 'centuryReadyMadeCreate',
  by: 'PLAYER',
  input: commandInput('One of the sample characters.', {
    key: about(name, 'Who', 'REX, BETSY, ROSIE, JIMMY or AGNES, or the full name.', { isKey: true }),
    name: about(maybe(name), 'Another name', 'Another name to give them.', {
      advanced: true,
      seenBy: SEEN_BY.table,
    }),
    ownerId: about(
      maybe(id),
      'Played by',
      "The seat that plays them; the caller's by default. Only the GM may name another.",
      { only: 'GM' },
    ),
    externalId,
  }),
  decide({ key, name, externalId, ...input }, scene) {
    const ownerId = scene.ownerOfNewCharacter(input.ownerId);
    checkAnother(scene, 'key');
    const model = findNamed(READY_MADE, key);
    if (!model) {
      const miss = missAmong('ready-made character', key, READY_MADE);
      return scene.refuse(NOT_FOUND(miss, { field: 'key', rule: CHARACTER_RULES.readyMade }));
    }
    const design = judgeDesign(scene, {
      ...model,
      name: name ?? model.name,
      externalId,
      kit: null,
      estate: null,
    });
    if (!design) return undefined;
    return (turn) => {
      const { id } = design.make(turn, model.home === null ? { ownerId } : { ownerId, home: model.home });
      return { character: sheetOf(turn.picture, id) };
    };
  },
});

function numbered(name: string, count: number, first: number | null): string[] {
  if (count === 1 && first === null) return [name];
  return Array.from({ length: count }, (_, index) => `${name.trimEnd()} ${(first ?? 1) + index}`);
}

const npcWeaponShape = inputType('CenturyWeaponInput', 'A weapon.', {
  name: about(name, 'The weapon', 'What it is.'),
  ...weaponShape.entries,
  secret: about(flag(), 'It is concealed', 'Keeps it from the table until it is revealed or used.', {
    advanced: true,
    hint: 'It counts for nothing until they attack with it.',
  }),
});

export const npcCreate = defineCommand({
  name: 'centuryNpcCreate',
  by: 'GM',
  input: commandInput('A new non-player character.', {
    name: about(name, 'Name', 'Any text on one line that is not blank.'),
    type: about(maybe(name), 'Type', 'A type whose knacks they have. It brings no cash or kit.', {
      advanced: true,
      hint: 'It gives them its knacks, but no cash or kit.',
    }),
    stats: about(maybe(statsShape), 'Stats', 'Any numbers from -100 to 100. By default, all 0.'),
    maxHealth: about(
      or(int(1, MOST_HEALTH), NPC_HEALTH),
      'Health',
      'The hits that knock them out, from 1 to 1,000.',
      { hint: 'The hits that knock them out. A player character has 4.' },
    ),
    weapon: about(maybe(npcWeaponShape), 'Weapon', 'What they hold.'),
    externalId,
    count: about(
      or(int(1, COMBAT_LIMITS.fighters), 1),
      'How many',
      'How many alike, up to 50. Several are numbered: Goon 1, Goon 2.',
      { hint: 'Several are numbered: Goon 1, Goon 2.' },
    ),
    visibility: about(
      or(oneOf(VISIBILITIES, 'CharacterVisibility'), 'OPEN'),
      'What the table knows',
      'How much the table learns of them.',
      {
        labels: {
          OPEN: ['Open', 'Their whole sheet'],
          MASKED: ['Masked', 'Their name, description and pronouns'],
          HIDDEN: ['Hidden', 'Nothing yet'],
        },
      },
    ),
    description: about(maybe(text), 'Description', 'What they look like to the table.', { advanced: true }),
    ...endowmentEntries,
    firstNumber: about(
      maybe(int(1, LIMITS.characters)),
      'Number them from',
      'The number of the first, for adding to a mob.',
      { advanced: true, hint: 'For adding to a mob.' },
    ),
    pronouns: about(maybe(name), 'Pronouns', 'Such as she/her.', { advanced: true }),
  }),
  decide(input, scene) {
    const { type: typed, weapon, count, maxHealth, externalId, visibility, description, pronouns } = input;
    scene.checkRoomForCharacters(count);
    const names = numbered(input.name, count, input.firstNumber);
    if (names.some(({ length }) => length > LIMITS.nameLength)) {
      const message = `With its number, a name must be at most ${LIMITS.nameLength} characters long.`;
      scene.refuse(INVALID_INPUT(message, { field: 'name' }));
    }
    const type = typed === null ? undefined : findType(scene, typed, input);
    const traits = {
      ...(type && typed !== null && traitsOf(type, typed)),
      ...judgeKnacks(scene, type, input),
    };
    const gear = weapon
      ? [
          {
            name: weapon.name,
            weapon: { range: weapon.range, twoHanded: weapon.twoHanded },
            secret: weapon.secret,
          },
        ]
      : [];
    return (turn) => {
      const particulars = {
        stats: input.stats ?? NPC_STATS,
        maxHealth,
        externalId,
        visibility,
        description,
        pronouns,
        ...traits,
      };
      const [firstId = ''] = names.map((name) => enter(turn, { name, ...particulars }, gear).id);
      return { character: sheetOf(turn.picture, firstId) };
    };
  },
});

export function takeOutOfPlay(turn: Turn, character: CenturyCharacter): void {
  if (isKnockedOut(character)) endKnockout(turn, character.id);
  turn.update(Characters, character.id, { retired: true, admission: null });
}

export function retire(turn: Turn, character: CenturyCharacter): void {
  takeOutOfPlay(turn, character);
  turn.announce(CharacterRetired, { character: refAmongFighters(turn.state, character) });
}

export const characterRetire = defineCommand({
  name: 'centuryCharacterRetire',
  by: 'PLAYER',
  input: commandInput('A character who leaves play.', {
    characterId,
  }),
  decide({ characterId }, scene) {
    const character = scene.play(Characters, characterId);
    if (!character) return undefined;
    return (turn) => {
      retire(turn, character);
      fightersChanged(turn, [character.id]);
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});
