import { COMMON_COMMANDS } from '../../src/kernel/commands';
import { Table } from '../../src/kernel/table/table';
import { BlindBot } from './blind-bot';
import { invent } from './invent';
import { seeded } from './random';

const STATS = { forceful: 2, agile: 1, insightful: 0, charming: -1 };
const ESTATE = { residence: 'MANSION', perks: ['CHAUFFEUR', 'BOATS'] };
const PLAYERS = 4;
const CAST_LIMIT = 9;

/** The cast that the tests of each game count on, with its hidden NPC. In any other game, forms make one. */
const OPENINGS = {
  *TWENTIETH_CENTURY({ gm, players, random }) {
    for (const seatId of players) {
      const type = random.pick(['DOUGHBOY', 'FLAPPER', 'GAMBLER', 'NURSE', 'ORPHAN', 'RACKETEER', 'TYCOON']);
      const extra = { TYCOON: { estate: ESTATE }, RACKETEER: { kit: 'PISTOL' } }[type];
      yield {
        seatId,
        command: 'centuryCharacterCreate',
        input: { name: type, type, stats: STATS, ...extra },
      };
    }
    yield { seatId: gm, command: 'centuryNpcCreate', input: { name: 'Thug', weapon: { name: 'Cosh' } } };
    yield { seatId: gm, command: 'centuryNpcCreate', input: { name: 'Thug' } };
    yield { seatId: gm, command: 'centuryNpcCreate', input: { name: 'Villain', visibility: 'HIDDEN' } };
  },
  *FATE_CHILDREN({ gm, players, random }) {
    for (const seatId of players) {
      yield {
        seatId,
        command: 'fateCharacterCreate',
        input: { name: 'Child', age: random.pick([6, 9, 12, 14, 16, 17, 18]) },
      };
    }
    yield { seatId: gm, command: 'fateNpcCreate', input: { name: 'Villain', visibility: 'HIDDEN' } };
    yield { seatId: gm, command: 'fateGenerationStart', input: {} };
  },
};

/** The commands of every game that leave the bot its seats and their roles. */
const SHARED = COMMON_COMMANDS.map(({ name }) => name).filter((name) => !/^(seat|campaign)/.test(name));
/** What an id can be of, besides a seat or a character. */
const THINGS = ['encounter', 'prepared', 'item', 'check', 'chase', 'note', 'event', 'request', 'tally'];

/** Inputs for the commands that blind invention would too seldom get through. */
const LIKELY = {
  commandUndo: ({ table, random }) => ({
    revision: Math.max(1, table.gm.query('campaign').revision - random.below(12)),
    reason: 'A slip',
  }),
  characterVisibilitySet: ({ random }) => ({
    characterId: 'nothing',
    visibility: random.pick(['OPEN', 'OPEN', 'MASKED', 'HIDDEN']),
  }),
};

/**
 * Chooses moves at an embedded table: mostly from its forms, as the blind bot does,
 * and otherwise any command at all with made-up input. `next()` gives `{ seatId, command, input }`; run it
 * on the table and pass the payload to `saw()`. It knows no rules, so many of its moves are refused.
 */
export class Bot {
  seatIds = [];
  private readonly known = new Map();
  private readonly opening;
  private sheets;
  private blind;

  constructor(
    public table,
    private readonly game,
    readonly random,
    private readonly now = () => new Date(),
  ) {
    this.opening = this.open();
  }

  next() {
    this.sheets = undefined;
    const opening = this.opening.next();
    if (!opening.done) return opening.value;
    const { random } = this;
    if (random.chance(5)) {
      const input = random.chance(50) ? { reason: 'Second thoughts' } : LIKELY.commandUndo(this);
      return { seatId: this.seatIds[0], command: 'commandUndo', input };
    }
    return (random.chance(80) && this.fromForm()) || this.anything();
  }

  /** A move of the GM's that is likely to be secret: about this NPC, or else about anyone and out of sight. */
  secretMove(npc) {
    const { random } = this;
    this.sheets = undefined;
    const takes = (field) => this.commands().filter(({ input }) => input.entries[field]);
    const [field, value] = random.pick([['visibility', 'BLIND'], ['secret', true], ...Array(6).fill([])]);
    const { name } = random.pick(takes(field ?? 'characterId')) ?? random.pick(takes('characterId'));
    const input = this.inventFor(name, field ? random.pick(this.cast()) : npc);
    if (field && takes(field).length > 0) input[field] = value;
    return { seatId: this.seatIds[0], command: name, input };
  }

  /** Learns the ids in a payload, by the name of the field that holds each. */
  saw(value, field = '') {
    if (typeof value !== 'object' || value === null) return;
    // The only event that a command names is a secret roll.
    const nameable = field !== 'events' || (value.secret && value.rolls.length > 0);
    if (typeof value.id === 'string' && nameable) this.remember(field, value.id);
    for (const [key, inner] of Object.entries(value)) {
      if (key.endsWith('Id') && typeof inner === 'string') this.remember(key.slice(0, -2), inner);
      this.saw(inner, Array.isArray(value) ? field : key);
    }
  }

  cast() {
    return (this.sheets ??= this.table.gm.query('characters').nodes);
  }

  private commands() {
    return [...COMMON_COMMANDS, ...this.game.commands];
  }

  private *open() {
    const gm = this.table.gm.id;
    for (let index = 1; index <= PLAYERS; index++)
      yield { seatId: gm, command: 'seatCreate', input: { name: `Player ${index}` } };
    yield { seatId: gm, command: 'seatCreate', input: { name: 'Onlooker', role: 'SPECTATOR' } };
    this.seatIds = this.table.gm.query('seats').nodes.map(({ id }) => id);
    yield* OPENINGS[this.game.key]?.({ gm, players: this.seatIds.slice(1, -1), random: this.random }) ?? [];
  }

  private remember(field, id) {
    const noun = field.toLowerCase().replace(/s$/, '');
    this.known.set(noun, [...(this.known.get(noun) ?? []).filter((other) => other !== id), id].slice(-3));
  }

  private idFor = (field) => {
    const noun = field.replace(/Ids?$/, '').toLowerCase();
    if (['owner', 'seat'].includes(noun)) return this.random.pick(this.seatIds);
    const ids = THINGS.includes(noun) ? (this.known.get(noun) ?? []) : this.cast().map(({ id }) => id);
    return this.random.pick(ids) ?? 'nothing';
  };

  private inventFor(name, character) {
    const { random, idFor, now } = this;
    const shape = this.commands().find((command) => command.name === name).input;
    const input = (random.chance(70) && LIKELY[name]?.(this)) || invent(shape, { random, idFor, now });
    if (character && shape.entries.characterId) input.characterId = character.id;
    if (character?.encounterId && shape.entries.encounterId) input.encounterId = character.encounterId;
    return input;
  }

  private fromForm() {
    const { table, seatIds, random } = this;
    // Fights and chases are a few actions among very many, and much else follows from them.
    const starting = random.chance(8);
    const wants = ({ mutation }) =>
      starting
        ? mutation.endsWith('Start')
        : !/^(seat|campaign)/.test(mutation) && this.worthTrying(mutation);
    const characterIds = new Set(this.cast().map(({ id }) => id));
    this.blind = Object.assign(this.blind ?? new BlindBot(table, seatIds, random), {
      table,
      seatIds,
      wants,
      characterIds,
    });
    const move = starting ? this.blind.explore(seatIds[0], false) : this.blind.next(60);
    return move && { seatId: move.seatId, command: move.command, input: move.input };
  }

  /** Keeps the cast from dwindling or swelling, and generation from going round in circles. */
  private worthTrying = (command) => {
    if (command.endsWith('Create')) return this.cast().length < CAST_LIMIT;
    return (
      !/Retire|Withdraw|Reopen|Undo/.test(command) || (this.cast().length > PLAYERS && this.random.chance(15))
    );
  };

  private anything() {
    const { random } = this;
    const own = this.game.commands.map(({ name }) => name);
    const command = random.pick([...own, ...SHARED].filter(this.worthTrying));
    const { nodes: everyone } = this.table.gm.query('characters', { includeRetired: true });
    const fitting = {
      characterRestore: everyone.filter(({ retired }) => retired),
      characterRecall: this.cast().filter(({ lentToId }) => lentToId),
    };
    const npcsOnly = /Npc|VisibilitySet|Lend/.test(command);
    const candidates = fitting[command] ?? this.cast().filter(({ npc }) => npc || !npcsOnly);
    return {
      seatId: random.chance(85) ? this.seatIds[0] : random.pick(this.seatIds),
      command,
      input: this.inventFor(command, random.pick(candidates)),
    };
  }
}

/** A seeded table with its bot. `step()` plays one move and returns it with its `payload`. */
export function randomPlay(game, seed, options = {}) {
  const { ids, dice } = seeded(`${seed}:table`);
  const now = () => new Date('2030-01-01');
  const table = Table.create(game, { name: `Seed ${seed}` }, { ids, dice, now, ...options });
  const bot = new Bot(table, game, seeded(`${seed}:bot`), now);
  const play = (move) => {
    const payload = bot.table.as(move.seatId).run(move.command, move.input);
    bot.saw(payload);
    return { ...move, payload };
  };
  return { table, bot, play, step: () => play(bot.next()) };
}
