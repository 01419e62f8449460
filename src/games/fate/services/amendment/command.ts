import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { about, commandInput, id } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { INVALID_INPUT, type Warning } from '../../../../kernel/rules/refusals';
import type { Documents } from '../../../../kernel/state/state';
import { ended } from '../../../../kernel/text/phrases';
import { CAMPAIGN_YEAR, OLDEST, YOUNGEST } from '../../content/ages';
import { labelOf } from '../../content/ladder';
import { REFUSALS } from '../../content/refusals';
import { CHILD_RULES } from '../../content/rules/children';
import { GROWTH_RULES } from '../../content/rules/growth';
import { TRAINING_RULES } from '../../content/rules/phase';
import { SKILL_RULES } from '../../content/rules/skills';
import { standardSkill } from '../../content/skills';
import { phaseLived } from '../calendar';
import {
  Characters,
  type FateCharacter,
  hidesAnAspect,
  playerAndGm,
  rankIn,
  stepsIn1939,
} from '../character';
import { Generations, planOf } from '../generation/documents';
import { livingIn, phaseUnderWay, siblingIn } from '../generation/family';
import { barToTraining } from '../generation/plans';
import { describeShortfall, isOpenTo } from '../generation/raises';
import { Plans } from '../generation/sealed';
import { reasonInput } from '../inputs';
import { TOP_RANK } from '../pyramid/pyramid';
import { sheetOf } from '../sheet';
import { followAmendment } from './aftermath';
import { changesBetween, describeChange, type SheetChange } from './changes';
import { editsShape, SheetEditor } from './editing';

interface Amended {
  character: CharacterRef;
  amendments: SheetChange[];
}

const linesOf = ({ character, amendments }: Amended) =>
  [`The GM amends ${character.name}'s sheet`, ...amendments.map(describeChange)].map(ended);

export const CharacterAmended = defineEvent<Amended>(
  'fate.character.amended',
  (data) => linesOf(data).join(' '),
  {
    lines: linesOf,
  },
);

/** Where the amendment takes a child past the rules of creation. */
function liberties(before: FateCharacter, after: FateCharacter, phase: number): Warning[] {
  const { name, age } = after;
  const warnings: Warning[] = [];
  if (age !== before.age && (age < YOUNGEST || age > OLDEST)) {
    const message = `A child is from ${YOUNGEST} to ${OLDEST} in ${CAMPAIGN_YEAR}, not ${age}.`;
    warnings.push(REFUSALS.INVALID_AGE(message, { field: 'age', rule: CHILD_RULES.age }));
  }
  const field = 'skills';
  for (const { name: skill, rank, style } of after.skills) {
    const changed = rank !== rankIn(before, skill);
    if (rank > 0 && !isOpenTo(after, phase, skill) && (changed || isOpenTo(before, phase, skill))) {
      const where = { field: changed ? field : 'age', rule: SKILL_RULES.gates };
      warnings.push(REFUSALS.SKILL_LOCKED(`${name} is too young to have learnt ${skill}.`, where));
    }
    if (changed && (rank < 0 || rank > TOP_RANK)) {
      const message = `A child's skills run from Average to Superb, and ${skill} would be ${labelOf(rank)}.`;
      warnings.push(REFUSALS.SKILL_CAP(message, { field, rule: SKILL_RULES.ranks }));
    }
    if (changed && style === null && standardSkill(skill)?.needsStyle) {
      warnings.push(
        REFUSALS.STYLE_REQUIRED(`${skill} has no style, such as boxing.`, { field, rule: SKILL_RULES.style }),
      );
    }
  }
  const shortfall = describeShortfall(after.skills);
  if (shortfall && shortfall !== describeShortfall(before.skills)) {
    const message = `The pyramid does not stand: ${shortfall}. ${name}'s next spending must balance it.`;
    warnings.push(REFUSALS.PYRAMID_UNBALANCED(message, { field, rule: GROWTH_RULES.rebalance }));
  }
  return warnings;
}

/** A planned lesson between siblings that the new age rules out. It stands, unless the GM reopens the plan. */
function lessonsRuledOut(state: Documents, before: FateCharacter, after: FateCharacter): Warning[] {
  const generation = state.get(Generations);
  if (!generation || stepsIn1939(before) === stepsIn1939(after)) return [];
  const sealed = Plans.read(state, generation.childIds);
  const amended = (child: FateCharacter) => (child.id === after.id ? after : child);
  return livingIn(state, generation).flatMap((pupil) => {
    const trainer = siblingIn(state, sealed.get(pupil.id) ?? planOf(generation, pupil.id));
    const bar = trainer && !barToTraining(pupil, trainer) && barToTraining(amended(pupil), amended(trainer));
    const where = { field: 'age', rule: TRAINING_RULES.eligible };
    return bar
      ? REFUSALS.TRAINER_NOT_ELIGIBLE(`${bar} The plan for it stands unless it is reopened.`, where)
      : [];
  });
}

export const characterAmend = defineCommand({
  name: 'fateCharacterAmend',
  by: 'GM',
  input: commandInput('Corrections to a sheet. Only what is named changes.', {
    ...editsShape.entries,
    characterId: about(id, 'Character', 'A child or an NPC.'),
    reason: reasonInput,
  }),
  decide({ characterId, reason, ...edits }, scene) {
    const before = scene.find(Characters, characterId, 'characterId');
    if (!before) return undefined;
    const { sheet: after, renamings } = new SheetEditor(scene, before).make(edits);
    const { open, secret } = changesBetween(scene.state, before, after, renamings);
    if (open.length + secret.length === 0 && scene.refusals.length === 0) {
      scene.refuse(
        INVALID_INPUT(`This would change nothing on ${before.name}'s sheet.`, {
          field: 'skills',
          rule: GROWTH_RULES.amendment,
        }),
      );
    }
    if (before.ownerId !== null) {
      scene.warn(...liberties(before, after, phaseUnderWay(scene.state) ?? phaseLived(scene.state)));
      scene.warn(...lessonsRuledOut(scene.state, before, after));
    }

    return (turn) => {
      if (hidesAnAspect(before, after)) turn.conceals();
      turn.put(Characters, after);
      const character = refTo(after);
      if (open.length > 0) turn.emit(CharacterAmended, { character, amendments: open });
      if (secret.length > 0)
        turn.emit(CharacterAmended, { character, amendments: secret }, playerAndGm(after));
      followAmendment(turn, before, renamings);
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});
