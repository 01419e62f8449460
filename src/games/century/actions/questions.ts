import { type Choice } from '../../../kernel/forms/choices';
import { Form } from '../../../kernel/forms/form';
import { type Picture } from '../../../kernel/secrets/picture';
import { ended, titled } from '../../../kernel/text/phrases';
import { erasBetween } from '../content/eras';
import { KNACKS } from '../content/knacks';
import { STAFF_KNACKS } from '../content/money';
import { type Range, statField, STATS, type Stats } from '../content/stats';
import type { CharacterType, Weapon } from '../content/types';
import { allTypes, ownTypesOf, playableTypes } from '../services/catalog';
import { type CenturyCharacter } from '../services/character';
import { type CheckOptions } from '../services/checks';
import { eraOf } from '../services/eras';
import type { Luck, RollPlan } from '../services/rolling';
import { byGm } from './people';

// Questions that several forms ask.

const meaningOf = (knack: string) => KNACKS.find(({ key }) => key === knack)?.meaning;

export const knackChoices = (keys: readonly string[]): Choice<string>[] =>
  keys.map((key) => ({ value: key, label: titled(key), detail: meaningOf(key) }));

/** Knacks to suggest where any can be typed. */
export const knackSuggestions = (held: readonly string[] = []): Choice<string>[] =>
  KNACKS.filter(({ key }) => !held.includes(key)).map(({ name, meaning }) => ({
    value: name,
    label: name,
    detail: meaning,
  }));

/** The knacks that a character can name on a roll, with any that their job gives. */
export function ownKnackChoices(
  { knacks, job }: CenturyCharacter,
  wanted: (knack: string) => boolean = () => true,
): Choice<string>[] {
  const staffKnack = job && STAFF_KNACKS[job.role];
  const onTheJob =
    job && staffKnack && !knacks.includes(staffKnack)
      ? [{ value: staffKnack, label: titled(staffKnack), detail: `+1 as a ${job.role.toLowerCase()}` }]
      : [];
  return [...knackChoices(knacks), ...onTheJob].filter(({ value }) => wanted(value));
}

/** The luck that a character could call now. */
export const luckToCall = ({ luck }: CenturyCharacter): Luck[] =>
  luck === 'READY' ? ['LUCKY'] : luck === 'OWED' ? ['UNLUCKY'] : [];

/** The fields that every check has, as a form leaves them. */
interface Rolling {
  knack?: string | null | undefined;
  luck?: Luck | null | undefined;
  modifier?: number | null | undefined;
  advantage?: boolean | null | undefined;
  faces?: number[] | null | undefined;
}

export const optionsIn = ({ knack, luck, modifier, advantage }: Rolling): CheckOptions => ({
  knack: knack ?? null,
  luck: luck ?? null,
  modifier: modifier ?? 0,
  advantage: advantage ?? false,
});

/** Asks for a Gambler's luck, and the GM's modifier and Advantage. */
export function askEdges<Given extends Rolling>(
  whole: Form<Given>,
  character: CenturyCharacter,
  knack: string | null,
  mayCallLuck = true,
): CheckOptions {
  const form = whole as unknown as Form<Rolling>;
  const luck = form.ask('luck', { among: mayCallLuck ? luckToCall(character) : [] });
  return optionsIn({ knack, luck, modifier: form.ask('modifier'), advantage: form.ask('advantage') });
}

export const facesHint = ({ keep }: RollPlan): string =>
  `${keep ? 'Four dice, one pair and then the other, such as 3 5 1 6' : 'Two dice, such as 3 5'}. Leave it empty to have them rolled.`;

const WEAPONS = [
  { value: 'NONE', label: 'No', traits: null },
  { value: 'MELEE', label: 'Melee', traits: { range: 'MELEE', twoHanded: false } },
  { value: 'BIG_MELEE', label: 'Melee, two-handed', traits: { range: 'MELEE', twoHanded: true } },
  { value: 'RANGED', label: 'Ranged', traits: { range: 'RANGED', twoHanded: false } },
  { value: 'BIG_RANGED', label: 'Ranged, two-handed', traits: { range: 'RANGED', twoHanded: true } },
] as const;

type Traits = { range?: Range | null | undefined; twoHanded?: boolean | null | undefined };

/** Asks in one question whether something is a weapon, and of what kind. The caller sets the field. */
export function askWeapon<Given>(form: Form<Given>, usual: Traits | null = null): Weapon | null {
  const isUsual = ({ traits }: (typeof WEAPONS)[number]) =>
    usual
      ? traits?.range === (usual.range ?? 'MELEE') && traits.twoHanded === (usual.twoHanded ?? false)
      : !traits;
  const kind = form.choose('weapon', 'A weapon?', {
    choices: WEAPONS,
    default: WEAPONS.find(isUsual)?.value,
    hint: 'A weapon doubles the hits against someone who has none. One that takes both hands cannot be knocked away.',
    decides: ['weapon'],
  });
  return WEAPONS.find(({ value }) => value === kind)?.traits ?? null;
}

/** Asks for four stats that may be any numbers, as the GM may give them. */
export function askFreeStats(form: Form<Stats>, advanced = false): void {
  for (const stat of STATS) form.ask(statField(stat), { advanced });
}

export const typeChoice = ({ key, name, description, knacks, lucky }: CharacterType): Choice<string> => {
  const goodAt = [...knacks.map(titled), ...(lucky ? ['Luck'] : [])];
  const detail = [description && ended(description), goodAt.length > 0 && `Good at: ${goodAt.join(', ')}.`];
  return { value: key, label: name, detail: detail.filter(Boolean).join(' ') || null };
};

/** The types that the viewer may give someone new. A GM may also use those that an era only names. */
export function typesOnOffer(picture: Picture): CharacterType[] {
  const own = ownTypesOf(picture);
  const playable = playableTypes(own);
  if (!byGm(picture)) return playable;
  const hasCome = ({ era }: CharacterType) => era !== 'EARLY_YEARS' && erasBetween(era, eraOf(picture)) >= 0;
  return allTypes(own).filter((type) => playable.includes(type) || hasCome(type));
}
