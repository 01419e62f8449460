import * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, oneOf } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineKind } from '../../../kernel/state/documents';
import type { Wait } from '../../../kernel/game';
import { defineEvent } from '../../../kernel/campaign/journal';
import { viewCampaign } from '../../../kernel/queries/campaign';
import type { Documents } from '../../../kernel/state/state';
import type { Turn } from '../../../kernel/referee/turn';
import { shown } from '../../../kernel/secrets/veil';
import { ERA_KEYS, type EraKey, ERAS, erasBetween } from '../content/eras';
import { REFUSALS } from '../content/refusals';
import { ERA_RULES } from '../content/rules/eras';
import { HEALTH_RULES } from '../content/rules/health';
import { type CenturyCharacter, Characters } from './character';
import { Chases } from './combat/chase-document';
import { houseRulesOf } from './house-rules';
import { namesOf } from './phrases';

export const Calendars = defineKind({
  name: 'century.calendar',
  noun: 'calendar',
  knownTo: 'everyone',
  fields: shown('id', 'era', 'veteranIds'),
  shape: v.object({
    id: v.string(),
    era: v.picklist(ERA_KEYS),
    /** The player characters who were in play when it began. */
    veteranIds: v.array(v.string()),
  }),
});

export const eraOf = (documents: Documents): EraKey => documents.get(Calendars)?.era ?? 'EARLY_YEARS';

export const EraBegan = defineEvent<{ era: EraKey; formerEra: EraKey; veterans: CharacterRef[] }>(
  'century.era.began',
  ({ era, veterans }) =>
    `${ERAS[era].name} begin.` +
    (veterans.length > 0 ? ` It is time for ${namesOf(veterans)} to age, evolve or hand on to an heir.` : ''),
);

export const eraBegin = defineCommand({
  name: 'centuryEraBegin',
  by: 'GM',
  input: commandInput('A move to a later era.', {
    era: about(oneOf(ERA_KEYS, 'CenturyEra'), 'Era', 'The new era. Those between are skipped.'),
  }),
  decide({ era }, scene) {
    const formerEra = eraOf(scene.state);
    if (erasBetween(formerEra, era) < 1) {
      const message = `The campaign is in ${ERAS[formerEra].name}, and can only move to a later era.`;
      scene.refuse(REFUSALS.WRONG_ERA(message, { field: 'era', rule: ERA_RULES.eras }));
    }
    const characters = scene.state.list(Characters);
    const rule = HEALTH_RULES.busy;
    const fighter = characters.find(({ encounterId }) => encounterId !== null);
    if (fighter)
      scene.refuse(REFUSALS.IN_A_FIGHT(`An era cannot end while ${fighter.name} is in a fight.`, { rule }));
    if (scene.state.list(Chases).length > 0)
      scene.refuse(REFUSALS.IN_A_CHASE('An era cannot end during a chase.', { rule }));
    const veterans = characters.filter(({ ownerId }) => ownerId !== null).map(refTo);
    return (turn) => {
      turn.put(Calendars, { id: Calendars.name, era, veteranIds: veterans.map(({ id }) => id) });
      turn.emit(EraBegan, { era, formerEra, veterans });
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});

/** The player characters who have yet to enter the campaign's era. */
export function awaitedVeterans(documents: Documents): Wait[] {
  const calendar = documents.get(Calendars);
  if (!calendar) return [];
  const { playersEnterEras } = houseRulesOf(documents);
  return documents
    .requireMany(Characters, calendar.veteranIds)
    .filter(({ retired, era }) => !retired && era !== calendar.era)
    .map(({ id, name, ownerId }) => ({
      seatId: playersEnterEras ? ownerId : null,
      characterId: id,
      mutation: 'centuryCharacterAge',
      actionNames: ['centuryCharacterAge', 'centuryCharacterEvolve', 'centuryHeirCreate'],
      summary: `${name} has yet to age, evolve or hand on to an heir for ${ERAS[calendar.era].name}.`,
    }));
}

/** A player character who comes back from an earlier era has the same choice to make as the others had. */
export function awaitIfBehind(turn: Turn, { id, ownerId, era }: CenturyCharacter): void {
  const calendar = turn.state.get(Calendars);
  if (!calendar || ownerId === null || era === calendar.era || calendar.veteranIds.includes(id)) return;
  turn.put(Calendars, { ...calendar, veteranIds: [...calendar.veteranIds, id] });
}
