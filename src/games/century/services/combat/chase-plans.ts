import type * as v from 'valibot';
import { playerOf } from '../../../../kernel/campaign/characters';
import { about } from '../../../../kernel/input/described';
import { id, inputType, list, oneOf, or, realDice, record } from '../../../../kernel/input/shapes';
import type { Scene } from '../../../../kernel/referee/scene';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { COMBAT_RULES } from '../../content/rules/combat';
import type { CenturyCharacter } from '../character';
import { planCheck } from '../checks';
import { houseRulesOf } from '../house-rules';
import { luckFaults } from '../luck';
import { diceOf, LUCKS } from '../rolling';
import type { Chase } from './chase-document';
import { situationOf } from './entrants';
import { situationInput } from './inputs';
import { situationTerms } from './plans';

// What goes into each roll of a chase.

export const situationsShape = or(
  list(
    inputType(
      'CenturyChaseSituationInput',
      "What the GM adds to one character's rolls in a chase. With no modifier or Advantage, it clears theirs.",
      { characterId: about(id, 'An edge for', 'Whose rolls.'), ...situationInput.entries },
    ),
  ),
  [],
);

const diceShape = inputType('CenturyChaseDiceInput', "One character's real dice.", {
  characterId: about(id, 'Real dice for', 'Whose they are.'),
  faces: about(realDice, 'Real dice', 'Two faces, or four with Advantage.'),
});

const luckShape = inputType('CenturyChaseLuckInput', "A Gambler's luck for one leg of a chase.", {
  characterId: about(id, 'Gambler', 'The Gambler. A player can name only their own.'),
  luck: about(oneOf(LUCKS, 'CenturyLuck'), 'Luck', 'The luck that they call.'),
});

export const legShape = record({
  dice: about(or(list(diceShape), []), 'Real dice', 'Typed-in dice. The server rolls for everyone else.', {
    only: 'GM',
  }),
  luck: about(or(list(luckShape), []), 'Luck', 'The luck that Gamblers call on this leg.'),
  situations: about(
    situationsShape,
    'Situations',
    'Replaces the situations of those named, from this leg on. GM only.',
    { only: 'GM' },
  ),
});

const entryFor = <Entry extends { characterId: string }>(entries: Entry[], id: string) =>
  entries.find(({ characterId }) => characterId === id);

function checkEachRolls(
  scene: Scene,
  entries: { characterId: string }[],
  field: string,
  rollerIds: string[],
): void {
  for (const [index, entry] of entries.entries()) {
    if (rollerIds.includes(entry.characterId) && entryFor(entries, entry.characterId) === entry) continue;
    const message = 'Each entry must be for a different character who rolls in this leg.';
    scene.refuse(INVALID_INPUT(message, { field: `${field}.${index}.characterId` }));
  }
}

/** The situations that hold once the GM's new ones have replaced those of the same characters. */
export function judgeSituations(
  scene: Scene,
  held: Chase['situations'],
  given: Chase['situations'],
  rollerIds: string[],
): Chase['situations'] {
  if (given.length > 0) scene.requireGm('set the situation', 'situations', COMBAT_RULES.situation);
  checkEachRolls(scene, given, 'situations', rollerIds);
  return [...held.filter(({ characterId }) => !entryFor(given, characterId)), ...given.filter(situationOf)];
}

/** Driving and flying are named for the knacks that help with them. */
function knackIn({ travel, pursuerIds }: Chase, { id }: CenturyCharacter): string | null {
  if (travel !== 'ON_FOOT') return travel;
  return pursuerIds.includes(id) ? null : 'EVASION';
}

/** Checks what was given for a leg, and plans the roll of each who takes part in it. */
export function planLeg(
  scene: Scene,
  chase: Chase,
  rollers: CenturyCharacter[],
  input: v.InferOutput<typeof legShape>,
) {
  const rollerIds = rollers.map(({ id }) => id);
  if (input.dice.length > 0) scene.requireGm('type in the dice of a chase', 'dice', COMBAT_RULES.chaseLegs);
  checkEachRolls(scene, input.dice, 'dice', rollerIds);
  checkEachRolls(scene, input.luck, 'luck', rollerIds);
  const situations = judgeSituations(scene, chase.situations, input.situations, rollerIds);

  const plans = rollers.map((character) => {
    const called = entryFor(input.luck, character.id);
    if (called) {
      const field = `luck.${input.luck.indexOf(called)}.luck`;
      if (scene.byGm || playerOf(character) === scene.actor.id)
        scene.refuse(...luckFaults(character, called.luck, field));
      else scene.requireGm(`call ${character.name}'s luck`, field);
    }
    const { plan, luck } = planCheck(
      houseRulesOf(scene.state),
      character,
      { knack: knackIn(chase, character), luck: called?.luck ?? null, modifier: 0, advantage: false },
      {
        stat: 'AGILE',
        rule: COMBAT_RULES.escape,
        purpose: 'Chase',
        ...situationTerms(entryFor(situations, character.id) ?? null),
      },
    );
    const typed = entryFor(input.dice, character.id);
    if (typed && scene.byGm)
      scene.checkFaces(typed.faces, diceOf(plan), `dice.${input.dice.indexOf(typed)}.faces`);
    return { character, luck, plan, faces: typed?.faces ?? null };
  });
  return { plans, situations };
}
