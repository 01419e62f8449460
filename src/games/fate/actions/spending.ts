import { type Choice, type Offer, offer, plays } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import type { FateCharacter } from '../services/character';
import { pointsToPlace } from '../services/generation/advice';
import { skillsDirect, skillsSpend, spendingReturn } from '../services/generation/commands/spending';
import { directingSiblingId, type Generation, planOf, type Stance } from '../services/generation/documents';
import { idsOf, livingIn, refsOf } from '../services/generation/family';
import { hasToSpend } from '../services/generation/purses';
import { Budgets, Directions, Notes, Returns, Spendings } from '../services/generation/sealed';
import { companionsOf } from '../services/generation/ties';
import { type FormOf, GROUPS, isGm } from './common';
import { askPoints } from './points';

const group = GROUPS.growing;

const STANCE_CHOICES: Choice<Stance>[] = [
  { value: 'RIVALRY', label: 'Rivalry', detail: 'A dot of Rivalry, or one less of Alliance' },
  { value: 'ALLIANCE', label: 'Alliance', detail: 'A dot of Alliance, or one less of Rivalry' },
];

export const directOffer = (picture: Picture, { phase }: Generation, pupil: FateCharacter): Offer =>
  offer(skillsDirect, {
    label: `Choose the lessons for ${pupil.name}`,
    group,
    hint: 'The teacher places these points first, and the pupil places the rest.',
    given: { characterId: pupil.id, phase },
    subjectId: pupil.id,
    ask(form) {
      const toPlace = pointsToPlace(picture, pupil, true);
      if (!('purse' in toPlace)) return form.close(toPlace);
      askPoints(
        form,
        toPlace,
        Directions.of(picture, pupil.id) ?? Returns.of(picture, pupil.id)?.directedRaises,
      );
      form.submitAs('Set the lessons');
    },
  });

function askSpending(
  form: FormOf<typeof skillsSpend>,
  picture: Picture,
  generation: Generation,
  child: FateCharacter,
): void {
  const toPlace = pointsToPlace(picture, child, false);
  if (!('purse' in toPlace)) return form.close(toPlace);
  const earlier = Spendings.of(picture, child.id) ?? Returns.of(picture, child.id);
  askPoints(form, toPlace, earlier?.raises);
  const stances = refsOf(picture, companionsOf(generation, child.id)).flatMap(({ id: towardId, name }) => {
    const stance = form.choose(`stance.${towardId}`, `Thrown together with ${name}`, {
      choices: STANCE_CHOICES,
      default: earlier?.stances.find((each) => each.towardId === towardId)?.stance ?? 'RIVALRY',
      hint: 'You share a trainer or a pursuit. Each of you chooses how to take it.',
    });
    return stance ? { towardId, stance } : [];
  });
  form.set('stances', stances);
  form.submitAs('Hand it in');
}

/** `directed` is whether there are directed points that could go back too. */
export function askSendBack(form: FormOf<typeof spendingReturn>, directed: boolean): void {
  form.ask('note');
  if (directed) form.ask('directedToo');
}

export function spendingOffers(picture: Picture, generation: Generation, child: FateCharacter): Offer[] {
  if (generation.stage !== 'SPENDING' || generation.replanningIds.includes(child.id)) return [];
  const characterId = child.id;
  const { phase } = generation;
  const offers: Offer[] = [];
  if (isGm(picture) && planOf(generation, characterId).training)
    offers.push(directOffer(picture, generation, child));
  if (hasToSpend(picture, generation, characterId)) {
    const note = Notes.of(picture, characterId);
    const [label, hint] = Budgets.of(picture, characterId)
      ? ['Place the skill points', 'Every point is placed in the phase that bought it.']
      : ['Choose Rivalry or Alliance', 'There are no skill points to place in this phase.'];
    offers.push(
      offer(skillsSpend, {
        label,
        group,
        hint: note ? `The GM sent it back: ${note}` : hint,
        given: { characterId, phase },
        ask: (form) => askSpending(form, picture, generation, child),
      }),
    );
  }
  const [spent, directed] = [Spendings.of(picture, characterId), Directions.of(picture, characterId)];
  if (spent ?? directed) {
    offers.push(
      offer(spendingReturn, {
        label: 'Send it back',
        group,
        hint: 'The points are placed again, and the purchases may change.',
        given: spent ? { characterId } : { characterId, directedToo: true },
        occasion: phase,
        ask: (form) => askSendBack(form, !!spent && !!directed),
      }),
    );
  }
  return offers;
}

/** A player teaches a pupil whom they do not play, so this is no action of the pupil's. */
export function teachingOffers(picture: Picture, generation: Generation): Offer[] {
  if (generation.stage !== 'SPENDING' || isGm(picture)) return [];
  const living = livingIn(picture, generation);
  const own = idsOf(living.filter((child) => plays(picture, child)));
  return living
    .filter(({ id }) => own.includes(directingSiblingId(generation, id) ?? ''))
    .map((pupil) => directOffer(picture, generation, pupil));
}
