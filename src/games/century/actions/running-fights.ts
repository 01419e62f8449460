import { playerOf } from '../../../kernel/campaign/characters';
import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { type Picture } from '../../../kernel/secrets/picture';
import { type Seen } from '../../../kernel/secrets/veil';
import { readEach } from '../../../kernel/state/source';
import { span } from '../../../kernel/text/phrases';
import { joined } from '../services/catalog';
import { ACTION_NAMES } from '../services/combat/choice';
import { deadlineSet, roundResolve } from '../services/combat/deadlines';
import {
  type Encounter,
  Encounters,
  idsOf,
  isAwaited,
  isPresent,
  isStanding,
  type KnownFighter,
  knownFighters,
} from '../services/combat/encounter';
import { encounterEnd, encounterLeave } from '../services/combat/encounter-commands';
import { extrasRetire } from '../services/combat/extras';
import { autopilotSet, situationSet } from '../services/combat/fighter-commands';
import { timerId, Timers } from '../services/combat/progress';
import { Declarations, slipsOf } from '../services/combat/slips';
import { type GivenTo } from '../services/inputs';
import { namesOf } from '../services/phrases';
import { fighterChoices } from './declaring';
import { addFighters } from './mustering';

// What the GM does in a fight under way, and after it.

const ROUND_LENGTHS = [60, 300, 3_600, 86_400, 259_200];

/** So many of the latest fights can have their extras retired from a form, once they are over. */
const RECENT_FIGHTS = 3;

const groupOf = ({ name }: Encounter) => (name === null ? 'Fight' : `Fight: ${name}`);

const isExtra = ({ sheet }: KnownFighter) =>
  !!sheet && playerOf(sheet) === null && !sheet.job && !sheet.retired;

function clearingAway(picture: Picture, encounter: Seen<Encounter>): Offer[] {
  const { id: encounterId, ending } = encounter;
  const extras = knownFighters(picture, encounter).filter(
    (fighter) => isExtra(fighter) && (ending !== null || !isStanding(fighter)),
  );
  if (extras.length === 0) return [];
  return [
    offer(extrasRetire, {
      label: 'Clear away the NPCs',
      group: groupOf(encounter),
      hint: `Retires ${namesOf(extras)}, but for any that you keep.`,
      given: { encounterId },
      subjectId: encounterId,
      ask(form) {
        form.ask('keepIds', { choices: fighterChoices(extras) });
        form.submitAs('Retire the rest');
      },
    }),
  ];
}

function askDeadline(
  form: Form<GivenTo<typeof deadlineSet>>,
  picture: Picture,
  { id, defaultAction }: Encounter,
): void {
  const current = picture.get(Timers, timerId(id))?.roundSeconds ?? null;
  const choices = joined(...ROUND_LENGTHS, current).map((value) => ({ value, label: span(value) }));
  form.ask('roundSeconds', { choices, default: current, hint: 'Leave it empty for no limit.' });
  form.ask('defaultAction', { default: defaultAction, required: true });
  form.ask('deadline', { hint: 'Such as 10 minutes, or 2 days.' });
  form.submitAs('Set it');
}

function askSituation(form: Form<GivenTo<typeof situationSet>>, fighters: KnownFighter[]): void {
  const [firstId] = form.ask('characterIds', { choices: fighterChoices(fighters) }) ?? [];
  const held = fighters.find(({ id }) => id === firstId)?.situation;
  for (const key of ['modifier', 'advantage', 'thisRoundOnly', 'reason'] as const)
    form.ask(key, { default: held?.[key] });
  form.submitAs('Set it');
}

function askAutopilot(form: Form<GivenTo<typeof autopilotSet>>, npcs: KnownFighter[]): void {
  const steered = npcs.filter(({ autopilot }) => !autopilot);
  const picked = form.ask('characterIds', {
    choices: fighterChoices(npcs),
    default: idsOf(steered.length > 0 ? steered : npcs),
    min: 1,
  });
  form.ask('autopilot', { default: steered.some(({ id }) => picked?.includes(id)) });
}

function running(picture: Picture, encounter: Seen<Encounter>): Offer[] {
  const { id: encounterId, round, defaultAction } = encounter;
  const filed = { group: groupOf(encounter), subjectId: encounterId, given: { encounterId } };
  const present = knownFighters(picture, encounter).filter(isPresent);
  const npcs = present.filter(({ sheet }) => sheet && playerOf(sheet) === null);
  const declared = slipsOf(picture, Declarations, encounterId, idsOf(present));
  const waiting = present.some((fighter) => isAwaited(fighter) && !declared.has(fighter.id));
  const autopilot = offer(autopilotSet, {
    ...filed,
    label: 'Autopilot',
    hint: "The dice choose an NPC's moves, and no round waits for them.",
    ask: (form) => askAutopilot(form, npcs),
  });
  return [
    offer(roundResolve, {
      ...filed,
      label: waiting ? 'Stop waiting' : `Play round ${round}`,
      given: { encounterId, round },
      ...(waiting && {
        confirm: `Round ${round} is played now. Whoever has not declared follows their standing order, or else their move is: ${ACTION_NAMES[defaultAction]}. Go on?`,
      }),
    }),
    offer(deadlineSet, {
      ...filed,
      label: 'Deadline',
      hint: 'When it passes, the round is played without those who are late.',
      ask: (form) => askDeadline(form, picture, encounter),
    }),
    offer(situationSet, {
      ...filed,
      label: 'Give an edge',
      hint: 'A modifier or Advantage, as for darkness or an ambush. With neither, it clears theirs.',
      ask: (form) => askSituation(form, present),
    }),
    ...(npcs.length > 0 ? [autopilot] : []),
    addFighters(picture, encounter, filed),
    offer(encounterLeave, {
      ...filed,
      label: 'Take someone out',
      hint: 'For one who surrenders, or is carried off.',
      ask: (form) => void form.ask('characterId', { choices: fighterChoices(present) }),
    }),
    offer(encounterEnd, {
      ...filed,
      label: 'End the fight',
      confirm: 'The fight stops here, and nobody wins it. Go on?',
    }),
    ...clearingAway(picture, encounter),
  ];
}

export function fightActions(picture: Picture): Offer[] {
  const recent = picture.find(Encounters, { includeInactive: true, newestFirst: true, limit: RECENT_FIGHTS });
  const fights = [...picture.list(Encounters), ...recent.filter(({ ending }) => ending !== null)];
  return readEach(fights, (encounter) =>
    (encounter.ending === null ? running : clearingAway)(picture, encounter),
  ).flat();
}
