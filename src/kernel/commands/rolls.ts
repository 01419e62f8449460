import { type CharacterRef, charactersIn, refTo } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { describeRoll, DIE_KINDS, type DieKind, NO_RULE, type Roll, roll, rollsIn, sum } from '../dice/rolls';
import { secretRollId, SecretRolls } from '../dice/secret-rolls';
import { defineEvent } from '../campaign/journal';
import { viewCampaign } from '../campaign/view';
import { HIDDEN_CHARACTER, INVALID_INPUT, NOT_FOUND } from '../rules/refusals';
import { diceNotation, type DiceSum, LARGEST_MODIFIER, MOST_DICE, parseDice } from '../input/dice';
import type { Scene } from '../referee/scene';
import { about, commandInput, id, int, maybe, name, oneOf, or, realDice } from '../input/shapes';
import { readEach } from '../state/source';
import { audienceOfRoll, ROLL_VISIBILITIES } from '../secrets/visibility';

export const DiceRolled = defineEvent<{ seatName: string; notation: string; roll: Roll }>(
  'dice.rolled',
  ({ seatName, notation, roll }) => `${seatName} rolls ${notation}: ${describeRoll(roll)}.`,
);

export const RollRevealed = defineEvent<{
  eventId: string;
  rolledAtRevision: number;
  rolledSummary: string;
  characters: CharacterRef[];
  revealedRolls: Roll[];
}>('roll.revealed', ({ rolledSummary }) => `The GM reveals a roll. ${rolledSummary}`);

interface AskedDice {
  dice: string | null;
  kind: DieKind | null;
  count: number | null;
}

function sumAskedFor(scene: Scene, { dice, kind, count }: AskedDice): DiceSum | undefined {
  if (dice === null && kind !== null) return { terms: [{ kind, count: count ?? 1 }], modifier: 0 };
  const { value, problem } =
    dice !== null && (kind ?? count) === null
      ? parseDice(dice)
      : { problem: 'Give either the dice, such as 2d6+1, or a kind and a count.' };
  return value ?? scene.refuse(INVALID_INPUT(problem, { field: 'dice' }));
}

export const diceRoll = defineCommand({
  name: 'diceRoll',
  by: 'PLAYER',
  input: commandInput('Some dice: either `dice`, or a `kind` and a `count`.', {
    dice: about(maybe(name), 'Dice', 'A sum as players write it: 2d6+1, 1d6+1d12+2, 1D20+4, 4dF or d%.', {
      hint: 'Such as 2d6+1, 1d6+1d12 or 4dF.',
    }),
    kind: about(maybe(oneOf(DIE_KINDS, 'DieKind')), 'Die', 'Which die.', { only: 'PROGRAMS' }),
    count: about(maybe(int(1, MOST_DICE)), 'How many', 'How many, from 1 to 100. By default, one.', {
      only: 'PROGRAMS',
    }),
    modifier: about(
      or(int(-LARGEST_MODIFIER, LARGEST_MODIFIER), 0),
      'Modifier',
      'Added to the total, from -1,000 to 1,000.',
      { only: 'PROGRAMS' },
    ),
    visibility: about(
      maybe(oneOf(ROLL_VISIBILITIES, 'RollVisibility')),
      'Who sees it',
      'Who sees it. By default, everyone.',
      {
        labels: {
          PUBLIC: 'Everyone',
          PRIVATE: ['You and the GM', 'The GM can reveal it later'],
          BLIND: ['Only the GM', 'The GM can reveal it later'],
        },
      },
    ),
    faces: about(
      maybe(realDice),
      'Real dice',
      'What real dice showed. A player may give them only if the campaign allows it.',
      {
        hint: 'What each die showed, in order. Leave it empty to have them rolled for you.',
      },
    ),
  }),
  decide({ visibility, faces, ...input }, scene) {
    const asked = sumAskedFor(scene, input);
    if (!asked) return undefined;
    const each = asked.terms.flatMap((term) => Array<DieKind>(term.count).fill(term.kind));
    const [only, another] = new Set(each);
    const [kind, count] = [only && !another ? only : each, each.length];
    scene.checkFaces(faces, { kind, count });
    const { actor } = scene;
    const audience = audienceOfRoll(visibility ?? 'PUBLIC', actor.role === 'GM' ? null : actor.id);
    const notation = diceNotation({ ...asked, modifier: 0 });
    const modifier = asked.modifier + input.modifier;
    const modifiers = modifier === 0 ? [] : [{ value: modifier, source: 'modifier', ruleId: null }];
    return (turn) => {
      const label = `${actor.name}: ${notation}`;
      const rolled = roll(turn.diceFor(audience), { label, rule: NO_RULE, kind, count, modifiers, faces });
      turn.emit(DiceRolled, { seatName: actor.name, notation, roll: rolled }, audience);
      return { roll: turn.picture.sees(audience) ? rolled : null };
    };
  },
});

/** Whose roll it is. A label starts with the name that they had then. */
function rollerOf({ label }: Roll, named: CharacterRef[]): CharacterRef | undefined {
  const longestFirst = named.toSorted((a, b) => b.name.length - a.name.length);
  return (
    longestFirst.find(({ name }) => label.startsWith(name)) ?? (named.length === 1 ? named[0] : undefined)
  );
}

/** The dice and the total. What was rolled for, and what each modifier came from, may be secrets of their own. */
function bare(rolled: Roll, label: string): Roll {
  const value = sum(rolled.modifiers.map((each) => each.value));
  const modifiers = value === 0 ? [] : [{ value, source: 'in all', ruleId: null }];
  return { ...rolled, label, droppedBecause: null, modifiers, ruleId: NO_RULE.id };
}

export const rollReveal = defineCommand({
  name: 'rollReveal',
  by: 'GM',
  input: commandInput('A private or blind roll.', {
    eventId: about(id, 'Roll', 'The id of the secret event that holds it.'),
  }),
  decide({ eventId }, scene) {
    const secret = scene.state.get(SecretRolls, secretRollId(eventId));
    const [commit] = secret ? scene.picture.commits({ fromRevision: secret.revision, limit: 1 }) : [];
    const event = commit?.events.find((candidate) => candidate.id === eventId);
    if (!secret || !event) {
      const why = 'That event is not a secret roll. It may have been revealed or undone already.';
      return scene.refuse(NOT_FOUND(why, { field: 'eventId' }));
    }
    const named = charactersIn(event.data);
    const rolls = rollsIn(event.data);
    const rollers = readEach(rolls, (rolled) => {
      const roller = rollerOf(rolled, named);
      return roller && scene.state.get(scene.game.characters, roller.id);
    });
    for (const hidden of new Set(rollers.filter((roller) => roller?.visibility === 'HIDDEN'))) {
      const why = `The roll is by ${hidden?.name ?? ''}, who is hidden. Mask or reveal them first.`;
      scene.refuse(HIDDEN_CHARACTER(why, { field: 'eventId' }));
    }
    const seatName = named.length === 0 ? commit?.actor?.name : undefined;
    const revealedRolls = rolls.map((rolled, index) =>
      bare(rolled, rollers[index]?.name ?? seatName ?? 'Someone'),
    );
    return (turn) => {
      turn.remove(SecretRolls, secret.id);
      turn.announce(RollRevealed, {
        eventId,
        rolledAtRevision: secret.revision,
        rolledSummary: revealedRolls
          .map((rolled) => `${rolled.label} rolled ${describeRoll(rolled)}.`)
          .join(' '),
        characters: [...new Set(rollers)].flatMap((roller) => (roller ? refTo(roller) : [])),
        revealedRolls,
      });
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
