import { playerOf } from '../campaign/characters';
import type { GameEvent } from '../campaign/journal';
import { commandUndo } from '../commands/undo';
import {
  type Choice,
  type Choices,
  type Offer,
  offer,
  readersOf,
  seatChoices,
  SEEN_BY,
  sheetChoices,
} from '../forms';
import type { Game } from '../game';
import { LIMITS } from '../rules/limits';
import { gmAnd, narrowest } from '../secrets/audiences';
import type { Picture, SeenCommit } from '../secrets/picture';
import { nameAudience } from '../secrets/visibility';
import { episodeBegin } from '../story/episode-commands';
import { narrationEdit, narrationPost } from '../story/narration';
import { type Narration, NarrationPosted } from '../story/posts';
import { eventStrike, mayStrike } from '../story/striking';
import { toldApart } from '../text/names';
import { eventChoices, eventNamed, excerpt, latestOrNamed } from './entries';

const group = 'Story';

/** A player's few are found without reading the whole cast. */
function speakers(game: Game, picture: Picture): { choices: Choices<string>; usual?: string | undefined } {
  const { viewer } = picture;
  if (!viewer || viewer.role === 'GM') return { choices: sheetChoices(picture, game.characters) };
  const containing = [{ ownerId: viewer.id }, { lentToId: viewer.id }];
  const played = picture
    .find(game.characters, { containing, limit: LIMITS.listLength })
    .filter((character) => playerOf(character) === viewer.id);
  return {
    choices: toldApart(played).map(({ id, name }) => ({ value: id, label: name })),
    usual: played.find(({ ownerId }) => ownerId === viewer.id)?.id,
  };
}

const post = (game: Game, picture: Picture): Offer =>
  offer(narrationPost, {
    label: 'Post',
    group,
    hint: 'Say or do something in the story, whisper, or talk out of character.',
    ask(form) {
      const ownId = picture.viewer?.id ?? null;
      const outOfCharacter = form.ask('outOfCharacter');
      const { choices, usual } = speakers(game, picture);
      const speakerId = outOfCharacter ? null : form.ask('characterId', { choices, default: usual });
      const others = seatChoices(picture, ({ id, role }) => role === 'PLAYER' && id !== ownId);
      const to = form.choose('to', 'Who hears it', {
        default: 'TABLE',
        choices: [
          { value: 'TABLE', label: 'Everyone' },
          { value: 'GM', label: 'Only the GM' },
          ...(others.length > 0
            ? [{ value: 'SOME', label: 'Some players', detail: 'The GM hears every whisper' }]
            : []),
        ],
      });
      const hearerIds = to === 'SOME' ? form.ask('seatIds', { choices: others, min: 1 }) : null;
      // Anything but a plain "everyone" is a whisper, so a half-filled form never posts to the table.
      if (to !== 'TABLE' && !hearerIds) form.set('seatIds', []);
      const speaker = speakerId === null ? undefined : picture.get(game.characters, speakerId);
      const hearers = narrowest(
        to === 'TABLE' ? null : gmAnd(ownId, ...(hearerIds ?? [])),
        speaker ? nameAudience(speaker) : null,
      );
      form.ask('text', { seenBy: readersOf(picture, hearers) });
    },
  });

const ownPosts = ({ viewer }: Picture) => ({ actorId: viewer?.id ?? '', types: [NarrationPosted.type] });

function edit(picture: Picture): Offer {
  const isOwnPost = ({ type, actor, struck }: GameEvent) =>
    type === NarrationPosted.type && actor?.id === picture.viewer?.id && !struck;
  return offer(narrationEdit, {
    label: 'Edit a post',
    group,
    hint: 'Changes a post of yours, which then says that it was edited.',
    ask(form) {
      const eventId = form.ask('eventId', {
        choices: eventChoices(picture, isOwnPost, ownPosts(picture)),
        ifNone: 'You have no recent post to edit.',
      });
      const said =
        eventId === null ? undefined : (eventNamed(picture, eventId) as (GameEvent & Narration) | undefined);
      if (said)
        form.ask('text', {
          default: said.text,
          seenBy: said.secret ? 'Those who heard the post' : SEEN_BY.table,
        });
    },
  });
}

const strike = (picture: Picture): Offer =>
  offer(eventStrike, {
    label: 'Strike from the record',
    group,
    hint: 'Withdraws words that should not have been posted. What happened stands. To withdraw a note, unshare or delete it.',
    confirm: 'Only the GM and their writer will still read these words. This cannot be undone. Go on?',
    ask(form) {
      const { viewer } = picture;
      const lists = viewer?.role === 'GM' ? [{}] : [{ actorId: viewer?.id ?? '' }, ownPosts(picture)];
      form.ask('eventId', { choices: eventChoices(picture, (event) => mayStrike(event, viewer), ...lists) });
    },
  });

function undo(game: Game, picture: Picture): Offer {
  const choiceOf = ({ revision, events, caption }: SeenCommit): Choice<number> => ({
    value: revision,
    label: excerpt(events.map(({ summary }) => summary).join(' ')),
    detail: caption?.text,
  });
  return offer(commandUndo, {
    label: 'Undo',
    group,
    hint: 'Takes a move back, unless a later one depends on it. Dice are not rewound, so trying again rolls afresh.',
    ask(form) {
      const choices = latestOrNamed(
        (limit) => picture.undoable({ newestFirst: true, limit }).map(choiceOf),
        (value) => {
          const revision = Number(value);
          if (!Number.isInteger(revision) || revision < 1 || revision > picture.campaign.revision)
            return undefined;
          const only = { after: revision - 1, before: revision + 1, newestFirst: true, limit: 1 };
          return picture.undoable(only).map(choiceOf)[0];
        },
      );
      form.ask('revision', {
        choices,
        required: true,
        ifNone: 'There is nothing to take back.',
        default: choices.find(null, 1)[0]?.value,
      });
      if (game.undo?.keepDeclarations) form.ask('keepDeclarations');
      form.ask('reason', { default: 'A slip' });
    },
  });
}

export const storyActions = (game: Game, picture: Picture): Offer[] => [
  post(game, picture),
  edit(picture),
  strike(picture),
  offer(episodeBegin, {
    label: 'Begin an episode',
    group,
    hint: 'Starts a chapter of the log, such as an evening of play, which can be copied as one recap.',
  }),
  undo(game, picture),
];
