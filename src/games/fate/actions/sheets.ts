import { balanceOf } from '../../../kernel/campaign/characters';
import { type Offer, offer } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { counted } from '../../../kernel/text/phrases';
import { type Aspect, aspectsOf, aspectTitle, boxesOf } from '../services/aspects';
import type { FateCharacter } from '../services/character';
import { characterWithdraw } from '../services/generation/commands/leaving';
import { conditionOf } from '../services/play/condition-document';
import { pointsAdjust } from '../services/play/fate-points';
import { invocationOf } from '../services/play/invocation-document';
import { invocationMake } from '../services/play/invocations';
import { refreshCall, woundHeal, woundInflict } from '../services/play/recovery';
import { healed, type Wound, WOUNDS } from '../services/play/wound-track';
import { amendOffer } from './amendment';
import { type FormOf, GROUPS, readersOfSheet } from './common';
import { npcOffers } from './npcs';

// What the GM does to one character.

const group = GROUPS.sheet;

const WOUND_DETAILS: Record<Wound, string> = {
  SCRATCHED: 'It leaves no mark',
  CLIPPED: '-1 on their next roll',
  HURT: '-1 until the scene ends',
  INJURED: '-1 for each box, until you heal it',
  TAKEN_OUT: 'Out of action until the scene ends',
};

function askInvocation(
  form: FormOf<typeof invocationMake>,
  picture: Picture,
  character: FateCharacter,
): void {
  const open = character.visibility === 'OPEN';
  // A secret tie has to be revealed first.
  const usable = aspectsOf(picture, character).filter(
    ({ kind, publicLevel }) => !open || publicLevel > 0 || kind === 'PERSONAL',
  );
  const reveals = ({ publicLevel }: Aspect) => open && publicLevel === 0;
  const key = form.ask('aspect', {
    choices: usable.map((aspect) => ({
      value: aspect.key,
      label: aspectTitle(aspect),
      detail: `${counted((open && aspect.publicLevel) || boxesOf(aspect), 'fate point')} at stake${reveals(aspect) ? '. This reveals it' : ''}`,
    })),
  });
  form.ask('demand', { seenBy: readersOfSheet(picture, character) });
  const chosen = usable.find((aspect) => aspect.key === key);
  if (chosen && reveals(chosen))
    form.confirm(`This tells the table of ${aspectTitle(chosen)}, for good. Go on?`);
  form.submitAs('Tempt them');
}

export function woundOffers(picture: Picture, character: FateCharacter): Offer[] {
  const given = { characterId: character.id };
  const condition = conditionOf(picture, character.id);
  const marked = WOUNDS.filter((wound) => healed(condition, wound));
  const seenBy = () => readersOfSheet(picture, character);
  const invoke = offer(invocationMake, {
    label: 'Invoke against them',
    group,
    hint: 'Has one of their aspects lead them into trouble.',
    given,
    ask: (form) => askInvocation(form, picture, character),
  });
  const heal = offer(woundHeal, {
    label: 'Heal',
    group,
    hint: 'Clears one box.',
    given,
    ask(form) {
      form.ask('wound', { among: marked, default: marked.at(-1), detail: (wound) => WOUND_DETAILS[wound] });
      form.ask('cause', { advanced: true, seenBy: seenBy() });
    },
  });
  const refresh = offer(refreshCall, {
    label: 'Refresh aspects',
    group,
    hint: 'Clears their ticked boxes.',
    given: { characterIds: [character.id] },
  });
  return [
    ...(invocationOf(picture, character.id) ? [] : [invoke]),
    offer(woundInflict, {
      label: 'Wound',
      group,
      hint: 'For harm outside a fight. A full row passes it to the next.',
      given,
      ask(form) {
        form.ask('wound', { label: 'How badly', default: 'HURT', detail: (wound) => WOUND_DETAILS[wound] });
        form.ask('cause', { seenBy: seenBy() });
      },
    }),
    ...(marked.length > 0 ? [heal] : []),
    ...(condition.ticks.length + condition.secretTicks.length > 0 ? [refresh] : []),
  ];
}

export function sheetOffers(picture: Picture, character: FateCharacter): Offer[] {
  const { id: characterId, name } = character;
  const given = { characterId };
  const points = offer(pointsAdjust, {
    label: 'Give fate points',
    group,
    hint: 'One adds +1 to a roll of their own, and two help an ally.',
    given,
    ask(form) {
      form.ask('change', { default: 1, min: -balanceOf(character, 'FATE_POINTS') || 1 });
      form.ask('reason');
    },
  });
  const withdraw = offer(characterWithdraw, {
    label: 'Withdraw',
    group,
    given,
    confirm: `${name} leaves the story, and loses any phase that has not ended. You can bring them back.`,
  });
  return [
    points,
    amendOffer(picture, character),
    ...(character.ownerId === null ? npcOffers(picture, character) : [withdraw]),
  ];
}
