import { gmAnd, reaches } from '../secrets/audiences';
import { type Character, refTo } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { LIMITS } from '../rules/limits';
import { listed } from '../text/phrases';
import { viewCampaign } from '../queries/campaign';
import { FORBIDDEN, HIDDEN_CHARACTER, INVALID_INPUT } from '../rules/refusals';
import { answerByPosting } from '../requests/documents';
import type { Scene } from '../referee/scene';
import type { Seat } from '../campaign/seats';
import { about, commandInput, flag, id, list, longText, maybe } from '../input/shapes';
import { nameAudience } from '../secrets/visibility';
import { findListeners } from './listeners';
import { postEditId, PostEdits, strikeId, Strikes } from './corrections';
import { isTableTalk, NarrationEdited, NarrationPosted } from './posts';
import { speakerNameOf } from './speakers';
import { findEvent } from './striking';

/** Words under a hidden name would give their speaker away, so they stay behind the screen. */
function checkHeard(scene: Scene, speaker: Character, listeners: Seat[] | null): void {
  const knowing = nameAudience(speaker);
  if (!knowing) return;
  const advice = `Mask ${speaker.name} first, or narrate it without a character.`;
  const about = { field: 'characterId' };
  const strangers = listeners?.filter((seat) => !reaches(knowing, seat)).map(({ name }) => name);
  if (!strangers) {
    scene.warn(
      HIDDEN_CHARACTER(`${speaker.name} is hidden, so the table will not hear this. ${advice}`, about),
    );
  } else if (strangers.length > 0) {
    scene.refuse(HIDDEN_CHARACTER(`${speaker.name} is hidden from ${listed(strangers)}. ${advice}`, about));
  }
}

export const narrationPost = defineCommand({
  name: 'narrationPost',
  by: 'PLAYER',
  input: commandInput('Something to say.', {
    text: about(
      longText(LIMITS.storyLength),
      'Text',
      `Plain text of up to ${LIMITS.storyLength} characters. Line breaks are kept.`,
    ),
    characterId: about(maybe(id), 'Speak as', 'A character of yours, to say it in character.', {
      hint: 'Leave it empty to post under your own name.',
    }),
    seatIds: about(
      maybe(list(id, LIMITS.seats)),
      'Whisper to',
      'Makes it a whisper to these seats and the GM. An empty list whispers to the GM alone.',
    ),
    outOfCharacter: about(
      flag(),
      'Out of character',
      "Table talk, under the seat's own name. A recap leaves it out.",
      {
        hint: 'Table talk, such as when you are away. It stays out of the recap.',
      },
    ),
  }),
  decide({ text, characterId, seatIds, outOfCharacter }, scene) {
    const { actor, game } = scene;
    // Out of character, the player speaks, whoever their box was set to.
    const character =
      characterId === null || outOfCharacter ? undefined : scene.play(game.characters, characterId);
    const whisperedTo = seatIds && findListeners(scene, seatIds);
    if (character) checkHeard(scene, character, whisperedTo);
    return (turn) => {
      turn.announce(
        NarrationPosted,
        {
          text,
          speakerName: speakerNameOf(scene.state, actor, (character ?? actor).name),
          speaker: character ? refTo(character) : null,
          whisperedTo,
          outOfCharacter,
          edited: false,
        },
        whisperedTo && gmAnd(scene.byGm ? null : actor.id, ...whisperedTo.map((seat) => seat.id)),
      );
      // Words under a hidden name are not heard, and so answer no public call.
      if (!isTableTalk({ outOfCharacter, text }))
        answerByPosting(turn, actor.id, !!whisperedTo || character?.visibility === 'HIDDEN');
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});

export const narrationEdit = defineCommand({
  name: 'narrationEdit',
  by: 'PLAYER',
  input: commandInput('A post of yours, and what it should say.', {
    eventId: about(id, 'Post', "The id of the post's event."),
    text: about(longText(LIMITS.storyLength), 'Text', 'Its new text, whole.'),
  }),
  decide({ eventId, text }, scene) {
    const found = findEvent(scene, eventId);
    if (!found) return undefined;
    const { commit, event } = found;
    const about = { field: 'eventId' };
    if (event.type !== NarrationPosted.type) {
      scene.refuse(INVALID_INPUT('Only a post can be edited.', about));
    } else if (commit.actor?.id !== scene.actor.id) {
      scene.refuse(FORBIDDEN('Only its writer may edit a post. The GM can strike it.', about));
    } else if (commit.undoneAt !== null || scene.state.get(Strikes, strikeId(commit.revision))) {
      scene.refuse(INVALID_INPUT('That post has been struck. Write a new one.', about));
    }
    return (turn) => {
      const place = { eventId, revision: commit.revision, position: commit.events.indexOf(event) };
      turn.put(PostEdits, { id: postEditId(commit.revision), text, ...place, audience: event.audience });
      turn.emit(NarrationEdited, { editedEventId: eventId, editedRevision: commit.revision }, event.audience);
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
