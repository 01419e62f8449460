import { toKey } from '../../../kernel/text/keys';
import { listed, titled } from '../../../kernel/text/phrases';
import { type Field, SIMILAR_NAME, UNKNOWN_KNACK } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { combatKnacksOf, knackFits, KNACKS, type KnackUse } from '../content/knacks';
import { STAFF_KNACKS } from '../content/money';
import { CHECK_RULES } from '../content/rules/checks';
import { KNACK_SYNONYMS } from '../content/synonyms';
import { joined } from './catalog';
import type { CenturyCharacter } from './character';
import { findNamed, nearestNamed } from './matching';
import { COMBAT_KNACKS } from '../content/stats';

// Knacks as people name them: by key, or in the game's own words.

/** All that a check can name and gain by. */
const usableKnacks = (character: CenturyCharacter): string[] =>
  joined(
    ...character.knacks,
    ...combatKnacksOf(character),
    character.job && STAFF_KNACKS[character.job.role],
  );

const asEntries = (keys: readonly string[]) => keys.map((key) => ({ key }));

/** The key of the character's own knack that was meant, or else of whatever was typed. */
export function knackNamed(character: CenturyCharacter, typed: string | null): string | null {
  if (typed === null) return null;
  return findNamed(asEntries(usableKnacks(character)), typed, KNACK_SYNONYMS)?.key ?? (toKey(typed) || null);
}

const useInWords = (use: KnackUse) =>
  use === 'CON' || use === 'PURCHASE' ? `a ${use.toLowerCase()}` : `a roll of ${titled(use)}`;

/** Warns of a knack that the character lacks, and leaves one that is stretched for the GM to allow. */
export function checkNamedKnack(
  scene: Scene,
  character: CenturyCharacter,
  typed: string | null,
  use: KnackUse,
  field: Field = 'knack',
): void {
  if (typed === null) return;
  const knacks = usableKnacks(character);
  const held = findNamed(asEntries(knacks), typed, KNACK_SYNONYMS)?.key;
  if (held !== undefined) {
    if (!knackFits(held, use))
      scene.askGm(
        `The ${titled(held)} knack on ${useInWords(use)} is the GM's to allow.`,
        field,
        CHECK_RULES.fittingKnack,
      );
    return;
  }
  const near = nearestNamed(asEntries(knacks), typed, KNACK_SYNONYMS);
  const message = [
    `${character.name} has no knack called "${typed}".`,
    ...(near ? [`Did you mean ${titled(near.key)}?`] : []),
    knacks.length > 0 ? `They have ${listed(knacks.map(titled))}.` : 'They have none.',
  ].join(' ');
  scene.warn(UNKNOWN_KNACK(message, { field, rule: CHECK_RULES.namedKnack }));
}

/** The key of a knack that the GM gives. Any new one is allowed, but one close to a known knack is warned of. */
export function knackToLearn(
  scene: Scene,
  typed: string,
  field: Field,
  held: readonly string[] = [],
): string {
  const known = [...asEntries([...held, ...COMBAT_KNACKS]), ...KNACKS];
  const found = findNamed(known, typed, KNACK_SYNONYMS);
  if (found) return found.key;
  const near = nearestNamed(known, typed);
  if (near)
    scene.warn(SIMILAR_NAME(`"${typed}" would be a new knack. Did you mean ${titled(near.key)}?`, { field }));
  return toKey(typed);
}
