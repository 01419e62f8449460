import { balanceOf, type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { cents, commandInput, id, maybe, or, realDice } from '../../../kernel/input/shapes';
import { findRecipient } from '../../../kernel/items/items';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { counted } from '../../../kernel/text/phrases';
import { type Field, INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { REFUSALS } from '../content/refusals';
import { MONEY_RULES } from '../content/rules/money';
import { type CenturyCharacter, Characters } from './character';
import { playConscious } from './condition';
import { judgeGift } from './gifts';
import { characterId, reason } from './inputs';
import { dollars } from './phrases';
import { sheetIfReadable, sheetOf } from './sheet';

export const CashAdjusted = defineEvent<{
  character: CharacterRef;
  cents: number;
  cashCents: number;
}>(
  'century.cash.adjusted',
  ({ character, cents }) => `${character.name} ${cents > 0 ? 'gains' : 'loses'} ${dollars(Math.abs(cents))}.`,
);

const describeHandover = (handover: { character: CharacterRef; recipient: CharacterRef; cents: number }) =>
  `${handover.character.name} hands ${handover.recipient.name} ${dollars(handover.cents)}.`;

export const CashTransferred = defineEvent<{
  character: CharacterRef;
  recipient: CharacterRef;
  cents: number;
  cashCents: number;
  recipientCashCents: number;
}>('century.cash.transferred', describeHandover);

/** What the table sees of cash that passes to or from a masked NPC, whose balance is a secret. */
export const CashSeen = defineEvent<{ character: CharacterRef; recipient: CharacterRef; cents: number }>(
  'century.cash.seen',
  describeHandover,
);

export const CharacterMugged = defineEvent<{
  character: CharacterRef;
  windfallsLost: number;
  cents: number;
  cashCents: number;
}>('century.character.mugged', ({ character, windfallsLost, cents }) => {
  const losses = [windfallsLost > 0 && counted(windfallsLost, 'windfall'), cents > 0 && dollars(cents)];
  return `${character.name} is mugged, and loses ${losses.filter(Boolean).join(' and ') || 'nothing'}.`;
});

/** Refuses a change that the character's cash cannot take. `field` is the one that named them. */
function checkCash(
  scene: Scene,
  character: CenturyCharacter,
  change: number,
  field: Field = 'characterId',
): void {
  const cash = balanceOf(character, 'CASH');
  if (character.wallet) {
    const message = `${character.name} is a Tycoon, whose cash is not counted.`;
    scene.refuse(REFUSALS.NOT_FOR_TYCOONS(message, { field, rule: MONEY_RULES.tycoonCash }));
  } else if (cash + change < 0) {
    const message = `${character.name} has ${dollars(cash)}, which is less than ${dollars(-change)}.`;
    scene.refuse(REFUSALS.INSUFFICIENT_FUNDS(message, { field: 'cents', rule: MONEY_RULES.transfers }));
  } else {
    scene.checkBalance(cash + change, 'cents');
  }
}

export const cashAdjust = defineCommand({
  name: 'centuryCashAdjust',
  by: 'GM',
  input: commandInput('Cash granted or taken by the GM.', {
    characterId,
    cents: about(cents(), 'Amount', 'Negative to take.', { hint: 'A minus takes it away.' }),
    reason,
  }),
  decide({ characterId, cents, reason }, scene) {
    if (cents === 0) scene.refuse(INVALID_INPUT('A sum of 0 would change nothing.', { field: 'cents' }));
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    checkCash(scene, character, cents);
    return (turn) => {
      const cashCents = turn.post(character.id, 'CASH', cents, reason);
      turn.emit(CashAdjusted, { character: refTo(character), cents, cashCents });
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});

function handOver(turn: Turn, giver: CenturyCharacter, recipient: CenturyCharacter, cents: number): void {
  const post = ({ id, wallet }: CenturyCharacter, change: number, reason: string) =>
    turn.post(id, 'CASH', wallet ? 0 : change, reason);
  const handover = { character: refTo(giver), recipient: refTo(recipient), cents };
  if ((giver.visibility === 'OPEN') !== (recipient.visibility === 'OPEN')) turn.announce(CashSeen, handover);
  turn.emit(CashTransferred, {
    ...handover,
    cashCents: post(giver, -cents, `Handed to ${recipient.name}`),
    recipientCashCents: post(recipient, cents, `From ${giver.name}`),
  });
}

export const cashTransfer = defineCommand({
  name: 'centuryCashTransfer',
  by: 'PLAYER',
  input: commandInput('Cash that changes hands.', {
    characterId,
    recipientId: about(id, 'To', 'Who gets it.'),
    cents: about(cents(1), 'Amount', 'How much.'),
    faces: about(maybe(realDice), 'Real d12', "The face of a real d12, for a Tycoon's gift that needs one."),
  }),
  decide(input, scene) {
    const { cents } = input;
    const giver = playConscious(scene, input.characterId);
    const recipient = findRecipient(scene, Characters, input);
    const findMoney = giver?.wallet && judgeGift(scene, giver, input);
    if (giver && !giver.wallet) {
      checkCash(scene, giver, -cents);
      scene.checkFaces(input.faces, { kind: 'D12', count: 0 });
    }
    // A refusal would tell a player what is on a masked NPC's sheet.
    if (recipient && scene.picture.sees(sheetAudience(recipient)))
      checkCash(scene, recipient, cents, 'recipientId');
    if (!giver || !recipient) return undefined;
    return (turn) => {
      if (!findMoney || findMoney(turn)) handOver(turn, giver, recipient, cents);
      return {
        character: sheetOf(turn.picture, giver.id),
        recipient: sheetIfReadable(turn.picture, recipient.id),
      };
    };
  },
});

export const characterMug = defineCommand({
  name: 'centuryCharacterMug',
  by: 'GM',
  input: commandInput('A mugging.', {
    characterId,
    cents: about(or(cents(0), 0), 'Cash taken too', 'The cash that is taken as well.'),
  }),
  decide({ characterId, cents }, scene) {
    const victim = scene.findInPlay(Characters, characterId, 'characterId');
    if (!victim) return undefined;
    if (cents > 0) checkCash(scene, victim, -cents);
    return (turn) => {
      const windfallsLost = balanceOf(victim, 'WINDFALLS');
      turn.post(victim.id, 'WINDFALLS', -windfallsLost, 'Mugged');
      const cashCents = turn.post(victim.id, 'CASH', -cents, 'Mugged');
      turn.emit(CharacterMugged, { character: refTo(victim), windfallsLost, cents, cashCents });
      return { character: sheetOf(turn.picture, victim.id) };
    };
  },
});
