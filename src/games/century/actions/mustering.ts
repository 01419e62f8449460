import { playerOf } from '../../../kernel/campaign/characters';
import { plainChoices } from '../../../kernel/forms/choices';
import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { SEEN_BY, sheetChoices } from '../../../kernel/forms/people';
import { about } from '../../../kernel/input/described';
import { id, list, maybe, name } from '../../../kernel/input/shapes';
import { type Picture } from '../../../kernel/secrets/picture';
import { COMBAT_LIMITS } from '../content/rules/combat';
import { joined } from '../services/catalog';
import { type CenturyCharacter, Characters, isKnockedOut } from '../services/character';
import { type Encounter, idsOf } from '../services/combat/encounter';
import { encounterJoin, encounterStart } from '../services/combat/encounter-commands';
import {
  encounterPrepare,
  encounterSpring,
  preparationDiscard,
  type Prepared,
  PreparedEncounters,
} from '../services/combat/prepared-encounters';
import { conditionOf, partyOf } from './people';

// Who takes part in a fight: starting one, laying one out in secret, and bringing more fighters in.

const group = 'Set the scene';

const FIGHTERS = about(maybe(list(id, COMBAT_LIMITS.fighters)), 'Fighters', 'Who is on one side.');
const SIDE_NAME = about(name, 'Side', 'What a side is called.', { seenBy: SEEN_BY.table });

const isFree = (character: CenturyCharacter) => character.encounterId === null && !isKnockedOut(character);

interface Muster {
  /** Who can be picked. */
  able?: (character: CenturyCharacter) => boolean;
  /** The sides that there are already. */
  sides?: readonly string[];
  /** Whether the players' characters start ticked. */
  party: boolean;
  /** Whether each of the two sides must have someone. */
  bothSides: boolean;
}

/** Asks for two lists of fighters, and returns them as the command takes them. */
function askSides<Given>(
  form: Form<Given>,
  picture: Picture,
  { able = isFree, sides = [], party, bothSides }: Muster,
) {
  const usual = [sides[0] ?? 'Heroes', sides[1] ?? 'Villains'] as const;
  const pick = (field: string, label: string, taken: readonly string[], ticked: string[] = []) =>
    form.aside(field, FIGHTERS, {
      label,
      choices: sheetChoices(
        picture,
        Characters,
        (each) => able(each) && !taken.includes(each.id),
        conditionOf,
      ),
      default: ticked.length > 0 ? ticked.slice(0, COMBAT_LIMITS.fighters - 1) : null,
      min: bothSides ? 1 : 0,
      ifNone: 'A fight needs someone for each side who is awake, and in no other fight.',
      decides: ['combatants'],
    }) ?? [];
  const first = pick(
    'firstSide',
    usual[0],
    [],
    party
      ? partyOf(picture)
          .filter(able)
          .map((each) => each.id)
      : [],
  );
  const second = pick('secondSide', usual[1], first);
  const picked = picture.requireMany(Characters, [...first, ...second]);
  const autopilot =
    picked.some((each) => playerOf(each) === null) &&
    form.flag('autopilot', 'Put the NPCs on autopilot', {
      hint: 'The dice choose their moves, so a round is played as soon as the players have declared.',
    });
  const suggestions = plainChoices(sides);
  const firstName = form.aside('firstSideName', SIDE_NAME, {
    label: 'Name of the first side',
    default: usual[0],
    suggestions,
    advanced: true,
  });
  const secondName = form.aside('secondSideName', SIDE_NAME, {
    label: 'Name of the second side',
    default: usual[1],
    suggestions,
    advanced: true,
  });
  const combatants = picked.map((each) => ({
    characterId: each.id,
    side: first.includes(each.id) ? (firstName ?? usual[0]) : (secondName ?? usual[1]),
    autopilot: autopilot && playerOf(each) === null,
  }));
  return { combatants, concealed: picked.some(({ visibility }) => visibility !== 'OPEN') };
}

const sidesOf = (entrants: readonly { side: string }[]) => joined(...entrants.map(({ side }) => side));

export const addFighters = (
  picture: Picture,
  { id: encounterId, places }: Encounter,
  filed: { group: string },
): Offer =>
  offer(encounterJoin, {
    ...filed,
    label: 'Add fighters',
    hint: 'They join the round that is being declared. Rename a side to start a new one.',
    given: { encounterId },
    subjectId: encounterId,
    ask(form) {
      const { combatants, concealed } = askSides(form, picture, {
        sides: sidesOf(places),
        party: false,
        bothSides: false,
      });
      form.set('combatants', combatants);
      if (concealed) form.ask('openSheets');
      form.submitAs('Join the fight');
    },
  });

function preparedActions(
  picture: Picture,
  { id: preparedId, name, combatants: prepared }: Prepared,
): Offer[] {
  const title = name ?? 'a prepared fight';
  const filed = { group, given: { preparedId }, subjectId: preparedId };
  return [
    offer(encounterSpring, {
      ...filed,
      label: `Spring ${title}`,
      hint: 'Starts the fight that you laid out. Add whoever walked into it.',
      ask(form) {
        const sides = sidesOf(prepared);
        const alone = sides.length < 2;
        const able = (each: CenturyCharacter) => isFree(each) && !idsOf(prepared).includes(each.id);
        const newcomers = sides.includes('Heroes') ? 'Newcomers' : 'Heroes';
        const { combatants } = askSides(form, picture, {
          able,
          sides: alone ? [newcomers, ...sides] : sides,
          party: alone,
          bothSides: false,
        });
        form.set('combatants', combatants);
        form.ask('openSheets');
        if (name !== null) form.ask('showName');
        if (prepared.some(({ situation }) => situation?.reason)) form.ask('showReasons');
        form.submitAs('Spring it');
      },
    }),
    offer(preparationDiscard, { ...filed, label: `Discard ${title}` }),
  ];
}

export const musteringActions = (picture: Picture): Offer[] => [
  offer(encounterStart, {
    label: 'Start a fight',
    group,
    hint: 'Each round, everyone picks a move in secret. It ends when one side is left standing.',
    ask(form) {
      const { combatants, concealed } = askSides(form, picture, { party: true, bothSides: true });
      form.set('combatants', combatants);
      if (concealed) form.ask('openSheets');
      form.ask('name', { seenBy: SEEN_BY.table });
      form.ask('knockoutMinutes');
      form.submitAs('Start the fight');
    },
  }),
  offer(encounterPrepare, {
    label: 'Prepare a fight',
    group,
    hint: 'Lays one out in secret, to spring later.',
    ask(form) {
      form.set(
        'combatants',
        askSides(form, picture, { able: () => true, party: true, bothSides: false }).combatants,
      );
      form.ask('name', { seenBy: SEEN_BY.gm });
      form.ask('knockoutMinutes');
      form.submitAs('Keep it for later');
    },
  }),
  ...picture.list(PreparedEncounters).flatMap((prepared) => preparedActions(picture, prepared)),
];
