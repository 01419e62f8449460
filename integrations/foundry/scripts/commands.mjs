/* global ChatMessage, game */
import { describeMiss, sameName } from '../../../src/kernel/text/names.ts';
import { escapeForFoundry } from '../../../src/platform/webhooks/cards/html.ts';
import { ask, send as sendWith } from './api.mjs';
import { chooseCharacter, findFight, findNamed, readCampaign } from './characters.mjs';
import { notify, typedIn } from './text.mjs';
import { openPlayPage } from './window.mjs';

/**
 * @typedef {import('./characters.mjs').Campaign} Campaign
 * @typedef {import('./characters.mjs').Character} Character
 * @typedef {(mutation: string, input: object) => Promise<void>} Send
 * @typedef {object} ChatCommand
 * @property {string} game
 * @property {string} verb
 * @property {string} usage
 * @property {RegExp} pattern What follows the verb.
 * @property {(send: Send, parts: (string | undefined)[], character: Character, campaign: Campaign) => Promise<void>} run
 */

const CENTURY = 'TWENTIETH_CENTURY';
const FATE = 'FATE_CHILDREN';

/** @param {string} typed */
async function rankOf(typed) {
  if (/^[+-]?\d{1,3}$/.test(typed)) return Number(typed);
  /** @type {{ fateCatalog: { ladder: { label: string, rank: number }[] } }} */
  const { fateCatalog } = await ask('{ fateCatalog { ladder { label rank } } }');
  const rung = fateCatalog.ladder.find(({ label }) => sameName(label, typed));
  if (rung) return rung.rank;
  const labels = fateCatalog.ladder.map(({ label }) => label);
  throw new Error(describeMiss('difficulty', typed, labels));
}

/**
 * @param {string} typed
 * @param {Campaign} campaign
 */
function giftIn(typed, { characters }) {
  const [, points, to, secretly] = /^(\d{1,3}) to (.+?)( secretly)?$/i.exec(typed) ?? [];
  if (!to) throw new Error(`A gift is written as "give 1 to Lucy", not "give ${typed}".`);
  return { toId: findNamed(characters, to).id, points: Number(points), secret: secretly !== undefined };
}

/**
 * @param {string} verb
 * @param {string} effect
 * @returns {ChatCommand}
 */
const invoking = (verb, effect) => ({
  game: FATE,
  verb,
  usage: '<aspect> [secretly]',
  pattern: /^(.+?)( secretly)?$/i,
  run: (send, [aspect, secretly], { id }) =>
    send('fateAspectInvoke', { characterId: id, aspect, effect, secretly: secretly !== undefined }),
});

/** @type {ChatCommand[]} */
const COMMANDS = [
  {
    game: CENTURY,
    verb: 'roll',
    usage: 'forceful|agile|insightful|charming [<knack>]',
    pattern: /^(forceful|agile|insightful|charming)(?: (.+))?$/i,
    run: (send, [stat = '', knack], { id }) =>
      send('centuryCheckRoll', { characterId: id, stat: stat.toUpperCase(), knack }),
  },
  {
    game: CENTURY,
    verb: 'declare',
    usage: 'all-out|careful|defend|random|take-cover|flee|help|other [ranged] [at <name>]',
    pattern: /^(all[-_ ]out|careful|defend|random|take[-_ ]cover|flee|help|other)( ranged)?(?: at (.+))?$/i,
    async run(send, [action = '', ranged, target], character) {
      const { id: encounterId, round, combatants } = await findFight(character);
      await send('centuryActionDeclare', {
        encounterId,
        round,
        characterId: character.id,
        action: action.toUpperCase().replace(/[- ]/, '_'),
        range: ranged ? 'RANGED' : 'MELEE',
        targetId:
          target &&
          findNamed(
            combatants.map((combatant) => combatant.character),
            target,
          ).id,
      });
      notify('info', `${character.name}'s declaration for round ${round} is in.`);
    },
  },
  {
    game: FATE,
    verb: 'roll',
    usage: '<skill> [vs <difficulty>] [with age]',
    pattern: /^(.+?)(?: vs\.? (\S+))?( with age)?$/i,
    run: async (send, [skill, difficulty, age], { id }) =>
      send('fateCheckRoll', {
        characterId: id,
        skill,
        difficulty: difficulty && (await rankOf(difficulty)),
        ageMatters: age !== undefined,
      }),
  },
  invoking('reroll', 'REROLL'),
  invoking('turn', 'TURN_DIE'),
  {
    game: FATE,
    verb: 'point',
    usage: '[for <name>]',
    pattern: /^(?:for (.+))?$/i,
    run: (send, [ally], { id }, { characters }) =>
      send('fatePointSpend', { characterId: id, allyId: ally && findNamed(characters, ally).id }),
  },
  {
    game: FATE,
    verb: 'bid',
    usage: '1|2|3|none [give <points> to <name> [secretly]]...',
    pattern: /^(?:(\d{1,3})|none)(,? give .+)?$/i,
    async run(send, [bid, given = ''], { id, name }, campaign) {
      const gifts = given
        .split(/,? give /i)
        .slice(1)
        .map((gift) => giftIn(gift, campaign));
      await send('fateSlipSubmit', { characterId: id, bid: bid && Number(bid), gifts });
      notify('info', `${name}'s slip is in.`);
    },
  },
];

const VERB = `(${[...new Set(COMMANDS.map(({ verb }) => verb))].join('|')})`;
const LINE = new RegExp(`^(?:(.+?) ?: ?)??${VERB}(?: (.*))?$`, 'i');

/** @param {ChatCommand} command */
const usageOf = ({ verb, usage }) => `/rk ${verb} ${usage}`;

/**
 * @param {string} line What follows `/rk`.
 * @param {string | null | undefined} actorId
 */
async function obey(line, actorId) {
  if (/^(open|play)$/i.test(line)) return openPlayPage();
  const campaign = await readCampaign();
  const offered = COMMANDS.filter((command) => command.game === campaign.game);
  if (/^(help)?$/i.test(line)) {
    const lines = [
      ...offered.map(usageOf),
      'For everything else, open the play page: /rk open',
      'To say who does it: /rk Rex: roll ...',
      'To say what it is for: /rk roll ... # climbing the gate',
      'To insist on what looks like a slip, end with: anyway',
    ];
    await ChatMessage.create({
      content: lines.map((each) => `<p>${escapeForFoundry(each)}</p>`).join(''),
      whisper: [game.userId],
    });
    return;
  }
  const meant = line.replace(/,? anyway$/i, '');
  const [order = '', caption] = meant.split(/ # (.+)/);
  const [, named, verb = '', rest = ''] = LINE.exec(order) ?? [];
  const command = offered.find((candidate) => candidate.verb === verb.toLowerCase());
  if (!command)
    throw new Error('This game has no such command. /rk help lists them, and /rk open has the rest.');
  const parts = command.pattern.exec(rest);
  if (!parts) throw new Error(`Write it as: ${usageOf(command)}`);
  // Strict, so that a mistyped skill or knack is refused before a die is rolled.
  const send = sendWith.bind(null, { caption, strict: meant === line });
  await command.run(send, parts.slice(1), chooseCharacter(campaign, named, actorId), campaign);
}

/**
 * Keeps every `/rk` line out of chat, even a mistyped one, since it may hold a secret.
 * Foundry does not wait for a hook, so the answer is given before the work is done.
 * @param {string} message
 * @param {string | null | undefined} actorId
 */
export function onChatMessage(message, actorId) {
  const line = /^\/rk\b ?(.*)$/i.exec(typedIn(message))?.[1];
  if (line === undefined) return true;
  obey(line, actorId).catch((error) => notify('error', error));
  return false;
}
