import type * as v from 'valibot';
import { about } from '../../../kernel/input/described';
import { commandInput, flag, int, list, maybe, name, or } from '../../../kernel/input/shapes';
import { gmAnd } from '../../../kernel/secrets/audiences';
import { balanceOf, playerOf } from '../../../kernel/campaign/characters';
import { defineCommand } from '../../../kernel/referee/command';
import { listed, titled } from '../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import { same } from '../../../kernel/undo/parts';
import { ERAS, erasBetween } from '../content/eras';
import { MOST_KNACKS } from '../content/knacks';
import { WALLET_POINTS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { CHARACTER_RULES } from '../content/rules/characters';
import { TYPE_SYNONYMS } from '../content/synonyms';
import { balanceAmendments, CharacterAmended, itemAmendments, sheetAmendments } from './amend-event';
import { amendedItems, itemAmendmentShape, judgeItems } from './amend-items';
import { allTypes, joined, ownTypesOf } from './catalog';
import { type CenturyCharacter, Characters, healthOf } from './character';
import { faultsInSpread } from './character-design';
import { refAmongFighters } from './combat/encounter';
import { fightersChanged } from './combat/upkeep';
import { restoreHealth } from './condition';
import { characterId, combatKnack, keyText, reason, statsShape } from './inputs';
import { findNamed, missAmong } from './matching';
import { knackToLearn } from './named-knacks';
import { MOST_HEALTH, PLAYER_HEALTH, traitsOf } from './newcomers';
import { sheetOf } from './sheet';

const shape = commandInput('A correction to a sheet. Only what is given changes.', {
  characterId,
  reason,
  stats: about(maybe(statsShape), 'Stats', 'All four, each from -100 to 100.'),
  maxHealth: about(
    maybe(int(1, MOST_HEALTH)),
    'Full health',
    'Their greatest health, from 1 to 1,000. Wounds stay as they are.',
  ),
  gender: about(maybe(name), 'Gender', 'Free text.', { advanced: true }),
  clearGender: about(flag(), 'Leave the gender unsaid', 'Leaves their gender unsaid.'),
  type: about(
    maybe(name),
    'Another type',
    "Another type. It swaps the old one's knacks for its own, and brings no kit.",
    { advanced: true, hint: "It swaps the old type's knacks for its own, and brings no kit." },
  ),
  knacks: about(
    maybe(list(keyText, MOST_KNACKS)),
    'Knacks',
    'All their knacks, in place of those that they have.',
    { advanced: true },
  ),
  combatKnacks: about(
    maybe(list(combatKnack)),
    'In a fight, good at',
    'All their knacks for fights, besides what FIGHTING and PUNCHING give.',
    { advanced: true },
  ),
  items: about(or(list(itemAmendmentShape), []), 'Items', 'Changes to their items. Those not named stay.'),
});
type Input = v.InferOutput<typeof shape>;

/** Swaps what the old type gave for what the new one gives. Whatever they came by otherwise stays. */
function retyped(scene: Scene, character: CenturyCharacter, typed: string): CenturyCharacter {
  const types = allTypes(ownTypesOf(scene.state));
  const type = findNamed(types, typed, TYPE_SYNONYMS);
  if (!type) {
    const miss = missAmong('character type', typed, types, TYPE_SYNONYMS);
    scene.refuse(REFUSALS.UNKNOWN_TYPE(miss, { field: 'type', rule: CHARACTER_RULES.types }));
    return character;
  }
  const former = character.type;
  const given = traitsOf(type, typed);
  if (type.key === former?.key) return { ...character, title: given.title };
  const swap = <Key>(held: Key[], gained: Key[], lost: Key[] = []) =>
    joined(...gained, ...held.filter((key) => !lost.includes(key)));
  const wallet = former?.wealthy && !type.wealthy ? null : (character.wallet ?? given.wallet);
  return {
    ...character,
    ...given,
    knacks: swap(character.knacks, type.knacks, former?.knacks),
    combatKnacks: swap(character.combatKnacks, type.combatKnacks, former?.combatKnacks),
    wallet,
    estate: wallet && character.estate,
    luck: former?.lucky && !type.lucky ? null : (character.luck ?? given.luck),
    advancedFrom: null,
  };
}

function amended(scene: Scene, character: CenturyCharacter, input: Input): CenturyCharacter {
  const base = input.type === null ? character : retyped(scene, character, input.type);
  const knacks = input.knacks?.map((typed, at) => knackToLearn(scene, typed, `knacks.${at}`, base.knacks));
  return {
    ...base,
    stats: input.stats ?? base.stats,
    maxHealth: input.maxHealth ?? base.maxHealth,
    gender: input.clearGender ? null : (input.gender ?? base.gender),
    knacks: joined(...(knacks ?? base.knacks)),
    combatKnacks: joined(...(input.combatKnacks ?? base.combatKnacks)),
  };
}

/** For a player character, and only of what this amendment changes. */
function warnPastCreation(scene: Scene, before: CenturyCharacter, after: CenturyCharacter): void {
  const warn = (message: string, field: string) =>
    scene.warn(REFUSALS.PAST_CREATION(message, { field, rule: CHARACTER_RULES.amending }));
  const { type } = after;
  if (!same(after.stats, before.stats)) scene.warn(...faultsInSpread(after.stats));
  if (after.maxHealth !== before.maxHealth && after.maxHealth !== PLAYER_HEALTH) {
    warn(`A player character's greatest health is ${PLAYER_HEALTH}, not ${after.maxHealth}.`, 'maxHealth');
  }
  for (const field of ['knacks', 'combatKnacks'] as const) {
    const usual: string[] = [...before[field], ...(type?.[field] ?? [])];
    const extra = after[field].filter((knack) => !usual.includes(knack)).map(titled);
    if (extra.length > 0) warn(`${after.name}'s type does not give ${listed(extra)}.`, field);
  }
  if (type && type.key !== before.type?.key && erasBetween(type.era, after.era) < 0) {
    warn(`The ${type.name} belongs to ${ERAS[type.era].name}, a later era than ${after.name}'s.`, 'type');
  }
}

/** Brings the counted things into line with the amended sheet. */
function settleBalances(turn: Turn, before: CenturyCharacter, after: CenturyCharacter, reason: string): void {
  const { id } = before;
  const gained = after.maxHealth - before.maxHealth;
  const health = healthOf(before);
  // More greatest health heals no wound, and less takes only what no longer fits.
  const change = gained > 0 && health > 0 ? gained : Math.min(0, after.maxHealth - health);
  if (gained !== 0) restoreHealth(turn, id, change, reason);

  if (after.wallet && !before.wallet) {
    for (const account of ['CASH', 'WINDFALLS', 'STASHED_WINDFALLS'])
      turn.post(id, account, -balanceOf(before, account), reason);
    turn.post(id, 'WALLET_POINTS', WALLET_POINTS, reason);
  } else if (before.wallet && !after.wallet) {
    turn.post(id, 'WALLET_POINTS', -balanceOf(before, 'WALLET_POINTS'), reason);
  }
}

export const characterAmend = defineCommand({
  name: 'centuryCharacterAmend',
  by: 'GM',
  input: shape,
  decide(input, scene) {
    const { reason } = input;
    const before = scene.find(Characters, input.characterId, 'characterId');
    if (!before) return undefined;
    if (input.clearGender && input.gender !== null)
      scene.refuse(INVALID_INPUT('Give a gender or clear it, not both.', { field: 'clearGender' }));
    const after = amended(scene, before, input);
    const items = judgeItems(scene, before, input.items);
    const open = [
      ...sheetAmendments(before, after),
      ...itemAmendments(items.filter(({ secret }) => !secret)),
    ];
    const secrets = itemAmendments(items.filter(({ secret }) => secret));
    if (open.length + secrets.length + scene.refusals.length === 0) {
      scene.refuse(
        INVALID_INPUT(`That would change nothing on ${before.name}'s sheet.`, {
          field: 'reason',
          rule: CHARACTER_RULES.amending,
        }),
      );
    }
    if (before.ownerId !== null) warnPastCreation(scene, before, after);

    return (turn) => {
      turn.put(Characters, { ...after, items: amendedItems(turn, before.items, items) });
      settleBalances(turn, before, after, reason);
      const character = refAmongFighters(turn.state, before);
      const changes = [...open, ...balanceAmendments(before, turn.state.require(Characters, before.id))];
      if (changes.length > 0) turn.emit(CharacterAmended, { character, changes });
      if (secrets.length > 0)
        turn.emit(CharacterAmended, { character, changes: secrets }, gmAnd(playerOf(before)));
      fightersChanged(turn, [before.id]);
      return { character: sheetOf(turn.picture, before.id) };
    };
  },
});
