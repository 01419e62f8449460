/* global document, location, window */

// Foundry's globals, as far as the module uses them. What a Foundry server would keep, the test's `World` does.

async function world(action, body = {}) {
  const response = await fetch(`/world/${action}`, { method: 'POST', body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const listeners = [];
const listen = (hook, listener) => listeners.push({ hook, listener });
const call = (name, ...args) =>
  listeners.filter(({ hook }) => hook === name).every(({ listener }) => listener(...args) !== false);
window.Hooks = { on: listen, once: listen };

let state = await world('read');
const manifest = await (await fetch('/modules/rulekeeper/module.json')).json();
const registered = new Map();
const { searchParams } = new URL(location.href);

const userId = searchParams.get('user');

const userOf = (id) => ({
  id,
  active: state.connected.includes(id),
  isGM: state.gms.includes(id),
  getFlag: (module, key) => state.flags[`${id}.${module}.${key}`],
  async setFlag(module, key, value) {
    state = await world('flag', { name: `${id}.${module}.${key}`, value });
    call('updateUser');
  },
});

window.game = {
  userId,
  get user() {
    return userOf(userId);
  },
  world: { id: searchParams.get('world') },
  users: {
    filter: (test) => state.gms.map(userOf).filter(test),
    get activeGM() {
      return this.filter(({ active }) => active)[0] ?? null;
    },
  },
  messages: {
    get contents() {
      return state.messages.map((message) => ({
        flags: {},
        ...message,
        update: async (changes) => void (state = await world('update', { ...changes, _id: message._id })),
      }));
    },
    get(id) {
      return this.contents.find(({ _id }) => _id === id);
    },
  },
  modules: new Map([[manifest.id, manifest]]),
  settings: {
    register: (module, key, config) => registered.set(`${module}.${key}`, config),
    get(module, key) {
      const name = `${module}.${key}`;
      const config = registered.get(name);
      return (
        (config.scope === 'client' ? localStorage.getItem(name) : state.settings[name]) ?? config.default
      );
    },
    async set(module, key, value) {
      const name = `${module}.${key}`;
      const config = registered.get(name);
      if (config.scope === 'client') localStorage.setItem(name, value);
      else state = await world('set', { name, value });
      config.onChange?.(value);
    },
  },
};

window.Roll = {
  fromData(data) {
    if (![data, ...data.terms].every(({ evaluated }) => evaluated))
      throw new Error('This roll would be rolled again.');
    return data;
  },
};

window.ChatMessage = {
  async create({ _id, ...data }, { keepId = false } = {}) {
    if (keepId && !/^[a-zA-Z0-9]{16}$/.test(_id)) throw new Error('An id is 16 letters and digits.');
    state = await world('create', { ...data, _id: keepId ? _id : undefined, author: window.game.userId });
    document
      .querySelector('ol')
      .insertAdjacentHTML('beforeend', `<li>${data.flavor ?? ''}${data.content ?? ''}</li>`);
  },
};

class ApplicationV2 {
  #element;
  get rendered() {
    return this.#element !== undefined;
  }
  async render({ force }) {
    if (!force && !this.rendered) return;
    const result = await this._renderHTML();
    const { id, position } = this.constructor.DEFAULT_OPTIONS;
    this.#element ??= document.body.appendChild(Object.assign(document.createElement('section'), { id }));
    this.#element.style.cssText = `width: ${position.width}px; height: ${position.height}px`;
    this._replaceHTML(result, this.#element);
  }
  async maximize() {}
  bringToFront() {}
  async close() {
    this.#element?.remove();
    this.#element = undefined;
  }
}
window.foundry = { applications: { api: { ApplicationV2 } } };

const show = (html) => document.querySelector('ul').insertAdjacentHTML('beforeend', `<li>${html}</li>`);
window.ui = { notifications: { info: show, warn: show, error: show } };

for (const path of manifest.esmodules) await import(`/modules/rulekeeper/${path}`);
call('init');
call('ready');

window.user = {
  /** Fills in the settings form's field with this label. */
  configure(label, value) {
    const [name] = [...registered].find(([, config]) => config.config && config.name === label);
    return window.game.settings.set(manifest.id, name.slice(manifest.id.length + 1), value);
  },
  async type(message, speaker) {
    if (call('chatMessage', {}, message, { user: window.game.userId, speaker }))
      await window.ChatMessage.create({ content: message });
  },
  pressTool(title) {
    const controls = { tokens: { tools: {} } };
    call('getSceneControlButtons', controls);
    return Object.values(controls.tokens.tools)
      .find((tool) => tool.button && tool.title === title)
      .onChange();
  },
  async noticeOthers() {
    state = await world('read');
    call('userConnected');
  },
};
