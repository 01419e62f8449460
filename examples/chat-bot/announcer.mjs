import * as operations from './operations.mjs';

const textOf = ({ lines, caption, captionSecret, secret }) =>
  [...lines, ...(caption && (secret || !captionSecret) ? [`(${caption})`] : [])].join('\n');

/** An undo is bookkeeping, but chat still shows what it took back. */
const isStory = ({ bookkeeping, type }) => !bookkeeping || type === 'command.undone';

/** The story after a cursor, as this client sees it, and the campaign as it stood at the end. */
async function readOn(client, after) {
  const story = [];
  for (;;) {
    const { campaign } = await client.request(operations.NEWS, { after });
    story.push(...campaign.events.nodes.filter(isStory));
    if (!campaign.events.pageInfo.hasNextPage) return { campaign, story };
    after = campaign.events.pageInfo.endCursor;
  }
}

/** Returns the function that tells the table, and each user in private, what has happened since it last did. */
export function createAnnouncer(bot, chat, cursor) {
  let posted = cursor;
  let announced = [];
  const whispered = new Map();

  async function catchUp() {
    const before = posted;
    // As itself the bot sees only what a spectator sees, so it cannot post a secret by mistake.
    const { campaign, story } = await readOn(bot, before);
    if (campaign.cursor === before) return;
    posted = campaign.cursor;
    for (const event of story) if (!event.secret) chat.post(textOf(event));

    const seats = campaign.seats.nodes.filter(
      ({ externalId, role }) => externalId && (role === 'GM' || role === 'PLAYER'),
    );
    for (const { id } of seats) if (!whispered.has(id)) whispered.set(id, before);
    for (const { id, externalId } of seats) {
      const theirs = await readOn(bot.actAs(id), whispered.get(id));
      whispered.set(id, theirs.campaign.cursor);
      for (const event of theirs.story) if (event.secret) chat.whisper(externalId, textOf(event));
    }

    const waits = campaign.waitingOn.map(({ summary }) => summary);
    const begun = waits.filter((summary) => !announced.includes(summary));
    announced = waits;
    if (begun.length > 0) chat.post(begun.join('\n'));
  }

  // One at a time, so that nothing is told twice. After a failure the next one starts from the same place.
  let latest = Promise.resolve();
  return () => (latest = latest.then(catchUp).catch((error) => console.error(error.message)));
}
