import { playerOf } from '../campaign/characters';
import { canPlay } from '../campaign/seats';
import { type Form, type Offer, offer, seatChoices, SEEN_BY, sheetChoices } from '../forms';
import type { Game, Wait } from '../game';
import { describe, entriesOf } from '../input/described';
import { requestAccept, requestDecline, requestWithdraw } from '../requests/answering';
import { DICE_REQUEST, findRequestable } from '../requests/catalog';
import { Requests } from '../requests/documents';
import { callFor, DEADLINE_HINT } from '../requests/forms';
import { POST, requestMake } from '../requests/making';
import type { Request, RequestView } from '../requests/request';
import { playersChoiceIn, type Requestable } from '../requests/requestable';
import { viewRequest } from '../requests/view';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';
import { readEach } from '../state/source';
import { narrationPost } from '../story/narration';

const group = 'Requests';
const ANSWER_BY_POSTING = 'requestPost';

const withText = ({ summary, text }: RequestView) => (text === null ? summary : `${summary} "${text}"`);

/** With no word from the game, the fields that need no list of choices. */
function askPlainly(form: Form, { command }: Requestable): void {
  const plain = Object.entries(entriesOf(command.input)).filter(([, shape]) => {
    const { sort, only } = describe(shape);
    return only !== 'PROGRAMS' && !['ID', 'LIST', 'RECORD', 'JSON'].includes(sort.is);
  });
  for (const [key] of plain) form.ask(key, { advanced: true });
}

function answerTo(
  game: Game,
  picture: Picture,
  request: Seen<Request>,
  view: RequestView,
  own: boolean,
): Offer[] {
  const heading = { group, hint: withText(view), subjectId: request.id };
  const asked = findRequestable(game, request.mutation);
  if (!asked) {
    const ask = (form: Form<{ text: string; seatIds?: string[] | null }>) => {
      form.ask('text', { seenBy: request.secret ? SEEN_BY.gm : SEEN_BY.table });
      if (request.secret) form.set('seatIds', []);
    };
    return own ? [offer(narrationPost, { ...heading, name: ANSWER_BY_POSTING, label: 'Post', ask })] : [];
  }
  const { deed, characterId, fromGm } = request;
  const name =
    (characterId === null ? view.player : picture.get(game.characters, characterId))?.name ?? 'them';
  const ownLabel = deed.charAt(0).toUpperCase() + deed.slice(1);
  return [
    offer(requestAccept, {
      ...heading,
      label: own ? ownLabel : fromGm ? `Answer for ${name}` : `Let ${name} ${deed}`,
      given: { requestId: request.id },
      ask(form) {
        const settable = picture.viewer?.role === 'GM' ? undefined : playersChoiceIn(asked, request.input);
        const changes = form.over('changes', asked.command.input, request.input, settable);
        if (view.terms.length > 0) form.outlook(view.terms.join('. '));
        if (!fromGm) form.submitAs('Allow');
        if (asked.ask) asked.ask(changes, request.input, picture, request.termsConcealed);
        else askPlainly(changes, asked);
      },
    }),
  ];
}

function actionsOn(game: Game, picture: Picture, request: Seen<Request>): Offer[] {
  const view = viewRequest(game, picture, request);
  const byGm = picture.viewer?.role === 'GM';
  const theirs = view.player?.id === picture.viewer?.id;
  const { fromGm } = request;
  const heading = { group, hint: view.summary, subjectId: request.id, given: { requestId: request.id } };
  const mayAnswer = byGm || (fromGm && theirs);
  const ending = (fromGm ? byGm : !byGm)
    ? offer(requestWithdraw, { ...heading, label: 'Withdraw' })
    : offer(requestDecline, { ...heading, label: 'Decline' });
  if (!byGm && !theirs) return [];
  return [...(mayAnswer ? answerTo(game, picture, request, view, fromGm && theirs) : []), ending];
}

const calls = (game: Game, picture: Picture): Offer[] => [
  offer(requestMake, {
    name: 'postRequest',
    label: 'Ask for a post',
    group,
    hint: 'The table waits for these players, and their next post answers.',
    by: 'GM',
    given: { mutation: POST },
    ask(form) {
      const choices = seatChoices(picture, (seat) => canPlay(seat) && seat.id !== picture.viewer?.id);
      form.ask('seatIds', { choices, min: 1, default: choices.map(({ value }) => value) });
      const secret = form.ask('concealTerms', { label: 'Ask privately', hint: 'They answer in a whisper.' });
      form.ask('text', { label: 'About what', seenBy: secret ? 'Only those whom you ask' : SEEN_BY.table });
      form.ask('deadline', { hint: DEADLINE_HINT });
    },
  }),
  callFor(DICE_REQUEST, {
    name: 'diceCall',
    label: 'Call for plain dice',
    group,
    hint: 'Asks players to roll any dice, for a table or a house rule.',
    who: () => ({
      choices: sheetChoices(picture, game.characters, (character) => playerOf(character) !== null),
    }),
    ask(form) {
      form.ask('dice', { required: true });
      form.ask('visibility');
    },
  }),
];

/** Making a call, and answering or withdrawing each open request. */
export const requestActions = (game: Game, picture: Picture): Offer[] => [
  ...readEach(picture.list(Requests), (request) => actionsOn(game, picture, request)).flat(),
  ...calls(game, picture),
];

export const requestWaits = (game: Game, picture: Picture): Wait[] =>
  readEach(picture.list(Requests), (request) => {
    const view = viewRequest(game, picture, request);
    return {
      seatId: request.fromGm ? (view.player?.id ?? null) : null,
      characterId: request.characterId,
      subjectId: request.id,
      mutation: request.posterId === null ? requestAccept.name : POST,
      actionNames: [requestAccept.name, ANSWER_BY_POSTING, requestDecline.name, requestWithdraw.name],
      summary: withText(view),
      deadline: request.deadline,
    };
  });
