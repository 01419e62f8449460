import { VISIBILITIES } from '../../../kernel/campaign/characters';
import type { Command } from '../../../kernel/referee/command';
import { characterRestore } from '../../../kernel/commands/characters';
import { characterVisibilitySet } from '../../../kernel/commands/visibility';
import type { Move } from '../../../kernel/game';
import { toldApart } from '../../../kernel/text/names';
import { titled } from '../../../kernel/text/phrases';
import type { Picture } from '../../../kernel/secrets/picture';
import { readEach } from '../../../kernel/state/source';
import { KNACKS } from '../content/knacks';
import { SMALL_CHANGE_CENTS, STAFF_KNACKS } from '../content/money';
import { CRIMEFIGHTER, GADGET_KEYS } from '../content/paths';
import { STATS } from '../content/stats';
import { characterAdvance, characterAge, characterEvolve, destinations } from './advancement';
import { careGive, patientAdmit, patientDischarge } from './care';
import { cashTransfer } from './cash';
import { tiersOf } from './catalog';
import { CARES, type CenturyCharacter, Characters, healthOf, isKnockedOut } from './character';
import { checkRoll } from './checks';
import { Clocks } from './clock';
import { Encounters } from './combat/encounter';
import { slipsOf, StandingOrders } from './combat/slips';
import { canGiveFirstAid } from './condition';
import { characterRetire } from './creation-commands';
import { Calendars } from './eras';
import { healthAdjust, knockoutSet } from './health-commands';
import { heirCreate } from './heirs';
import { itemCommands } from './items';
import { badLuckCall } from './luck';
import { CARE_NAMES, dollars } from './phrases';
import { bankVisit, purchaseMake } from './purchases';
import { sleepTake } from './clock-commands';
import { conAttempt, windfallRetrieve, windfallStash } from './windfalls';

// What a character might do outside a round. Whether each is open is for the command itself to say.

/** A move that involves someone else is offered for this many characters at most. */
const NEIGHBOURS = 20;

const VISIBILITY_LABELS = {
  OPEN: 'Reveal to the table',
  MASKED: 'Show the table only a name',
  HIDDEN: 'Hide from the table',
};

const offer =
  ({ id }: CenturyCharacter) =>
  (label: string, command: Command, input: object = {}): Move => ({
    label,
    command,
    input: { characterId: id, ...input },
  });

function checkMoves(character: CenturyCharacter): Move[] {
  const move = offer(character);
  const staffKnack = character.job && STAFF_KNACKS[character.job.role];
  const knackMoves = [...new Set([...character.knacks, ...(staffKnack ? [staffKnack] : [])])].flatMap(
    (knack) => {
      const usual = KNACKS.find(({ key }) => key === knack)?.usualStat;
      return (usual ? [usual] : STATS).map((stat) =>
        move(`Roll ${titled(stat)} with ${titled(knack)}`, checkRoll, { stat, knack }),
      );
    },
  );
  const luckMoves = [
    ...STATS.map((stat) =>
      move(`Roll ${titled(stat)}, calling it lucky`, checkRoll, { stat, luck: 'LUCKY' }),
    ),
    move('Make the next roll unlucky', badLuckCall),
  ];
  return [
    ...STATS.map((stat) => move(`Roll ${titled(stat)}`, checkRoll, { stat })),
    ...knackMoves,
    ...(character.luck ? luckMoves : []),
  ];
}

function moneyMoves(picture: Picture, character: CenturyCharacter, others: CenturyCharacter[]): Move[] {
  const move = offer(character);
  const con = move('Try a con', conAttempt);
  const payee = others.find(({ wallet }) => !wallet);
  const gift = (cents: number) =>
    payee
      ? [move(`Hand ${dollars(cents)} to ${payee.name}`, cashTransfer, { recipientId: payee.id, cents })]
      : [];
  if (character.wallet) {
    return [
      ...[SMALL_CHANGE_CENTS, 10_000].map((priceCents) =>
        move(`Spend ${dollars(priceCents)}`, purchaseMake, { priceCents }),
      ),
      move('Visit a large bank', bankVisit),
      con,
      ...gift(SMALL_CHANGE_CENTS),
    ];
  }
  return [
    ...tiersOf(picture).map(({ key, name }) => move(`Buy: ${name}`, purchaseMake, { tier: key })),
    con,
    move('Stash windfalls', windfallStash),
    move('Fetch stashed windfalls', windfallRetrieve),
    ...gift(5),
  ];
}

function itemMoves(character: CenturyCharacter, [other]: CenturyCharacter[]): Move[] {
  const move = offer(character);
  return toldApart(character.items).flatMap(({ id: itemId, name, secret }) => [
    ...(other
      ? [move(`Hand to ${other.name}: ${name}`, itemCommands.itemTransfer, { itemId, recipientId: other.id })]
      : []),
    move(`Part with: ${name}`, itemCommands.itemRemove, { itemId }),
    secret
      ? move(`Reveal: ${name}`, itemCommands.itemReveal, { itemId })
      : move(`Keep secret: ${name}`, itemCommands.itemConceal, { itemId }),
  ]);
}

function healthMoves(picture: Picture, character: CenturyCharacter, others: CenturyCharacter[]): Move[] {
  const move = offer(character);
  // Only a healer is worth reading the whole cast for.
  const hurt = (canGiveFirstAid(character) ? picture.list(Characters) : [character, ...others])
    .filter((patient) => healthOf(patient) < patient.maxHealth)
    .sort((a, b) => Number(a.ownerId === null) - Number(b.ownerId === null))
    .slice(0, NEIGHBOURS);
  return [
    ...toldApart(hurt).flatMap(({ id, name }) =>
      CARES.map((care) =>
        move(`Give ${CARE_NAMES[care]} to ${name}`, careGive, {
          characterId: id,
          care,
          giverId: character.id,
        }),
      ),
    ),
    { label: 'Sleep for 8 hours', command: sleepTake, input: { characterIds: [character.id], minutes: 480 } },
    move('Be admitted by a doctor', patientAdmit),
    move('Leave the hospital', patientDischarge),
    ...(character.admission ? [move('Leave against advice', patientDischarge, { againstAdvice: true })] : []),
  ];
}

function lifeMoves(picture: Picture, character: CenturyCharacter): Move[] {
  const move = offer(character);
  const follow = (verb: string, command: Command, kind: 'ADVANCED' | 'EVOLVED') =>
    destinations(picture, character, kind).flatMap(({ type: { key: type, name } }) =>
      type === CRIMEFIGHTER
        ? GADGET_KEYS.map((gadget) =>
            move(`${verb} to ${name}, with a ${titled(gadget)}`, command, { type, gadget }),
          )
        : [move(`${verb} to ${name}`, command, { type })],
    );
  const heir = { name: 'Junior', type: 'ORPHAN', stats: character.stats };
  return [
    ...follow('Advance', characterAdvance, 'ADVANCED'),
    ...follow('Evolve', characterEvolve, 'EVOLVED'),
    move('Grow older into the new era', characterAge),
    ...(character.ownerId === null ? [] : [move('Hand on to an heir', heirCreate, heir)]),
    move('Retire', characterRetire),
  ];
}

function gmMoves(character: CenturyCharacter): Move[] {
  const move = offer(character);
  if (character.retired) return [move('Bring back into play', characterRestore)];
  const visibilities = character.ownerId === null ? VISIBILITIES : [];
  return [
    move('Take a hit', healthAdjust, { change: -1, reason: 'Hurt' }),
    ...(healthOf(character) < character.maxHealth
      ? [move('Regain 1 health', healthAdjust, { change: 1, reason: 'Healed' })]
      : []),
    ...(isKnockedOut(character) ? [move('Come round now', knockoutSet, { minutes: 0 })] : []),
    ...visibilities
      .filter((visibility) => visibility !== character.visibility)
      .map((visibility) => move(VISIBILITY_LABELS[visibility], characterVisibilitySet, { visibility })),
  ];
}

export function movesOutsideRounds(picture: Picture, character: CenturyCharacter): Move[] {
  // A hidden character deals only with others who are hidden.
  const others = picture
    .find(Characters, { limit: NEIGHBOURS })
    .filter(
      (other) =>
        other.id !== character.id && (other.visibility === 'HIDDEN') === (character.visibility === 'HIDDEN'),
    );
  return [
    ...checkMoves(character),
    ...moneyMoves(picture, character, others),
    ...itemMoves(character, others),
    ...healthMoves(picture, character, others),
    ...lifeMoves(picture, character),
    ...(picture.viewer?.role === 'GM' ? gmMoves(character) : []),
  ];
}

/** Fetches what judging the moves will read. A miss in the middle would have them all judged again. */
export function prefetchForMoves(picture: Picture, { id, encounterId }: CenturyCharacter): void {
  const reads = [
    () => picture.prefetch(Clocks, [Clocks.name]),
    () => picture.prefetch(Calendars, [Calendars.name]),
    () => encounterId !== null && slipsOf(picture, StandingOrders, encounterId, [id]),
    () => picture.viewer?.role === 'GM' && picture.list(Encounters),
  ];
  readEach(reads, (read) => read());
}
