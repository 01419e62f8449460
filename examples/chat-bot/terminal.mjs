// Stands in for the chat service. To use a real one, give the bot these three things from its library.
import { createInterface } from 'node:readline';

const LINE = /^\s*([^\s:]+)( \(private\))?\s*:\s*(.*)$/;

const print = (audience, text) => console.log(text.replace(/^/gm, `[${audience}] `));

export const terminalChat = {
  /** Each line typed as `ann: text`, or as `ann (private): text` for a message to the bot alone. */
  async *messages() {
    for await (const line of createInterface({ input: process.stdin })) {
      const [, user, privately, text] = LINE.exec(line) ?? [];
      if (user) yield { id: crypto.randomUUID(), user, private: Boolean(privately), text };
      else if (line.trim()) console.log('Type "name: text" or "name (private): text".');
    }
  },
  post: (text) => print('#table', text),
  whisper: (user, text) => print(`to ${user}`, text),
};
