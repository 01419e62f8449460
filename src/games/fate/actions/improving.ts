import { balanceOf } from '../../../kernel/campaign/characters';
import { sum } from '../../../kernel/dice/rolls';
import { type Offer, offer } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { readEach } from '../../../kernel/state/source';
import { counted, signed } from '../../../kernel/text/phrases';
import { aspectsOf, aspectTitle, boxesOf } from '../services/aspects';
import type { FateCharacter } from '../services/character';
import { aspectReveal } from '../services/play/aspects';
import { Checks, isPending, isSeen, partiesTo, type Side, totalOf } from '../services/play/check-document';
import { partyIn } from '../services/play/check-view';
import { conditionOf, timesTicked } from '../services/play/condition-document';
import { aspectInvoke, pointSpend } from '../services/play/improving';
import { type OpenRoll, openRollOf, openRollsOf } from '../services/play/latest-roll';
import { checkAccept } from '../services/play/settle-commands';
import { choicesOf, type FormOf, GROUPS } from './common';

// What can be done about dice that have fallen.

const group = GROUPS.rolls;

const canChange = (side: Side) => isSeen(side) && !side.asItFalls;

function boxesLeft(picture: Picture, character: FateCharacter) {
  const { ticks, secretTicks } = conditionOf(picture, character.id);
  return aspectsOf(picture, character)
    .map((aspect) => ({
      aspect,
      left: boxesOf(aspect) - timesTicked([...ticks, ...secretTicks], aspect.key),
      /** The next box is one that the table does not know of. */
      unknown: timesTicked(ticks, aspect.key) >= aspect.publicLevel,
    }))
    .filter(({ left }) => left > 0);
}

function askInvocation(
  form: FormOf<typeof aspectInvoke>,
  picture: Picture,
  character: FateCharacter,
  { check, side }: OpenRoll,
): void {
  const usable = boxesLeft(picture, character);
  const key = form.ask('aspect', {
    label: 'Which one helps here',
    choices: usable.map(({ aspect, left, unknown }) => ({
      value: aspect.key,
      label: aspectTitle(aspect),
      detail: `${counted(left, 'box', 'boxes')} left${unknown ? ', secret' : ''}`,
    })),
  });
  const [byTurning, byRerolling] = [1 - Math.min(...side.faces), -sum(side.faces)];
  const effect = form.ask('effect', {
    among: byTurning > 0 ? ['TURN_DIE', 'REROLL'] : ['REROLL'],
    default: byTurning >= byRerolling ? 'TURN_DIE' : 'REROLL',
    detail: (each) =>
      each === 'TURN_DIE'
        ? `A sure ${signed(byTurning)}`
        : `${signed(byRerolling || 0)} on average, and the new dice stand`,
  });
  if (effect === 'REROLL') form.ask('faces');

  const chosen = usable.find(({ aspect }) => aspect.key === key);
  const inPlainSight = !check.insiderIds && !side.insiderIds && character.visibility === 'OPEN';
  if (!chosen || !inPlainSight) return;
  if (chosen.unknown && chosen.aspect.kind !== 'PERSONAL') {
    form.set('secretly', true);
    form.outlook('The table will see the dice change, but not why.');
  } else if (!form.ask('secretly', { default: chosen.unknown }) && chosen.unknown) {
    form.confirm(`This tells the table of ${aspectTitle(chosen.aspect)}, for good. Go on?`);
  }
}

function ownRollOffers(picture: Picture, character: FateCharacter, open: OpenRoll): Offer[] {
  const { check, side } = open;
  if (!canChange(side)) return [];
  const common = { group, given: { characterId: character.id, checkId: check.id }, subjectId: check.id };
  const points = balanceOf(character, 'FATE_POINTS');
  const otherId = check.fightId && partiesTo(check).find((id) => id !== character.id);
  const against = otherId ? ` against ${partyIn(picture, otherId).name}` : '';
  const stand = offer(checkAccept, {
    ...common,
    label: `Stand on the roll${against}`,
    hint: 'Takes the dice as they lie.',
  });
  const invoke = offer(aspectInvoke, {
    ...common,
    label: `Invoke an aspect${against}`,
    hint: 'Ticks a box of an aspect that fits, to better the dice. Boxes come back when the GM calls a refresh.',
    ask: (form) => askInvocation(form, picture, character, open),
  });
  const spend = offer(pointSpend, {
    ...common,
    label: `Spend a fate point for +1${against}`,
    hint: `Once a roll. ${character.name} has ${points}.`,
    ask: () => undefined,
  });
  const standing = side.stands ? [] : [stand];
  if (conditionOf(picture, character.id).takenOut) return standing;
  return [
    ...standing,
    ...(points > 0 && !side.spenderIds.includes(character.id) ? [spend] : []),
    ...(boxesLeft(picture, character).length > 0 ? [invoke] : []),
  ];
}

function helpOffers(picture: Picture, helper: FateCharacter): Offer[] {
  if (balanceOf(helper, 'FATE_POINTS') < 2 || conditionOf(picture, helper.id).takenOut) return [];
  const rollerIds = picture
    .list(Checks)
    .flatMap(({ sides }) => sides.filter(canChange).map(({ characterId }) => characterId));
  const helpable = readEach([...new Set(rollerIds)], (id) => openRollOf(picture, id) ?? [])
    .flat()
    .filter(
      ({ check, side }) =>
        canChange(side) && !partiesTo(check).includes(helper.id) && !side.spenderIds.includes(helper.id),
    );
  if (helpable.length === 0) return [];
  return [
    offer(pointSpend, {
      name: 'fateAllyHelp',
      label: 'Spend two fate points to help',
      group,
      hint: "Adds +1 to someone else's roll.",
      given: { characterId: helper.id },
      ask(form) {
        const allies = choicesOf(readEach(helpable, ({ side }) => partyIn(picture, side.characterId)));
        const rolls = helpable.map(({ side }) => `${side.skill}, now at ${signed(totalOf(side))}`);
        form.ask('allyId', {
          required: true,
          choices: allies.map((ally, index) => ({ ...ally, detail: rolls[index] })),
        });
      },
    }),
  ];
}

export function improvingOffers(picture: Picture, character: FateCharacter): Offer[] {
  const rolls = openRollsOf(picture, character.id).filter(
    ({ check }, index) => index === 0 || isPending(check),
  );
  return [
    ...readEach(rolls, (open) => ownRollOffers(picture, character, open)).flat(),
    ...helpOffers(picture, character),
  ];
}

export function revealOffers(picture: Picture, character: FateCharacter): Offer[] {
  if (character.secretAspects.length + character.secretTies.length === 0) return [];
  return [
    offer(aspectReveal, {
      label: 'Reveal a secret',
      group: GROUPS.sheet,
      hint: 'Shows a secret aspect, or the secret dots of a tie.',
      given: { characterId: character.id },
      confirm: 'The table will know it for good. Reveal it?',
      ask: (form) =>
        form.ask('aspect', {
          choices: aspectsOf(picture, character)
            .filter(({ secret }) => secret)
            .map((aspect) => ({
              value: aspect.key,
              label: aspectTitle(aspect),
              detail: `It is at ${aspect.level}, and the table sees ${aspect.publicLevel}`,
            })),
        }),
    }),
  ];
}
