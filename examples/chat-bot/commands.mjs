// Turns a line into one mutation, or into a reply. The bot holds no rules: the server's refusals are its answers.
import { getNamedType, isRequiredInputField } from 'graphql';
import { actionsMentioning, findAction, findSubject, freeTextOf, playedBy } from './actions.mjs';
import { detailsIn, fieldsOf, fillIn, NUMBER, rungNamed, usageOf } from './inputs.mjs';
import { freeRollIn, GAMES, SHORTCUTS } from './shortcuts.mjs';
import { choose, listed, mentions, Misunderstood, need, spoken, wordsIn } from './words.mjs';

/** These hold or hand out credentials, or end the campaign. */
const NOT_FOR_CHAT = /^(webhook|seatCreate|seatTokenReissue|campaign(Create|Delete|Import))/;

const WHO = 'Say who does it, as in "!Rex: roll agile", or make a character with !new.';

/** One line, from one seat. `table` is the campaign as that seat sees it, and can `readActions` and `readSheet`. */
class Line {
  constructor(schema, table, named) {
    this.table = table;
    this.named = named;
    this.subject = findSubject(table, named);
    this.game = GAMES[table.game];
    this.mutations = schema.getMutationType().getFields();
  }

  inputTypeOf(mutation) {
    return getNamedType(this.mutations[mutation].args.find(({ name }) => name === 'input')?.type);
  }

  /** This game's mutations, each under the words of its name. */
  commands() {
    const others = Object.values(GAMES).filter((game) => game !== this.game);
    return Object.keys(this.mutations)
      .filter((mutation) => !NOT_FOR_CHAT.test(mutation) && !others.some((game) => mutation.startsWith(game)))
      .map((mutation) => ({ mutation, name: spoken(mutation).replace(`${this.game} `, '') }));
  }

  actions() {
    return this.subject ? this.table.readActions(this.subject.id) : [];
  }

  /** `all-out at Otto, disarm`, `roll stealth vs good` or `roll forceful with hard to catch`. */
  async asAction(text) {
    const [opening, ...details] = detailsIn(text);
    const [head, against] = opening.split(/\s+(?:vs\.?|versus)\s+(.+)/i);
    if (against) {
      const isDifficulty = NUMBER.test(against) || rungNamed(this.table, against);
      details.unshift(`${isDifficulty ? 'difficulty' : 'opponent'} ${against}`);
    }
    const actions = await this.actions();
    const awaited = this.table.waitingOn.filter(({ character }) => character?.id === this.subject?.id);
    const find = (typed) =>
      findAction(
        actions,
        typed,
        awaited.map(({ mutation }) => mutation),
      );
    let action = find(head);
    if (!action) {
      const [, before, after] = /^(.+?) with (.+)$/i.exec(head) ?? [];
      action = before && find(before);
      const field = action && freeTextOf(this.inputTypeOf(action.mutation), action.input);
      if (!field) return undefined;
      details.unshift(`${spoken(field)} ${after}`);
    }
    const { mutation, input, label } = action;
    const done = `${this.subject.name}: ${label}.`;
    return { mutation, input: fillIn(this.inputTypeOf(mutation), input, details, this.table), done };
  }

  /** `cash adjust Rex, 500, found a wallet`. The words of the name may come in any order. */
  asCommand(text) {
    const words = text.split(/\s+/);
    const sorted = (phrase) =>
      wordsIn(phrase.replace(/\bfight\b/i, 'encounter'))
        .sort()
        .join();
    for (let length = Math.min(words.length, 4); length > 0; length--) {
      const typed = sorted(words.slice(0, length).join(' '));
      const command = this.commands().find(({ name }) => sorted(name) === typed);
      if (command) return this.complete(command, words.slice(length).join(' '));
    }
    return undefined;
  }

  async complete({ mutation, input, read, first }, text) {
    const type = this.inputTypeOf(mutation);
    const start = { ...input, ...read?.(text, this.table) };
    const details = read ? [] : detailsIn(text);
    const field = type?.getFields().characterId;
    const namesOne =
      details.length > 0 && playedBy(this.table).some(({ name }) => mentions(name, details[0]));
    // A GM's command is seldom about their own character, so a GM always says who.
    const own = field && isRequiredInputField(field) && !namesOne && this.table.viewer.role !== 'GM';
    if (field && (this.named || own)) start.characterId = need(this.subject, WHO).id;
    // Nobody types the id of a fight or a check. The actions of those who are awaited hold it.
    for (const { name } of fieldsOf(type).filter(isRequiredInputField)) {
      if (/^(encounter|chase|check)Id$/.test(name)) start[name] = await this.idUnderWay(name);
    }
    return { mutation, input: type && fillIn(type, start, details, this.table, first) };
  }

  async idUnderWay(field) {
    const awaited = this.table.waitingOn.flatMap(({ character }) => character ?? []);
    for (const { id } of this.named ? [this.subject] : [...awaited, ...this.table.characters].slice(0, 20)) {
      const found = (await this.table.readActions(id)).find(({ input }) => input[field]);
      if (found) return found.input[field];
    }
    throw new Misunderstood(`No ${spoken(field)} is under way.`);
  }
}

const HELP = [
  '!actions [words] lists what you can do now. Type some words of one to do it: !roll agile',
  'Add details after commas: !roll agile, modifier 1. Name who does it before a colon: !Otto: defend',
  'Say what it is for at the end: !roll agile # climbing the gate',
  '!waiting · !next · !sheet [name] · !link (your own play page) · !commands [words] · !help <command>',
];

/** Each returns a reply, or a mutation and its input. */
const BUILT_IN = {
  help(text, line) {
    if (!text) {
      const shortcuts = Object.keys(SHORTCUTS[line.game]).map((name) => `!${name}`);
      return { reply: [...HELP, listed(shortcuts)].join('\n') };
    }
    const shortcuts = SHORTCUTS[line.game];
    const { mutation } = Object.hasOwn(shortcuts, text) ? shortcuts[text] : choose(line.commands(), text);
    const fields = fieldsOf(line.inputTypeOf(mutation));
    const usage = (required) =>
      fields.filter((field) => isRequiredInputField(field) === required).map(usageOf);
    const [needed, optional] = [usage(true).join(', '), usage(false).join(', ')];
    const parts = [
      line.mutations[mutation].description,
      needed && `Needs: ${needed}`,
      optional && `May have: ${optional}`,
    ];
    return { reply: parts.filter(Boolean).join('\n') };
  },

  commands: (text, line) => ({
    reply: line
      .commands()
      .filter(({ name }) => name.includes(text.toLowerCase()))
      .map(({ name }) => name)
      .join(' · '),
  }),

  async actions(text, line) {
    const { name } = need(line.subject, WHO);
    const open = actionsMentioning(await line.actions(), text).filter((action) => action.open);
    return { reply: `${name}: ${listed(open.map(({ label }) => label)) || 'nothing of the kind is open.'}` };
  },

  waiting: (_text, { table }) => ({
    reply: table.waitingOn.map(({ summary }) => summary).join('\n') || 'Nobody is awaited.',
  }),

  /** Does what the table is waiting for, where that takes no choice, such as closing a stage. */
  next(text, line) {
    const { waitingOn, viewer } = line.table;
    const step = waitingOn.find(
      ({ seat, character }) => !character && (seat?.id === viewer.id || viewer.role === 'GM'),
    );
    return line.complete(need(step, 'No step is waiting for you. See !waiting.'), text);
  },

  async sheet(text, { table, subject }) {
    return { reply: await table.readSheet(need(text ? choose(table.characters, text) : subject, WHO).id) };
  },
};

export async function interpret(typed, schema, table) {
  const [, before, after] = /^([^:,]+):\s*(.+)$/s.exec(typed) ?? [];
  const isName =
    before &&
    table.characters.some(({ name }) => wordsIn(before).every((word) => wordsIn(name).includes(word)));
  const line = new Line(schema, table, isName ? before.trim() : undefined);
  const text = isName ? after : typed;
  const [, first, rest] = /^([^\s,]*)[\s,]*(.*)$/s.exec(text);
  const verb = first.toLowerCase();

  if (Object.hasOwn(BUILT_IN, verb)) return BUILT_IN[verb](rest, line);
  const shortcuts = SHORTCUTS[line.game];
  if (Object.hasOwn(shortcuts, verb)) return line.complete(shortcuts[verb], rest);
  const [dice = '', ...details] = detailsIn(rest);
  const freeRoll = verb === 'roll' && freeRollIn(dice);
  if (freeRoll) return line.complete(freeRoll, details.join());
  const found = (await line.asCommand(text)) ?? (await line.asAction(text));
  if (found) return found;
  if (before && !isName && !before.includes(' ')) choose(table.characters, before);
  need(line.subject, `That is no command. ${WHO}`);
  const near = actionsMentioning(await line.actions(), verb).filter(({ open }) => open);
  const hint = near.length > 0 ? `Try: ${listed(near.map(({ label }) => label))}` : 'See !actions, or !help.';
  throw new Misunderstood(`${line.subject.name} has no such action. ${hint}`);
}
