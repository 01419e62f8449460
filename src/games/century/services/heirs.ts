import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, id, maybe } from '../../../kernel/input/shapes';
import { checkRoomForItems, withoutSecretItems } from '../../../kernel/items/items';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { ended, listed, titled } from '../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { erasBetween } from '../content/eras';
import { ERA_RULES } from '../content/rules/eras';
import { checkBehindTheTimes } from './advancement';
import { joined } from './catalog';
import { Characters, type Item } from './character';
import { retire } from './creation-commands';
import { designShape, endowedEntries, judgeDesign } from './character-design';
import { keyText } from './inputs';
import { knackNamed } from './named-knacks';
import { sheetOf } from './sheet';

export type Kinship = 'SIBLING' | 'CHILD';

export const HeirNamed = defineEvent<{
  character: CharacterRef;
  heir: CharacterRef;
  kinship: Kinship;
  heirlooms: Item[];
  knack: string | null;
}>('century.heir.named', ({ character, heir, kinship, heirlooms, knack }) => {
  const legacy = listed([
    ...heirlooms.map(({ name }) => name),
    ...(knack ? [`the ${titled(knack)} knack`] : []),
  ]);
  return ended(
    `${character.name} hands on to a ${kinship === 'CHILD' ? 'child' : 'younger sibling'}, ${heir.name}${legacy && `, who inherits ${legacy}`}`,
  );
});

export const heirCreate = defineCommand({
  name: 'centuryHeirCreate',
  by: 'PLAYER',
  input: commandInput('An heir: a new player character who takes over from an elder.', {
    ...designShape.entries,
    characterId: about(id, 'Elder', 'The elder, who retires and hands on their items.'),
    knack: about(maybe(keyText), 'Learns', "One of the elder's knacks, which a child may learn."),
    ...endowedEntries,
  }),
  decide(input, scene) {
    const elder = scene.play(Characters, input.characterId);
    const design = judgeDesign(scene, input);
    if (!elder) return undefined;
    const refuse = (message: string, field: string) =>
      scene.refuse(INVALID_INPUT(message, { field, rule: ERA_RULES.heir }));
    if (elder.ownerId === null)
      refuse(`${elder.name} is an NPC; only player characters have heirs.`, 'characterId');
    const ownerId = scene.ownerOfNewCharacter(input.ownerId ?? elder.ownerId);
    const kinship = erasBetween(elder.era, checkBehindTheTimes(scene, elder)) > 1 ? 'CHILD' : 'SIBLING';
    const knack = knackNamed(elder, input.knack);
    if (knack && kinship !== 'CHILD') refuse('Only a child, two or more eras on, learns a knack.', 'knack');
    if (knack && !elder.knacks.includes(knack)) refuse(`${elder.name} has no such knack to teach.`, 'knack');
    if (!design) return undefined;
    checkRoomForItems(scene, { name: input.name, items: design.gear }, 'characterId', elder.items);

    return (turn) => {
      const knacks = joined(...design.knacks, knack);
      const heir = design.make(turn, { ownerId, knacks, items: elder.items, elderId: elder.id });
      turn.update(Characters, elder.id, { items: [] });
      const heirlooms = withoutSecretItems(elder).items;
      turn.emit(HeirNamed, { character: refTo(elder), heir, kinship, heirlooms, knack });
      retire(turn, elder);
      return { character: sheetOf(turn.picture, heir.id) };
    };
  },
});
