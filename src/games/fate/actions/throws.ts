import { playerOf } from '../../../kernel/campaign/characters';
import type { ChoiceSearch, Form } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { ROLL_VISIBILITIES, type RollVisibility } from '../../../kernel/secrets/visibility';
import { signed } from '../../../kernel/text/phrases';
import { standardSkill } from '../content/skills';
import type { FateCharacter } from '../services/character';
import { findNamed } from '../services/names';
import { conditionOf, Conditions } from '../services/play/condition-document';
import {
  type Attempt,
  bestDefenceOf,
  isDodge,
  planRoll,
  type RollPlan,
} from '../services/play/roll-arithmetic';
import { isGm } from './common';

// What every throw of the dice asks, whether it begins a check or answers one.

export type ThrowForm = Pick<
  Form<{
    modifier?: number | null;
    faces?: number[] | null;
    visibility?: RollVisibility | null;
    dodge?: boolean | null;
  }>,
  'ask'
>;

export const planOfRoll = (picture: Picture, roller: FateCharacter, attempt: Attempt): RollPlan =>
  planRoll(picture, roller, conditionOf(picture, roller.id), attempt);

/** `+2 Good Stealth, -1 Hurt`. */
export const describeModifiers = ({ modifiers }: RollPlan): string =>
  modifiers.map(({ value, source }) => `${signed(value)} ${source}`).join(', ');

/** The ways that this seat may have the roller's dice shown. */
export function visibilitiesFor(picture: Picture, { visibility }: FateCharacter): RollVisibility[] {
  const mayShow = visibility === 'OPEN' || (visibility === 'MASKED' && isGm(picture));
  return ROLL_VISIBILITIES.filter((each) => each !== 'PUBLIC' || mayShow);
}

export function askVisibility(
  form: ThrowForm,
  roller: FateCharacter,
  among: RollVisibility[],
): RollVisibility | null {
  const concealed = roller.visibility !== 'OPEN';
  return form.ask('visibility', {
    among,
    // A borrowed NPC would otherwise roll where their own player cannot see.
    default: concealed && playerOf(roller) !== null ? 'PRIVATE' : null,
    hint: concealed
      ? `${roller.name} rolls unseen unless you say otherwise.`
      : 'Left empty, it is as open as the check.',
  });
}

export function askDodge(form: ThrowForm, skill: string | null): void {
  if (skill !== null) form.ask('dodge', { default: isDodge(skill, null) });
}

/** What usually meets each skill, where that is not the skill itself. */
const MET_BY: Record<string, string> = {
  Stealth: 'Alertness',
  Alertness: 'Stealth',
  Examine: 'Stealth',
  Sincerity: 'Empathy',
  Empathy: 'Sincerity',
  Charisma: 'Sincerity',
  Presence: 'Sincerity',
};

/** What a sensible defender answers with. `skill` is the challenger's, if it is known. */
export function usualAnswer(defender: FateCharacter, exchange: boolean, skill: string | null): string {
  if (exchange) return bestDefenceOf(defender);
  if (skill === null) return 'Alertness';
  return (
    MET_BY[standardSkill(skill)?.name ?? ''] ??
    (standardSkill(skill) ?? findNamed(defender.skills, skill))?.name ??
    'Alertness'
  );
}

/** As far as the viewer knows. */
export const takenOutIds = (picture: Picture): string[] =>
  picture.find(Conditions, { containing: [{ takenOut: true }] }).map(({ characterId }) => characterId);

export const askAgainst = (form: Pick<Form, 'choose'>, opponents: ChoiceSearch<string>) =>
  form.choose('against', 'Against', {
    default: 'DIFFICULTY',
    choices: [
      { value: 'DIFFICULTY', label: 'A difficulty', detail: 'Reaching it succeeds' },
      ...(opponents.find(null, 1).length > 0
        ? [{ value: 'OPPONENT', label: 'Someone', detail: 'They roll too, and the higher wins' }]
        : []),
      { value: 'NOTHING', label: 'Just roll', detail: 'To see how well it goes' },
    ],
  });
