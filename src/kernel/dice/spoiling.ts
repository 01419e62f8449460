import { gmAnd } from '../secrets/audiences';
import { type Actors, defineEvent } from '../campaign/journal';
import { counted } from '../text/phrases';
import { type Changes, Turn, type World } from '../referee/turn';
import { describeRoll, NO_RULE, type Roll, roll } from './rolls';

// Whether a command fails can depend on what it rolled. If those dice came again, the failure would tell what they
// show, and whoever caused it could pick the roll that gets them. So they are spent, and shown.

export const DiceSpoiled = defineEvent<{ spoiled: Roll[] }>(
  'dice.spoiled',
  ({ spoiled }) =>
    `A command failed after ${counted(spoiled.length, 'roll')}. It changed nothing, but those dice are spent: ` +
    `${spoiled.map(describeRoll).join('; ')}.`,
  { bookkeeping: true },
);

/** A turn that spends the dice which a failed one drew, and does nothing else. Undefined if it drew none. */
export function spoilDice(world: World, failed: Turn): Turn | undefined {
  if (failed.draws.length === 0) return undefined;
  const turn = new Turn(world, null);
  turn.head = { ...turn.head, dice: { ...world.head.dice, counter: failed.head.dice.counter } };
  for (const secret of [false, true]) {
    const spoiled = failed.draws
      .filter((drawn) => drawn.secret === secret)
      .map(({ kind, draw }) =>
        roll({ draw: () => draw }, { label: 'Spoiled', rule: NO_RULE, kind, count: draw.faces.length }),
      );
    if (spoiled.length > 0) turn.emit(DiceSpoiled, { spoiled }, secret ? gmAnd() : null);
  }
  return turn;
}

export const finishFailed = (turn: Turn, actors: Actors, error: unknown): Changes => ({
  ...turn.finish('diceSpoil', actors, false),
  failure: { error },
});
