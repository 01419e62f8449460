import { type CharacterRef, refTo } from '../../../kernel/characters';
import { defineCommand } from '../../../kernel/command';
import { defineEvent } from '../../../kernel/journal';
import { NOT_FOUND } from '../../../kernel/refusals';
import { id, int, maybe, name, or, record } from '../../../kernel/shapes';
import type { Turn } from '../../../kernel/turn';
import { READY_MADE } from '../content/ready-made';
import { CHARACTER_RULES } from '../content/rules/characters';
import { type CenturyCharacter, Characters, isKnockedOut } from './character';
import { fightersChanged } from './combat/upkeep';
import { endKnockout } from './condition';
import { weaponEntries } from './items';
import { findNamed, missAmong } from './matching';
import {
  designShape,
  enter,
  findType,
  judgeDesign,
  NPC_HEALTH,
  NPC_STATS,
  statsShape,
  traitsOf,
} from './newcomers';
import { sheetOf } from './sheet';

export const CharacterRetired = defineEvent<{ character: CharacterRef }>(
  'century.character.retired',
  ({ character }) => `${character.name} leaves the story.`,
);

export const characterCreate = defineCommand({
  name: 'centuryCharacterCreate',
  by: 'PLAYER',
  input: record({ ...designShape.entries, ownerId: maybe(id) }),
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

export const npcCreate = defineCommand({
  name: 'centuryNpcCreate',
  by: 'GM',
  input: record({
    name,
    type: maybe(name),
    stats: or(statsShape(int(-100, 100)), NPC_STATS),
    maxHealth: or(int(1, 1_000), NPC_HEALTH),
    weapon: maybe(record({ name, ...weaponEntries })),
    externalId: maybe(name),
  }),
  decide({ type: typed, weapon, ...particulars }, scene) {
    scene.checkRoomForCharacters();
    const type = typed === null ? undefined : findType(scene, typed);
    const traits = type && typed !== null ? traitsOf(type, typed) : {};
    const gear = weapon
      ? [{ name: weapon.name, weapon: { range: weapon.range, twoHanded: weapon.twoHanded } }]
      : [];
    return (turn) => {
      const { id } = enter(turn, { ...particulars, ...traits }, gear);
      return { character: sheetOf(turn.picture, id) };
    };
  },
});

export function retire(turn: Turn, character: CenturyCharacter): void {
  if (isKnockedOut(character)) endKnockout(turn, character.id);
  turn.update(Characters, character.id, { retired: true, admission: null });
  turn.emit(CharacterRetired, { character: refTo(character) });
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
