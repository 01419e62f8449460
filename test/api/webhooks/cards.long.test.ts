import {
  discord,
  DISCORD_PATH,
  relay,
  RELAY,
  slack,
  SLACK_PATH,
  useSlackWithoutPauses,
} from '../../support/chat-stand-ins';
import { brawl, contestedPhase, ROUNDS } from '../../support/evenings';
import { addWebhook, caughtUp, LOOPBACK, useReceivers } from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi({ env: LOOPBACK });
const listen = useReceivers(api);
useSlackWithoutPauses();

// `read` gives a message's lines from top to bottom, less the footer.
const SERVICES = {
  DISCORD: {
    answer: discord,
    path: DISCORD_PATH,
    read: ({ embeds: [{ title, description, fields }] }) =>
      [title, description, fields[0]?.value].filter(Boolean).join('\n').replaceAll('\\', '').split('\n'),
  },
  SLACK: {
    answer: slack,
    path: SLACK_PATH,
    read: ({ blocks }) =>
      blocks
        .flatMap(({ text, elements }) => text ?? elements.slice(0, -1))
        .flatMap(({ text }) => text.split('\n')),
  },
  FOUNDRY_RELAY: {
    answer: relay,
    path: '',
    relay: RELAY,
    read: ({ content }) => content.split(/(?:<[^>]+>)+/).filter(Boolean),
  },
};

/** Plays with every service listening for the story, and returns the cards, which must read alike in all and in the recap. */
async function cardsOf(evening) {
  const { gm, play } = await evening(api);
  const channels = [];
  for (const [format, { answer, path, relay, read }] of Object.entries(SERVICES)) {
    const receiver = await listen(answer);
    const webhook = await addWebhook(gm, { url: receiver.origin + path }, { format, relay, storyOnly: true });
    channels.push({ receiver, webhook, read });
  }
  await play();
  for (const { webhook } of channels) await caughtUp(gm, webhook);
  const [cards, ...others] = channels.map(({ receiver, read }) =>
    receiver.taken().map(({ json }) => read(json)),
  );
  expect(others).toEqual([cards, cards]);
  const { text } = (await gm.query('{ campaignLog(style: RECAP, format: MARKDOWN, last: 200) { text } }'))
    .campaignLog;
  // A recap tells a finished phase without its plans.
  const lasting = cards.filter(([title]) => !title.startsWith('Planning'));
  const sentences = lasting.flat().filter((line) => line.endsWith('.'));
  expect(sentences.filter((line) => !text.replace(/[\\\u2060]/g, '').includes(line))).toEqual([]);
  return cards;
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('a brawl is a card for each round: the outcome, a line for each fighter, and each die once', async () => {
  const cards = await cardsOf(brawl);
  const [door, start, ...rounds] = cards;
  expect(door).toEqual(
    matching(/^Partial success$/, /^Rex partly succeeds.*Forceful: \[4, 3\]/, /^Kicking in the door$/),
  );
  expect(start.join()).toMatch(/fight breaks out/);
  expect(rounds).toEqual(
    ROUNDS.map((faces, round) =>
      matching(
        `^Round ${round + 1}: `,
        ...['Rex', 'Sam', 'Big Otto', 'Weasel'].map(
          (name, fighter) => `^${name} [^[]*\\[${faces[fighter].slice(0, 2).join(', ')}\\][^[]*$`,
        ),
      ),
    ),
  );
  expect(rounds[2][0]).toMatch(/Big Otto/);
  expect(cards.join()).not.toContain('Crimson');
});

test('a FATE phase is a card for each stage, with no word of a secret gift', async () => {
  const cards = await cardsOf(contestedPhase);
  expect(cards).toEqual([
    matching(/^Planning/, /^Peter/, /^Susan/, /bid for Mummy/),
    matching(/^Bidding/, /Susan/),
    matching(/^Phase 5/, /^Peter loses/, /^Susan wins/, /^Edmund/),
    matching(/^Phase 6/, /^1936/, /^1936/, /^1937/, /^1938/),
    matching(/^Edmund succeeds at Stealth/, /^Edmund throws \[1, 1, 0, -1\]/, /^Raiding the larder$/),
  ]);
  expect(cards.flat().filter((line) => line.includes('Edmund') && line.includes('Susan'))).toEqual([]);
});
