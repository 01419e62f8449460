import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { describeRoll, type Modifier, modifier, type Roll, sum } from '../../../kernel/dice/rolls';
import { about } from '../../../kernel/input/described';
import { commandInput, flag, id, int, maybe, name, oneOf, or } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { gmAnd } from '../../../kernel/secrets/audiences';
import { signed, titled } from '../../../kernel/text/phrases';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import { ROLL_VISIBILITIES } from '../../../kernel/secrets/visibility';
import { ADVANTAGE_HINT, KNACK_HINT } from '../content/explanations';
import { type KnackUse } from '../content/knacks';
import { STAFF_KNACKS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { CHARACTER_RULES } from '../content/rules/characters';
import { CHECK_RULES } from '../content/rules/checks';
import type { Stat } from '../content/stats';
import type { CenturyCharacter } from './character';
import { playConscious } from './condition';
import { type HouseRules, houseRulesOf } from './house-rules';
import { faces, luck, stat } from './inputs';
import { luckFaults, luckOf, settleLuck } from './luck';
import { checkNamedKnack, knackNamed } from './named-knacks';
import { lacking, OUTCOME_NAMES, OUTCOME_VERBS } from './phrases';
import {
  diceOf,
  knackFor,
  type Luck,
  type Outcome,
  outcomeOf,
  planRoll,
  type RollPlan,
  rollPlan,
  type RollSpec,
} from './rolling';

/** What can be asked of any check, a con and a purchase included. */
export interface CheckOptions {
  knack: string | null;
  modifier: number;
  advantage: boolean;
  luck: Luck | null;
}

export const checkEntries = {
  characterId: about(id, 'Who rolls', 'Who rolls.'),
  knack: about(
    maybe(name),
    'Knack',
    'A knack to use, by its key or in the words of the game, such as `hard to catch`. One that they lack is passed over, with the warning UNKNOWN_KNACK. DRIVING gives a chauffeur +1, and FLYING a pilot.',
    { hint: KNACK_HINT, isKey: true },
  ),
  modifier: about(or(int(-100, 100), 0), 'Modifier', 'For the situation, from -100 to 100. GM only.', {
    only: 'GM',
    advanced: true,
    hint: 'Added to the roll, to suit the situation.',
  }),
  advantage: about(flag(), 'Give Advantage', 'Grants Advantage. GM only.', {
    only: 'GM',
    advanced: true,
    hint: ADVANTAGE_HINT,
  }),
  luck,
};

export interface Check {
  stat: Stat;
  /** The knack that counted. */
  knack: string | null;
  /** The knack that was named, if the character lacks it. */
  missingKnack: string | null;
  luck: Luck | null;
  roll: Roll;
  outcome: Outcome;
  /** True if the GM's modifier is a secret. `roll` then leaves it out, though `outcome` counts it. */
  termsConcealed: boolean;
}

export type CheckPlan = Omit<Check, 'roll' | 'outcome' | 'termsConcealed'> & { plan: RollPlan };

/** Everything that applies to a character's check. Play and odds both start here. */
export function planCheck(
  houseRules: HouseRules,
  character: CenturyCharacter,
  options: CheckOptions,
  spec: Pick<RollSpec, 'stat' | 'rule' | 'purpose' | 'modifiers' | 'advantage' | 'advantageFrom'>,
): CheckPlan {
  const { stat } = spec;
  const named = knackNamed(character, options.knack);
  const knack = knackFor(character, stat, named);
  const luck = luckOf(character, options.luck);
  const { job } = character;
  const onTheJob = job !== null && named !== null && named === STAFF_KNACKS[job.role];
  const modifiers: Modifier[] = [...(spec.modifiers ?? [])];
  if (onTheJob)
    modifiers.push(modifier(1, `${titled(named)} as a ${job.role.toLowerCase()}`, CHARACTER_RULES.staff));
  if (options.modifier !== 0)
    modifiers.push(modifier(options.modifier, 'the situation', CHECK_RULES.situation));
  const plan = planRoll(character, houseRules, {
    ...spec,
    knack,
    luck,
    modifiers,
    advantage: options.advantage || (spec.advantage ?? false),
  });
  return { stat, knack, missingKnack: named === knack || onTheJob ? null : named, luck, plan };
}

/** Looks up who rolls, and refuses the options that are not the actor's to give. */
export function findRoller(
  scene: Scene,
  input: CheckOptions & { characterId: string },
  use: KnackUse,
): CenturyCharacter | undefined {
  if (input.modifier !== 0) scene.requireGm('add a modifier', 'modifier', CHECK_RULES.situation);
  if (input.advantage) scene.requireGm('grant Advantage', 'advantage', CHECK_RULES.situation);
  const character = playConscious(scene, input.characterId);
  if (!character) return undefined;
  scene.refuse(...luckFaults(character, input.luck));
  checkNamedKnack(scene, character, input.knack, use);
  return character;
}

export function rollCheck(
  turn: Turn,
  characterId: string,
  { plan, ...check }: CheckPlan,
  faces: number[] | null,
  dice = turn.dice,
): Check {
  const roll = rollPlan(dice, plan, faces);
  settleLuck(turn, characterId, check.luck);
  return { roll, outcome: outcomeOf(roll.total), termsConcealed: false, ...check };
}

export const ModifierConcealed = defineEvent<{ character: CharacterRef; modifier: number; total: number }>(
  'century.modifier.concealed',
  ({ character, modifier, total }) =>
    `With the secret ${signed(modifier)}, the total for ${character.name} is ${total}.`,
  { bookkeeping: true },
);

/** The check as its audience is told it. Under a call with secret terms, only the GM learns the modifier and the true total. */
export function asTold(turn: Turn, { termsConcealed }: Scene, character: CharacterRef, check: Check): Check {
  if (!termsConcealed) return check;
  const { modifiers, total } = check.roll;
  const shown = modifiers.filter(({ ruleId }) => ruleId !== CHECK_RULES.situation.id);
  const secret = sum(modifiers.filter((each) => !shown.includes(each)).map(({ value }) => value));
  turn.emit(ModifierConcealed, { character, modifier: secret, total }, gmAnd());
  return { ...check, termsConcealed, roll: { ...check.roll, modifiers: shown, total: total - secret } };
}

export const describeDice = ({ roll, termsConcealed }: Check): string =>
  `${describeRoll(roll)}${termsConcealed ? " before the GM's secret modifier" : ''}`;

/** Continues a sentence that has said what the roll was for. */
export const describeCheck = (check: Check): string =>
  `${lacking(check.missingKnack)}: ${describeDice(check)}, ${OUTCOME_NAMES[check.outcome]}.`;

export const CheckRolled = defineEvent<Check & { character: CharacterRef }>(
  'century.check.rolled',
  (check) => `${check.character.name} rolls ${titled(check.stat)}${describeCheck(check)}`,
  {
    lines: (check) => [
      `${check.character.name} ${OUTCOME_VERBS[check.outcome]} — rolls ${titled(check.stat)}${lacking(check.missingKnack)}: ${describeDice(check)}.`,
    ],
  },
);

/** Luck shows on an open sheet, so calling or paying it would give a secret roll away. */
function withoutLuck(scene: Scene, character: CenturyCharacter, called: Luck | null): CenturyCharacter {
  if (called !== null && character.luck !== null) {
    const message = `The table can see how ${character.name}'s luck stands, so it goes only on open rolls.`;
    scene.refuse(REFUSALS.LUCK_UNAVAILABLE(message, { field: 'luck', rule: CHECK_RULES.secretRolls }));
  }
  return { ...character, luck: null };
}

export const checkRoll = defineCommand({
  name: 'centuryCheckRoll',
  by: 'PLAYER',
  openCaption: true,
  input: commandInput('A check: 2d6 plus a stat.', {
    ...checkEntries,
    stat,
    faces,
    visibility: about(
      maybe(oneOf(ROLL_VISIBILITIES, 'RollVisibility')),
      'Who sees it',
      'Who sees it. By default the table, or the GM alone for a masked or hidden NPC.',
      {
        advanced: true,
        labels: {
          PUBLIC: 'Everyone',
          PRIVATE: 'The GM and the player',
          BLIND: ['Only the GM', 'Not even the player sees the result'],
        },
      },
    ),
  }),
  decide(input, scene) {
    const character = findRoller(scene, input, input.stat);
    if (!character) return undefined;
    const audience = scene.rollAudience(input.visibility, [character]);
    const roller =
      audience && character.visibility === 'OPEN' ? withoutLuck(scene, character, input.luck) : character;
    const planned = planCheck(houseRulesOf(scene.state), roller, input, {
      stat: input.stat,
      rule: CHECK_RULES.bands,
    });
    scene.checkFaces(input.faces, diceOf(planned.plan));

    return (turn) => {
      const rolled = rollCheck(turn, character.id, planned, input.faces, turn.diceFor(audience));
      const check = asTold(turn, scene, refTo(character), rolled);
      turn.announce(CheckRolled, { character: refTo(character), ...check }, audience);
      return { check: turn.picture.sees(audience) ? check : null };
    };
  },
});
