// A player who knows no game. It reads only `actions`, `action` and `waitingOn`, and answers at random.

const NAMES = ['Rex', "Dr. O'Neil", '~ quick', 'Zoë', '__proto__', '=1+1', '<b>@everyone</b>', 'Thug'];
const MOST_ANSWERS = 60;
const MOST_MENDINGS = 6;
const CAST_LIMIT = 10;

const isEmpty = ({ value }) => value === null || (Array.isArray(value) && value.length === 0);
const isNeeded = (field) => field.required && isEmpty(field);

/** Mostly near zero, as people answer, and now and then at a bound. */
function numberFor({ kind, min, max }, random) {
  const [least, most] = [min ?? -1_000, max ?? 1_000];
  if (most - least <= 20) return least + random.below(most - least + 1);
  if (random.chance(4)) return random.pick([least, most]);
  const usual = random.pick(kind === 'MONEY' ? [5, 50, 240, 2_500] : [-1, 0, 1, 1, 2, 3, 10]);
  return Math.min(Math.max(usual, least), most);
}

function someOf({ choices, min, max }, random) {
  const left = choices.map(({ value }) => value);
  const count = Math.min(Math.max(min ?? 0, 1) + random.pick([0, 0, 1, 2, 5]), max ?? Infinity, left.length);
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)[0]);
}

/** An answer from a field's own choices and bounds. */
export function answerTo(field, random) {
  const { kind, choices, max } = field;
  const words = () => `${random.pick(NAMES)}${random.pick(['', ' 2', ' III'])}`.slice(0, max ?? undefined);
  if (kind === 'CHOICE') return random.pick(choices).value;
  if (kind === 'CHOICES') return someOf(field, random);
  if (kind === 'FLAG') return !field.value;
  if (kind === 'NUMBER' || kind === 'MONEY') return numberFor(field, random);
  if (kind === 'TIME') return random.pick(['1 hour', '2 days']);
  if (kind === 'DICE') return random.pick(['3 5', '++-0', '4']);
  return choices.length > 0 && random.chance(90) ? random.pick(choices).value : words();
}

/** What a form promises whatever its answers, in words. Undefined if it keeps to that. */
function brokenPromise(form, wasOpen) {
  const { ready, onlyWarned, fields, refusals } = form;
  const refused = fields.filter((field) => field.refusals.length > 0);
  if (new Set(fields.map(({ name }) => name)).size < fields.length) return 'has two fields of one name';
  if (ready && (refusals.length > 0 || refused.length > 0 || fields.some(isNeeded)))
    return 'is ready, yet faulty';
  if (ready && !wasOpen) return 'was closed, yet answers made it ready';
  if (ready || onlyWarned || fields.some(isNeeded) || refused.length > 0) return undefined;
  if (refusals.length === 0) return 'is not ready, and does not say why';
  return wasOpen
    ? `is refused on no field: ${refusals.map(({ code, field }) => `${code} at ${field?.join('.')}`)}`
    : undefined;
}

/**
 * Fills a form in. It yields answers, is sent the form that they give, and returns `{ form, answers, fault }`.
 * `curiosity` is the percentage of optional fields that it answers.
 */
export function* filling(first, random, curiosity = 25) {
  const [answers, met] = [{}, new Set()];
  let [form, mendings] = [first, 0];
  for (let count = 0; count < MOST_ANSWERS; count++) {
    const fault = form ? brokenPromise(form, first.open) : 'vanished as it was answered';
    if (fault) return { form: form ?? first, answers, fault };
    const field = form.fields.find((each) => {
      const wanted = !met.has(each.name) && random.chance(each.advanced ? curiosity / 4 : curiosity);
      met.add(each.name);
      return wanted || isNeeded(each) || each.refusals.length > 0;
    });
    const refused = field?.refusals.length > 0;
    if (!field || (refused && ++mendings > MOST_MENDINGS)) break;
    const givesUp = refused && field.name in answers && !field.required && random.chance(60);
    if (givesUp) delete answers[field.name];
    else answers[field.name] = answerTo(field, random);
    form = yield { ...answers };

    // Later answers cannot narrow an earlier field, so what it has just offered must be one of its choices.
    const again = form?.fields.find(({ name }) => name === field.name);
    if (
      !givesUp &&
      again?.refusals.some(({ message }) =>
        /not (one of|among) the choices|^The (least|most) is/.test(message),
      )
    ) {
      return { form, answers, fault: `refuses what its own field ${field.name} offered` };
    }
  }
  return { form, answers };
}

/** The same at an embedded table's seat. */
export function fillIn(seat, action, random, curiosity = undefined) {
  const steps = filling(action, random, curiosity);
  for (
    let step = steps.next();
    ;
    step = steps.next(seat.query('action', { key: action.key, answers: step.value }))
  ) {
    if (step.done) return step.value;
  }
}

/**
 * Chooses moves for some seats of an embedded table. `next()` gives `{ seatId, command, input, options, form }`,
 * which was ready as it was chosen. Run it, and pass the move and its payload to `saw()`.
 * `faults` gathers each promise that a form broke. `wants(action)` may keep it from some actions.
 */
export class BlindBot {
  faults = new Map();
  /** Each character that a payload has told it of. */
  characterIds = new Set();
  private readonly tries = new Map();
  /** The actions that have been seen to make characters. */
  private readonly makers = new Set();

  constructor(
    public table,
    /** The GM's first. */
    public seatIds,
    private readonly random,
    public wants = () => true,
  ) {}

  /** Mostly ends a wait, and otherwise does what it has tried least. Undefined if it found nothing ready. */
  next(patience = 70) {
    return (this.random.chance(patience) && this.endWait()) || this.explore();
  }

  endWait() {
    const { random } = this;
    const wait = random.pick(this.table.as(this.seatIds[0]).query('waitingOn'));
    if (!wait) return undefined;
    const seatId = this.seatIds.includes(wait.seat?.id) && random.chance(90) ? wait.seat.id : this.seatIds[0];
    const theirs = this.table
      .as(seatId)
      .query('waitingOn')
      .find(({ summary, character }) => summary === wait.summary && character?.id === wait.character?.id);
    const open = theirs?.actions.filter((action) => action.open) ?? [];
    if (theirs && open.length === 0) {
      const why = theirs.actions.flatMap(({ refusals }) => refusals.map(({ message }) => message));
      this.faults.set(`The wait for ${wait.mutation} has no open action`, { summary: wait.summary, why });
    }
    return this.attempt(seatId, random.pick(open));
  }

  explore(
    seatId = this.random.chance(40) ? this.seatIds[0] : this.random.pick(this.seatIds),
    forCharacter = this.random.chance(60),
  ) {
    const { random } = this;
    const seat = this.table.as(seatId);
    const ids = [...this.characterIds];
    const start = random.below(ids.length || 1);
    let actions = [];
    // A seat has actions only for those whom it plays.
    for (const characterId of forCharacter ? [...ids.slice(start), ...ids.slice(0, start)] : []) {
      actions = seat.query('actions', { characterId });
      if (actions.length > 0) break;
    }
    if (actions.length === 0) actions = seat.query('actions', {});
    if (new Set(actions.map(({ key }) => key)).size < actions.length) {
      this.faults.set('Two actions share a key', { names: actions.map(({ name }) => name) });
    }
    const open = actions.filter((action) => action.open && this.wants(action) && !this.swellsCast(action));
    const tried = ({ name }) => this.tries.get(name) ?? 0;
    const [least] = [random.pick(open), random.pick(open), random.pick(open)].sort(
      (a, b) => tried(a) - tried(b),
    );
    return this.attempt(seatId, least);
  }

  private swellsCast({ name }) {
    return this.makers.has(name) && this.characterIds.size >= CAST_LIMIT && this.random.chance(90);
  }

  private attempt(seatId, action) {
    if (!action) return undefined;
    this.tries.set(action.name, (this.tries.get(action.name) ?? 0) + 1);
    const { form, answers, fault } = fillIn(this.table.as(seatId), action, this.random);
    if (fault) this.faults.set(`${action.name} ${fault}`, { answers, said: form.refusals[0]?.message });
    return form.ready
      ? { seatId, command: form.mutation, input: form.input, options: form.options, form }
      : undefined;
  }

  saw({ form }, { refusals, changedCharacterIds = [] }) {
    if (form && changedCharacterIds.some((id) => !this.characterIds.has(id))) this.makers.add(form.name);
    for (const id of changedCharacterIds) this.characterIds.add(id);
    if (form && refusals.length > 0) {
      this.faults.set(`${form.name} was ready, and was refused`, { input: form.input, refusals });
    }
  }
}
