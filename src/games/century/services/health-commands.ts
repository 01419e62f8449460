import type { CharacterRef } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, int, maybe } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Turn } from '../../../kernel/referee/turn';
import { KNOCKOUT_HINT } from '../content/explanations';
import { REFUSALS } from '../content/refusals';
import { HEALTH_RULES } from '../content/rules/health';
import { Characters, healthOf, isKnockedOut } from './character';
import { clockOf } from './clock';
import { refAmongFighters } from './combat/encounter';
import { fightersChanged } from './combat/upkeep';
import { endKnockout, LONGEST_KNOCKOUT, restoreHealth, takeHits } from './condition';
import { houseRulesOf } from './house-rules';
import { characterId, reason } from './inputs';
import { duration } from './phrases';
import { sheetOf } from './sheet';

export const HealthAdjusted = defineEvent<{
  character: CharacterRef;
  change: number;
  health: number;
  knockedOut: boolean;
}>('century.health.adjusted', ({ character, change, knockedOut }) => {
  const moved = `${change > 0 ? 'regains' : 'loses'} ${Math.abs(change)} health`;
  const news = [...(change === 0 ? [] : [moved]), ...(knockedOut ? ['is knocked out'] : [])];
  return `${character.name} ${news.join(' and ') || 'is already at full health'}.`;
});

export const CharacterWoke = defineEvent<{ character: CharacterRef; health: number }>(
  'century.character.woke',
  ({ character }) => `${character.name} comes round.`,
);

export const KnockoutSet = defineEvent<{ character: CharacterRef; minutes: number; wakesAt: number }>(
  'century.knockout.set',
  ({ character, minutes }) => `${character.name} will be out for another ${duration(minutes)}.`,
);

/** Brings round a character who is knocked out. */
export function wake(turn: Turn, id: string): void {
  const owed = houseRulesOf(turn.state).wakeWithHealth - healthOf(turn.state.require(Characters, id));
  if (owed > 0) restoreHealth(turn, id, owed, 'Came round');
  endKnockout(turn, id);
  const character = turn.state.require(Characters, id);
  turn.emit(CharacterWoke, {
    character: refAmongFighters(turn.state, character),
    health: healthOf(character),
  });
}

export const healthAdjust = defineCommand({
  name: 'centuryHealthAdjust',
  by: 'GM',
  input: commandInput('Hits dealt or restored by the GM.', {
    characterId,
    change: about(
      int(),
      'Health',
      'Negative for hits, positive for healing. Health stops at 0 and at the maximum.',
      { hint: 'A minus is hits. At 0 health they are knocked out, and never killed.' },
    ),
    reason,
    knockoutMinutes: about(
      maybe(int(1, LONGEST_KNOCKOUT)),
      'Minutes out',
      'How long they are out if this drops them. By default, 5.',
      { hint: KNOCKOUT_HINT },
    ),
  }),
  decide({ characterId, change, reason, knockoutMinutes }, scene) {
    if (change === 0) scene.refuse(INVALID_INPUT('A change of 0 would do nothing.', { field: 'change' }));
    if (change > 0 && knockoutMinutes !== null) {
      const message = 'The length of a knockout goes with hits, which are a negative change.';
      scene.refuse(INVALID_INPUT(message, { field: 'knockoutMinutes' }));
    }
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;

    return (turn) => {
      if (change > 0) restoreHealth(turn, character.id, change, reason);
      else takeHits(turn, character.id, -change, reason, knockoutMinutes ?? undefined);
      const health = healthOf(turn.state.require(Characters, character.id));
      turn.emit(HealthAdjusted, {
        character: refAmongFighters(turn.state, character),
        change: health - healthOf(character),
        health,
        knockedOut: health === 0,
      });
      if (change > 0 && isKnockedOut(character)) wake(turn, character.id);
      fightersChanged(turn, [character.id]);
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});

export const knockoutSet = defineCommand({
  name: 'centuryKnockoutSet',
  by: 'GM',
  input: commandInput('A new end for a knockout.', {
    characterId,
    minutes: about(
      int(0, LONGEST_KNOCKOUT),
      'Minutes still out',
      'How much longer it lasts, up to a year. 0 wakes them now.',
      { hint: 'With 0 they come round now.' },
    ),
  }),
  decide({ characterId, minutes }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    if (!isKnockedOut(character)) {
      const about = { field: 'characterId', rule: HEALTH_RULES.knockout };
      scene.refuse(REFUSALS.NOT_KNOCKED_OUT(`${character.name} is awake.`, about));
    }

    return (turn) => {
      if (minutes === 0) {
        wake(turn, character.id);
        fightersChanged(turn, [character.id]);
      } else {
        const wakesAt = clockOf(turn.state).minutes + minutes;
        turn.update(Characters, character.id, { wakesAt });
        turn.emit(KnockoutSet, { character: refAmongFighters(turn.state, character), minutes, wakesAt });
      }
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});
