import { balanceOf, type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { SEEN_BY } from '../../../kernel/forms/people';
import { about } from '../../../kernel/input/described';
import { commandInput, flag, id, int, maybe, text } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { counted } from '../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { REFUSALS } from '../content/refusals';
import { MONEY_RULES } from '../content/rules/money';
import { Characters } from './character';
import {
  asTold,
  type Check,
  checkEntries,
  describeCheck,
  describeDice,
  findRoller,
  planCheck,
  rollCheck,
} from './checks';
import { checkAtLeisure, playConscious } from './condition';
import { houseRulesOf } from './house-rules';
import { characterId, faces } from './inputs';
import { lacking, OUTCOME_VERBS } from './phrases';
import { diceOf } from './rolling';
import { sheetOf } from './sheet';

export const WindfallGranted = defineEvent<{ character: CharacterRef; windfalls: number }>(
  'century.windfall.granted',
  ({ character }) => `${character.name} has a windfall.`,
);

export interface Con {
  check: Check;
  earnedWindfall: boolean;
  complication: boolean;
}

export const ConAttempted = defineEvent<{
  character: CharacterRef;
  mark: CharacterRef | null;
  con: Con;
  windfalls: number;
}>(
  'century.con.attempted',
  ({ character, mark, con }) =>
    `${character.name} tries a con${mark ? ` on ${mark.name}` : ''}${describeCheck(con.check)}` +
    `${con.earnedWindfall ? ' It earns a windfall.' : ''}${con.complication ? ' The GM adds a complication.' : ''}`,
  {
    lines: ({ character, mark, con: { check, earnedWindfall, complication } }) => [
      `${character.name} ${OUTCOME_VERBS[check.outcome]}${earnedWindfall ? ' and earns a windfall' : ''} — ` +
        `tries a con${mark ? ` on ${mark.name}` : ''}${lacking(check.missingKnack)}: ${describeDice(check)}.`,
      ...(complication ? ['The GM adds a complication.'] : []),
    ],
  },
);

interface StashChange {
  character: CharacterRef;
  count: number;
  windfalls: number;
  stashedWindfalls: number;
}

export const WindfallStashed = defineEvent<StashChange>(
  'century.windfall.stashed',
  ({ character, count }) => `${character.name} hides ${counted(count, 'windfall')} away.`,
);

export const WindfallRetrieved = defineEvent<StashChange>(
  'century.windfall.retrieved',
  ({ character, count }) => `${character.name} takes ${counted(count, 'windfall')} out of hiding.`,
);

export const windfallGrant = defineCommand({
  name: 'centuryWindfallGrant',
  by: 'GM',
  input: commandInput('Unexpected income.', {
    characterId,
    reason: about(text, 'Where from', 'Where it came from.', { seenBy: SEEN_BY.books }),
    gambling: about(
      flag(),
      'It was won by gambling',
      'True for winnings, which are no windfall to a Gambler.',
    ),
  }),
  decide({ characterId, reason, gambling }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    if (character.wallet) {
      const message = `${character.name} is a Tycoon, and holds no windfalls.`;
      scene.refuse(REFUSALS.NO_WINDFALL(message, { field: 'characterId', rule: MONEY_RULES.tycoonCash }));
    }
    if (gambling && character.luck) {
      const message = `${character.name} is a Gambler, to whom winnings are only a living.`;
      scene.refuse(REFUSALS.NO_WINDFALL(message, { field: 'gambling', rule: MONEY_RULES.gambling }));
    }
    scene.checkBalance(balanceOf(character, 'WINDFALLS') + 1, 'characterId');
    return (turn) => {
      const windfalls = turn.post(character.id, 'WINDFALLS', 1, reason);
      turn.emit(WindfallGranted, { character: refTo(character), windfalls });
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});

export const conAttempt = defineCommand({
  name: 'centuryConAttempt',
  by: 'PLAYER',
  openCaption: true,
  input: commandInput('A swindle: a Charming check.', {
    ...checkEntries,
    markId: about(maybe(id), 'The mark', 'The NPC who is swindled, if they have a sheet.', {
      hint: 'Leave it empty for a passer-by.',
    }),
    faces,
  }),
  decide(input, scene) {
    const swindler = findRoller(scene, input, 'CON');
    const mark = input.markId === null ? undefined : scene.findInPlay(Characters, input.markId, 'markId');
    if (mark && (mark.ownerId !== null || mark.id === input.characterId)) {
      scene.refuse(
        INVALID_INPUT('The mark of a con must be an NPC other than the swindler.', {
          field: 'markId',
          rule: MONEY_RULES.con,
        }),
      );
    }
    if (!swindler) return undefined;
    const planned = planCheck(houseRulesOf(scene.state), swindler, input, {
      stat: 'CHARMING',
      rule: MONEY_RULES.con,
      purpose: 'Con',
    });
    scene.checkFaces(input.faces, diceOf(planned.plan));

    return (turn) => {
      // A masked mark hides nothing of the swindler's roll.
      const audience = sheetAudience(swindler);
      const rolled = rollCheck(turn, swindler.id, planned, input.faces, turn.diceFor(audience));
      const check = asTold(turn, scene, refTo(swindler), rolled);
      const earnedWindfall = check.outcome !== 'FAILURE' && !swindler.wallet;
      const con: Con = { check, earnedWindfall, complication: check.outcome === 'PARTIAL' };
      const windfalls = turn.post(swindler.id, 'WINDFALLS', earnedWindfall ? 1 : 0, 'A con');
      turn.announce(
        ConAttempted,
        {
          character: refTo(swindler),
          mark: mark ? refTo(mark) : null,
          con,
          windfalls,
        },
        audience,
      );
      return { con, character: sheetOf(turn.picture, swindler.id) };
    };
  },
});

const stashEntries = { characterId, count: about(maybe(int(1)), 'How many', 'How many. By default, all.') };

function moveWindfalls(hiding: boolean, input: { characterId: string; count: number | null }, scene: Scene) {
  const character = playConscious(scene, input.characterId);
  if (!character) return undefined;
  checkAtLeisure(scene, character, 'get to a hiding place');
  const held = balanceOf(character, hiding ? 'WINDFALLS' : 'STASHED_WINDFALLS');
  const count = input.count ?? held;
  if (count === 0 || count > held) {
    const message = `${character.name} ${hiding ? 'carries' : 'has stashed'} ${counted(held, 'windfall')}.`;
    scene.refuse(REFUSALS.NOT_ENOUGH_WINDFALLS(message, { field: 'count', rule: MONEY_RULES.mugging }));
  }
  scene.checkBalance(balanceOf(character, hiding ? 'STASHED_WINDFALLS' : 'WINDFALLS') + count, 'count');
  return (turn: Turn) => {
    const [hidden, reason] = hiding ? [count, 'Stashed'] : [-count, 'Taken from the stash'];
    turn.emit(hiding ? WindfallStashed : WindfallRetrieved, {
      character: refTo(character),
      count,
      windfalls: turn.post(character.id, 'WINDFALLS', -hidden, reason),
      stashedWindfalls: turn.post(character.id, 'STASHED_WINDFALLS', hidden, reason),
    });
    return { character: sheetOf(turn.picture, character.id) };
  };
}

export const windfallStash = defineCommand({
  name: 'centuryWindfallStash',
  by: 'PLAYER',
  input: commandInput('Windfalls to hide.', {
    ...stashEntries,
  }),
  decide: (input, scene) => moveWindfalls(true, input, scene),
});

export const windfallRetrieve = defineCommand({
  name: 'centuryWindfallRetrieve',
  by: 'PLAYER',
  input: commandInput('Windfalls to take out of hiding.', {
    ...stashEntries,
  }),
  decide: (input, scene) => moveWindfalls(false, input, scene),
});
