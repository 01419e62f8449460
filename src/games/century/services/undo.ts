import type { Document, Kind } from '../../../kernel/state/documents';
import type { State } from '../../../kernel/state/state';
import { idsIn } from '../../../kernel/undo/images';
import { mentionOf, pathTo, pathToIds } from '../../../kernel/undo/paths';
import { isOf, restores, type Reversal, type UndoRules } from '../../../kernel/undo/rules';
import { HomebrewTypes, OwnTiers } from './catalog';
import { type ACCOUNTS, type CenturyCharacter, Characters, healthOf, isKnockedOut } from './character';
import { type Clock, Clocks, knockedOutIds } from './clock';
import { type Chase, Chases } from './combat/chase-document';
import { type Encounter, Encounters, fightersOf, idsOf, isStanding, refreshed } from './combat/encounter';
import { Timers } from './combat/progress';
import { keepDeclarations } from './combat/replay';
import { Declarations, type Slip, SLIPS, slipsOf, StandingOrders } from './combat/slips';
import { Calendars } from './eras';

// Which later commands rely on a change. The GM learns what blocks an undo, so nothing here reads a sealed choice.

type FieldOf<Doc> = keyof Doc & string;

/** One field of a document, or one entry of that field. */
const fieldPath = <Doc extends Document>(
  kind: Kind<Doc>,
  id: string,
  field: NoInfer<FieldOf<Doc>>,
  ...entry: string[]
) => pathTo(kind, id, field, ...entry);

const putsBack = <Doc extends Document>(reversal: Reversal<Doc>, ...fields: NoInfer<FieldOf<Doc>>[]) =>
  restores(reversal, ...fields);

const fieldsOf = (characterId: string, ...fields: FieldOf<CenturyCharacter>[]) =>
  fields.map((field) => fieldPath(Characters, characterId, field));

const healthPath = (characterId: string) =>
  fieldPath(Characters, characterId, 'balances', 'HEALTH' satisfies (typeof ACCOUNTS)[number]);

const laterRounds = (encounterId: string) =>
  (['round', 'ending'] as const).map((field) => fieldPath(Encounters, encounterId, field));

/** Slips and timers have ids that start with their fight's. */
const fightOf = (id: string) => id.slice(0, id.indexOf(':'));

/** What has since left a fight at odds with its fighters' sheets, or with nobody to wait for. */
function outOfStep(restored: State, encounterId: string | null): string[] {
  const encounter = encounterId === null ? undefined : restored.get(Encounters, encounterId);
  if (encounter?.ending !== null) return [];
  const { id, places } = encounter;
  const stale = fightersOf(restored, encounter).filter((fighter) => {
    const { status, canShoot } = refreshed(fighter);
    return status !== fighter.status || canShoot !== fighter.canShoot;
  });
  const standing = places.filter(isStanding);
  const awaited = idsOf(standing);
  const decided = new Set(standing.map(({ side }) => side)).size < 2;
  const complete = slipsOf(restored, Declarations, id, awaited).size === awaited.length;
  return [
    ...idsOf(stale).flatMap((characterId) => [
      ...fieldsOf(characterId, 'items', 'wakesAt', 'retired'),
      fieldPath(Encounters, id, 'places', characterId),
    ]),
    ...(decided || complete ? [fieldPath(Encounters, id, 'places')] : []),
    ...(complete ? [pathToIds(Declarations, `${id}:`)] : []),
  ];
}

function onCharacter(reversal: Reversal<CenturyCharacter>, restored: State): string[] {
  const { id, current: now, restored: then } = reversal;
  if (!now || !then) return [];
  return [
    ...(healthOf(now) === healthOf(then) ? [] : fieldsOf(id, 'wakesAt')),
    ...(healthOf(then) > then.maxHealth ? [healthPath(id), ...fieldsOf(id, 'maxHealth')] : []),
    ...(putsBack(reversal, 'wakesAt') && isKnockedOut(then)
      ? [fieldPath(Clocks, Clocks.name, 'minutes'), mentionOf(id, Chases), healthPath(id)]
      : []),
    ...(putsBack(reversal, 'wallet') ? fieldsOf(id, 'balances') : []),
    ...(putsBack(reversal, 'encounterId') && then.encounterId !== null ? [mentionOf(id, Chases)] : []),
    ...(putsBack(reversal, 'items', 'wakesAt', 'retired') ? outOfStep(restored, then.encounterId) : []),
  ];
}

function onFight(reversal: Reversal<Encounter>, restored: State): string[] {
  const { id, current: now, restored: then } = reversal;
  if (!now || !then || putsBack(reversal, 'round', 'ending')) {
    const sealedSince = [...(then ? [Declarations] : SLIPS), Timers].map((kind) => pathToIds(kind, `${id}:`));
    const concealedSince = idsOf(then?.places ?? []).flatMap((fighterId) =>
      fieldsOf(fighterId, 'visibility'),
    );
    const resumed = now?.ending && then ? [pathTo(Calendars), ...concealedSince] : [];
    return [pathTo(Encounters, id), ...sealedSince, ...resumed, ...outOfStep(restored, id)];
  }
  const affected = now.places.flatMap(({ characterId, status, canShoot, side }) => {
    const former = then.places.find((place) => place.characterId === characterId);
    if (former?.status === status && former.side === side && former.canShoot >= canShoot) return [];
    return [...laterRounds(id), ...SLIPS.map((kind) => pathToIds(kind, `${id}:${characterId}`))];
  });
  return [fieldPath(Encounters, id, 'ending'), ...affected, ...outOfStep(restored, id)];
}

function onSlip({ kind, id, restored: slip }: Reversal<Slip>, restored: State): string[] {
  const encounterId = fightOf(id);
  // A round leaves a standing order as it was, so any later round may have played it.
  if (!slip) return [pathTo(kind, id), ...(kind === StandingOrders ? laterRounds(encounterId) : [])];
  return [
    pathTo(kind, id),
    ...laterRounds(encounterId),
    fieldPath(Encounters, encounterId, 'places', slip.characterId),
    ...fieldsOf(slip.characterId, 'ownerId', 'lentToId'),
    ...outOfStep(restored, encounterId),
  ];
}

const onChase = ({ id, restored: chase }: Reversal<Chase>): string[] => [
  pathTo(Chases, id),
  ...(chase ? [pathTo(Calendars)] : []),
  ...idsIn(chase).flatMap((characterId) => [
    mentionOf(characterId, Chases),
    ...fieldsOf(characterId, 'encounterId', 'wakesAt', 'retired', 'visibility'),
  ]),
];

/** A knockout that began after the clock moved is timed from the later hour. */
const onClock = (reversal: Reversal<Clock>, restored: State): string[] =>
  putsBack(reversal, 'minutes') ? knockedOutIds(restored).flatMap((id) => fieldsOf(id, 'wakesAt')) : [];

/** The field of every character in play who passes the test. */
const fieldOfThose = (
  state: State,
  field: FieldOf<CenturyCharacter>,
  test: (character: CenturyCharacter) => boolean,
) =>
  state
    .list(Characters)
    .filter(test)
    .flatMap(({ id }) => fieldsOf(id, field));

export const undo: UndoRules = {
  keepDeclarations,

  blank(kind, id) {
    if (kind.name === Clocks.name) return { id, minutes: 0 };
    return kind.name === OwnTiers.name ? { id, entries: [] } : undefined;
  },

  reliedOnAt(reversal, restored) {
    const { kind, id } = reversal;
    if (isOf(Characters, reversal)) return onCharacter(reversal, restored);
    if (isOf(Encounters, reversal)) return onFight(reversal, restored);
    if (isOf(Chases, reversal)) return onChase(reversal);
    if (isOf(Clocks, reversal)) return onClock(reversal, restored);
    for (const slips of SLIPS) if (isOf(slips, reversal)) return onSlip(reversal, restored);
    if (isOf(Calendars, reversal)) {
      const era = reversal.current?.era;
      return [pathTo(kind), ...fieldOfThose(restored, 'era', (character) => character.era === era)];
    }
    if (kind.name === Timers.name) return [pathTo(kind, id), ...laterRounds(fightOf(id))];
    if (isOf(HomebrewTypes, reversal)) {
      const key = (reversal.current ?? reversal.restored)?.key;
      return [pathTo(kind, id), ...fieldOfThose(restored, 'type', ({ type }) => type?.key === key)];
    }
    return kind.name === OwnTiers.name ? [] : undefined;
  },

  canHold(sheet, account) {
    const character = sheet as CenturyCharacter;
    const health = healthOf(character);
    return account !== 'HEALTH' || (health <= character.maxHealth && (health > 0 || isKnockedOut(character)));
  },
};
