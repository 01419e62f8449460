import type * as v from 'valibot';
import { canPlay } from '../campaign/seats';
import { characterChoices, type Choice, type Form, type Offer, offer, seatChoices } from '../forms';
import type { Game } from '../game';
import { about, int, maybe } from '../input/shapes';
import { LIMITS } from '../rules/limits';
import type { Picture } from '../secrets/picture';
import { toldApart } from '../text/names';
import type { GameClock } from './clock';
import { tallyAdjust, tallyDelete, tallySet } from './commands';
import { standing, TALLY_VISIBILITIES } from './tallies';
import { describeTally, talliesIn, type TallyView } from './views';

type SetForm = Form<v.InferInput<typeof tallySet.input>>;

const group = 'Tallies';
const ITS_READERS = 'Whoever sees the tally';
const HOW_MANY = about(maybe(int(0, 100_000)), 'Falls due in', 'How many units from now.');

const choicesOf = (tallies: TallyView[]): Choice<string>[] =>
  toldApart(tallies.map((tally) => ({ name: tally.title, tally }))).map(({ name, tally }) => ({
    value: tally.id,
    label: name,
    detail: describeTally(tally),
  }));

function askWhich<Given extends { tallyId?: string | null | undefined }>(
  form: Form<Given>,
  among: TallyView[],
) {
  const tallyId = (form as Form).ask('tallyId', { choices: choicesOf(among), required: true });
  return among.find(({ id }) => id === tallyId);
}

/** Returns whether a time was given. */
function askDue(form: SetForm, picture: Picture, clock: GameClock, asking: { label?: string; hint: string }) {
  const [usual, other] = clock.units;
  const label = `${asking.label ?? 'Falls due in'}${usual && !other ? ` (${usual.label.toLowerCase()})` : ''}`;
  const count = form.aside('dueCount', HOW_MANY, { ...asking, label, decides: ['dueIn'] });
  if (count === null) return false;
  const choices = clock.units.map(({ label: unit }) => ({ value: unit, label: unit }));
  const unit = other && form.choose('dueUnit', 'Counted in', { choices, default: usual?.label });
  const ticks = count * ((clock.units.find((each) => each.label === unit) ?? usual)?.ticks ?? 1);
  form.set('dueIn', ticks);
  form.outlook(`It falls due ${clock.describe(clock.now(picture) + ticks)}.`);
  return true;
}

function askReaders(form: SetForm, picture: Picture, onCharacter: boolean, former?: TallyView): void {
  const among = TALLY_VISIBILITIES.filter((each) => onCharacter || each !== 'PRIVATE');
  const visibility = form.ask('visibility', {
    among,
    default: former?.visibility ?? 'SECRET',
    required: true,
  });
  const choices = seatChoices(picture, (seat) => canPlay(seat) && seat.role !== 'GM');
  if (visibility !== 'PUBLIC' && choices.length > 0) {
    const shown = former?.seatIds.filter((id) => choices.some(({ value }) => value === id));
    form.set('seatIds', form.ask('seatIds', { choices, default: shown }) ?? []);
  }
  form.ask('playersAdjust', { default: former?.playersAdjust ?? false });
}

const start = ({ characters, clock }: Game, picture: Picture) =>
  offer(tallySet, {
    name: 'tallyStart',
    label: 'Start a tally',
    group,
    hint: "Keeps count of anything: a debt, a countdown, or a house rule's points.",
    ask(form) {
      form.ask('name', { required: true, seenBy: ITS_READERS });
      const characterId = form.ask('characterId', { choices: characterChoices(picture, characters) });
      form.ask('value', { default: 0 });
      form.ask('max');
      form.ask('description', { seenBy: ITS_READERS });
      askReaders(form, picture, characterId !== null);
      if (clock)
        askDue(form, picture, clock, { hint: "The GM is reminded when the campaign's clock gets there." });
    },
  });

const change = ({ clock }: Game, picture: Picture, tallies: TallyView[]) =>
  offer(tallySet, {
    name: 'tallyChange',
    label: 'Change a tally',
    group,
    hint: 'Its name, its maximum, who sees it or when it falls due.',
    ask(form) {
      const former = askWhich(form, tallies);
      if (!former) return;
      form.ask('name', { default: former.name, required: true, seenBy: ITS_READERS });
      if (form.ask('max', { default: former.max, min: Math.max(1, former.value) }) === null)
        form.set('clearMax', true);
      if (form.ask('description', { default: former.description, seenBy: ITS_READERS }) === null)
        form.set('clearDescription', true);
      askReaders(form, picture, former.characterId !== null, former);
      if (!clock) return;
      const hint =
        former.due === null ? 'It has no due date.' : `Leave it empty to keep it due ${former.due}.`;
      if (!askDue(form, picture, clock, { hint }) && former.due !== null) form.ask('clearDue');
    },
  });

const adjust = (tallies: TallyView[]) =>
  offer(tallyAdjust, {
    label: 'Move a tally',
    group,
    hint: 'Counts it up or down.',
    ask(form) {
      const tally = askWhich(form, tallies);
      if (!tally) return;
      const { value, max, title } = tally;
      const room = Math.max(0, (max ?? LIMITS.balance) - value);
      const moved = form.ask('change', { min: 0 - value, max: room, default: room > 0 ? 1 : -1 });
      form.ask('reason');
      if (moved) form.outlook(`${title} would stand at ${standing({ value: value + moved, max })}.`);
    },
  });

const settle = (picture: Picture, clock: GameClock, tally: TallyView) =>
  offer(tallySet, {
    name: 'tallySettle',
    label: `Deal with ${tally.title}`,
    group,
    hint: `It fell due ${tally.due ?? ''}. End the reminder, or put it off.`,
    given: { tallyId: tally.id },
    occasion: tally.dueAt,
    subjectId: tally.id,
    ask(form) {
      const asking = { label: 'Put it off by', hint: 'Leave it empty to end the reminder.' };
      const putOff = askDue(form, picture, clock, asking);
      if (!putOff) form.set('clearDue', true);
      form.submitAs(putOff ? 'Put it off' : 'End the reminder');
    },
  });

const remove = (tallies: TallyView[]) =>
  offer(tallyDelete, { label: 'Delete a tally', group, ask: (form) => askWhich(form, tallies) });

export function tallyActions(game: Game, picture: Picture): Offer[] {
  const { clock } = game;
  const tallies = talliesIn(game, picture);
  return [
    ...(clock ? tallies.filter(({ isDue }) => isDue).map((tally) => settle(picture, clock, tally)) : []),
    ...(tallies.length > 0 ? [adjust(tallies)] : []),
    start(game, picture),
    ...(tallies.length > 0 ? [change(game, picture, tallies), remove(tallies)] : []),
  ];
}
