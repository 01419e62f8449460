import { centuryCatalog, createTable, FileRefused, openTable } from 'rulekeeper/century';

const SAVE = 'rulekeeper-example';
const STATS = { forceful: 2, agile: 1, insightful: 0, charming: -1 };
const ESTATE = { residence: 'PENTHOUSE', perks: ['BOATS', 'TRAIN_CAR'] };
const { characterTypes } = centuryCatalog();

const find = (selector) => document.querySelector(selector);
// Names are the player's own text, so they are set as text and never as HTML.
const element = (tag, textContent, more) =>
  Object.assign(document.createElement(tag), { textContent, ...more });
const say = (text) => (find('#refusals').textContent = text);

/** Another tab may have played, so the table is opened afresh each time. Undefined if the save is damaged. */
function open() {
  const saved = localStorage.getItem(SAVE);
  try {
    return saved ? openTable(saved) : createTable({ name: 'A game in a page' });
  } catch (error) {
    if (!(error instanceof FileRefused)) throw error;
    say(`The saved game cannot be opened. ${error.message}`);
    return undefined;
  }
}

function play(command, input) {
  const table = open();
  if (table) {
    const { refusals } = table.gm.run(command, input, { strict: true });
    say(refusals.map(({ message }) => message).join(' '));
    localStorage.setItem(SAVE, table.save());
  }
  draw(table);
}

function rollButton(gm, characterId, stat) {
  const check = { characterId, stat: stat.toUpperCase() };
  // These are the odds of the very roll that the button makes, with any knack that counts unasked.
  const { exact } = gm.query('centuryNextCheckOdds', check).success;
  return element('button', `Roll ${stat} (${exact} to succeed)`, {
    onclick: () => play('centuryCheckRoll', check),
  });
}

function draw(table) {
  find('#game').hidden = !table;
  find('#restart').hidden = Boolean(table);
  if (!table) return;
  const { gm } = table;
  const [character] = gm.query('characters', { npc: false, last: 1 }).nodes;
  find('#character').textContent = character ? `${character.name}, ${character.type.name}` : '';
  find('#stats').replaceChildren(
    ...Object.keys(character?.stats ?? {}).map((stat) => rollButton(gm, character.id, stat)),
  );
  const events = gm.query('events', { last: 50 }).nodes.filter(({ undone }) => !undone);
  find('#journal').replaceChildren(...events.reverse().map(({ summary }) => element('li', summary)));
}

find('select').append(...characterTypes.map(({ key, name }) => new Option(name, key)));
find('form').onsubmit = (event) => {
  event.preventDefault();
  const { name, type } = Object.fromEntries(new FormData(event.target));
  const { wealthy } = characterTypes.find(({ key }) => key === type);
  play('centuryCharacterCreate', { name, type, stats: STATS, estate: wealthy ? ESTATE : null });
};
find('#undo').onclick = () => play('commandUndo', { reason: 'A slip of the hand' });
find('#restart').onclick = () => {
  localStorage.removeItem(SAVE);
  say('');
  draw(open());
};
addEventListener('storage', () => draw(open()));
draw(open());
