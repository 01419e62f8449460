import { gmAnd, reaches } from '../secrets/audiences';
import { type Character, type CharacterRef, refTo } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { defineEvent } from '../campaign/journal';
import { LIMITS } from '../rules/limits';
import { listed } from '../text/phrases';
import { viewCampaign } from '../queries/campaign';
import { HIDDEN_CHARACTER } from '../rules/refusals';
import type { Scene } from '../referee/scene';
import type { Seat } from '../campaign/seats';
import { id, list, longText, maybe, record } from '../input/shapes';
import { nameAudience } from '../secrets/visibility';
import { findListeners } from './listeners';
import { speakerNameOf } from './speakers';

export interface Narration {
  text: string;
  /** The character's name, or else the seat's. One that would pass for the GM's says whose it is. */
  speakerName: string;
  speaker: CharacterRef | null;
  /** Null unless it is a whisper. The GM hears every whisper. */
  whisperedTo: Seat[] | null;
}

/** `Lady Ash`, or `Lady Ash whispers to Bob`. */
export const attribution = ({ speakerName, whisperedTo }: Narration): string =>
  whisperedTo
    ? `${speakerName} whispers to ${listed(whisperedTo.map(({ name }) => name)) || 'the GM'}`
    : speakerName;

export const NarrationPosted = defineEvent<Narration>(
  'narration.posted',
  (said) => `${attribution(said)}: ${said.text}`,
);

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
  input: record({
    text: longText(LIMITS.storyLength),
    characterId: maybe(id),
    seatIds: maybe(list(id, LIMITS.seats)),
  }),
  decide({ text, characterId, seatIds }, scene) {
    const { actor, game } = scene;
    const character = characterId === null ? undefined : scene.play(game.characters, characterId);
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
        },
        whisperedTo && gmAnd(actor.id, ...whisperedTo.map((seat) => seat.id)),
      );
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
