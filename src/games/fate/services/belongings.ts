import { record } from '../../../kernel/input/shapes';
import { defineItemCommands } from '../../../kernel/items/commands';
import { defineItemEvents } from '../../../kernel/items/events';
import type { Belonging } from '../../../kernel/items/items';
import { Characters } from './character';
import { refuseIfUnborn } from './generation/family';
import { refuseIfTakenOut } from './play/condition-document';
import { viewSheet } from './sheet';

export const itemEvents = defineItemEvents<Belonging>('fate');

export const itemCommands = defineItemCommands({
  game: 'fate',
  characters: Characters,
  events: itemEvents,
  traits: record({}),
  sheet: viewSheet,
  checkAble(scene, holder) {
    refuseIfUnborn(scene, holder, 'characterId');
    refuseIfTakenOut(scene, holder, 'characterId');
  },
});
