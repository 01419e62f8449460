import { cardOf, HEADLINE_LENGTH } from '../cards/card';
import { fit, pack } from '../cards/fit';
import { type Format, judgeStatus, mentionsIn } from './format';

const MOST = { text: 3_000, context: 2_000 };
const SECTIONS = [MOST.text, MOST.text, MOST.text];
/** The digit keeps a name in capitals from passing for an id. */
const USER_ID = /^[UW](?=.*\d)[A-Z\d]{8,20}$/;
const SECONDS_BETWEEN_MESSAGES = 1;
const BAD_MESSAGE = ['invalid_payload', 'invalid_blocks'];
const KNOWN_ERRORS = [...BAD_MESSAGE, 'no_service', 'channel_is_archived', 'action_prohibited'];

// Slack decodes these three entities and no others.
const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const plain = (text: string) => ({ type: 'plain_text', text, emoji: false });

export const slack: Format = {
  write(message) {
    const { headline, lines, caption, marks } = cardOf(message.event);
    const mentions = mentionsIn(message, USER_ID).map((id) => `<@${id}>`);
    const footer = [...marks, message.campaign.name].join(' · ');
    const blocks = [
      headline !== null && { type: 'header', text: plain(fit(headline, HEADLINE_LENGTH, escape)) },
      ...pack(lines, SECTIONS, escape).map((text) => ({ type: 'section', text: plain(text) })),
      // Only markup can mention, so this block holds nothing that a user typed but the checked ids.
      mentions.length > 0 && {
        type: 'section',
        text: { type: 'mrkdwn', text: mentions.join(' '), verbatim: true },
      },
      {
        type: 'context',
        elements: [caption, footer]
          .filter((text) => text !== null)
          .map((text) => plain(fit(text, MOST.context, escape))),
      },
    ];
    return {
      url: new URL(message.endpoint.url),
      headers: {},
      body: JSON.stringify({
        // What a notification shows.
        text: fit([headline, ...lines].filter(Boolean).join('\n'), MOST.text, escape),
        mrkdwn: false,
        unfurl_links: false,
        unfurl_media: false,
        blocks: blocks.filter(Boolean),
      }),
    };
  },

  judge(reply) {
    const { status } = reply;
    const usual = judgeStatus(reply);
    const waitSeconds = Math.max(usual.waitSeconds ?? 0, SECONDS_BETWEEN_MESSAGES);
    if (usual.kind === 'delivered') return { ...usual, waitSeconds };

    const error = KNOWN_ERRORS.find((known) => known === reply.body.trim());
    const problem = `Slack answered ${status}${error ? ` ${error}` : ''}.`;
    if (status === 429) return { kind: 'throttled', problem, waitSeconds };
    if (error && BAD_MESSAGE.includes(error)) return { kind: 'rejected', problem, waitSeconds };
    return error || [400, 401, 403, 404, 410].includes(status) ? { kind: 'gone', problem } : usual;
  },
};
