import { type CharacterRef, VISIBILITIES } from '../../../kernel/campaign/characters';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { LIMITS } from '../../../kernel/rules/limits';
import { INVALID_INPUT, NOT_FOUND } from '../../../kernel/rules/refusals';
import { flag, id, int, maybe, name, oneOf, or, record, text } from '../../../kernel/input/shapes';
import type { Turn } from '../../../kernel/referee/turn';
import { READY_MADE } from '../content/ready-made';
import { CHARACTER_RULES } from '../content/rules/characters';
import { COMBAT_LIMITS } from '../content/rules/combat';
import { STAT_LIMIT } from '../content/stats';
import { type CenturyCharacter, Characters, isKnockedOut } from './character';
import {
  designShape,
  endowedEntries,
  endowmentEntries,
  findType,
  judgeDesign,
  judgeKnacks,
  statsShape,
} from './character-design';
import { refAmongFighters } from './combat/encounter';
import { fightersChanged } from './combat/upkeep';
import { endKnockout } from './condition';
import { weaponEntries } from './items';
import { findNamed, missAmong } from './matching';
import { enter, MOST_HEALTH, NPC_HEALTH, NPC_STATS, traitsOf } from './newcomers';
import { sheetOf } from './sheet';

export const CharacterRetired = defineEvent<{ character: CharacterRef }>(
  'century.character.retired',
  ({ character }) => `${character.name} leaves the story.`,
);

export const characterCreate = defineCommand({
  name: 'centuryCharacterCreate',
  by: 'PLAYER',
  input: record({ ...designShape.entries, ownerId: maybe(id), ...endowedEntries }),
  decide(input, scene) {
    const ownerId = scene.ownerOfNewCharacter(input.ownerId);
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
  input: record({ key: name, name: maybe(name), ownerId: maybe(id), externalId: maybe(name) }),
  decide({ key, name, externalId, ...input }, scene) {
    const ownerId = scene.ownerOfNewCharacter(input.ownerId);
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

export const npcCreate = defineCommand({
  name: 'centuryNpcCreate',
  by: 'GM',
  input: record({
    name,
    type: maybe(name),
    stats: or(statsShape(int(-STAT_LIMIT, STAT_LIMIT)), NPC_STATS),
    maxHealth: or(int(1, MOST_HEALTH), NPC_HEALTH),
    weapon: maybe(record({ name, ...weaponEntries, secret: flag() })),
    externalId: maybe(name),
    count: or(int(1, COMBAT_LIMITS.fighters), 1),
    visibility: or(oneOf(VISIBILITIES), 'OPEN'),
    description: maybe(text),
    ...endowmentEntries,
    firstNumber: maybe(int(1, LIMITS.characters)),
    pronouns: maybe(name),
  }),
  decide(input, scene) {
    const {
      type: typed,
      weapon,
      count,
      stats,
      maxHealth,
      externalId,
      visibility,
      description,
      pronouns,
    } = input;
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
      const particulars = { stats, maxHealth, externalId, visibility, description, pronouns, ...traits };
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
  input: record({ characterId: id }),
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
