import { gmAnd } from '../../../../kernel/secrets/audiences';
import { balanceOf } from '../../../../kernel/campaign/characters';
import type { Move } from '../../../../kernel/game';
import { counted, titled } from '../../../../kernel/text/phrases';
import type { Picture } from '../../../../kernel/secrets/picture';
import { type FateCharacter, seesGrowth } from '../character';
import { pointsToPlace } from './advice';
import { slipSubmit } from './commands/bidding';
import { planReopen, planSubmit } from './commands/planning';
import { skillsDirect, skillsSpend } from './commands/spending';
import { contestantsOf } from './contests';
import { contestOf, type Generation, Generations, PARENTS } from './documents';
import { livingIn, refsOf } from './family';
import { optionsFor } from './options';
import { barToTraining, lessonsFor } from './plans';

type Offer = [label: string, command: Move['command'], input: object];

/** Six phases at the most generous house rule. */
const MOST_PURCHASES = 18;

function plans(picture: Picture, generation: Generation | undefined, child: FateCharacter): Offer[] {
  const purchases = Math.min(MOST_PURCHASES, balanceOf(child, 'POTENTIAL') || 1);
  const teachers = generation
    ? livingIn(picture, generation).filter(
        (other) =>
          !barToTraining(child, other) &&
          (!seesGrowth(picture, other) || lessonsFor(child, other, generation.phase).length > 0),
      )
    : [];
  return [
    ['Save Potential', planSubmit, {}],
    ...Array.from({ length: purchases }, (_, index): Offer => [
      `Make ${counted(index + 1, 'skill purchase')}`,
      planSubmit,
      { skillPurchases: index + 1 },
    ]),
    ['Buy a level of an aspect', planSubmit, { aspects: [child.aspects[0]?.name ?? 'Curious'] }],
    ...PARENTS.map((parent): Offer => [`Train with ${titled(parent)}`, planSubmit, { training: { parent } }]),
    ['Train with an outside trainer', planSubmit, { training: { trainer: 'A tutor' } }],
    ...teachers.map(({ id, name }): Offer => [
      `Train with ${name}`,
      planSubmit,
      { training: { siblingId: id } },
    ]),
  ];
}

function slips(picture: Picture, generation: Generation | undefined, child: FateCharacter): Offer[] {
  const own = generation && contestOf(generation, child.id);
  const others = generation?.contests.flatMap(contestantsOf).filter((id) => id !== child.id) ?? [];
  return [
    ['Hand in a blank slip', slipSubmit, {}],
    ...[1, 2, 3].map((bid): Offer => [`Bid ${bid}`, slipSubmit, { bid }]),
    ...refsOf(picture, others).flatMap(({ id, name }) =>
      [false, true].map((secret): Offer => [
        `${own ? 'Bid 1 and back' : 'Back'} ${name} ${secret ? 'secretly' : 'openly'}`,
        slipSubmit,
        { bid: own ? 1 : null, gifts: [{ toId: id, points: 1, secret }] },
      ]),
    ),
  ];
}

/** A legal placing to start from, for a viewer who may see the points. */
function placing(picture: Picture, child: FateCharacter, directing: boolean) {
  const toPlace = pointsToPlace(picture, child, directing);
  return { raises: ('purse' in toPlace ? optionsFor(toPlace, [], 1)[0]?.raises : undefined) ?? [] };
}

export function moves(picture: Picture, child: FateCharacter): Move[] {
  const generation = picture.get(Generations);
  if (child.ownerId === null || generation?.stage === 'DONE') return [];
  const offers: Offer[] = [
    ...plans(picture, generation, child),
    ...slips(picture, generation, child),
    ['Place the directed points', skillsDirect, placing(picture, child, true)],
    ['Spend skill points', skillsSpend, placing(picture, child, false)],
  ];
  const reopening: Move = {
    label: 'Have them plan again',
    command: planReopen,
    input: { characterId: child.id, reason: 'The plan needs another thought' },
  };
  const choices = offers.map(([label, command, input]) => ({
    label,
    command,
    // The phase keeps a button that is pressed late out of the next one.
    input: { characterId: child.id, phase: generation?.phase ?? null, ...input },
  }));
  return picture.sees(gmAnd()) ? [...choices, reopening] : choices;
}
