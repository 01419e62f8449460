import { type CharacterRef, charactersIn } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { describeRoll, DIE_KINDS, type Roll, roll, rollsIn } from '../dice/rolls';
import { secretRollId, SecretRolls } from '../dice/secret-rolls';
import { defineEvent } from '../campaign/journal';
import { viewCampaign } from '../queries/campaign';
import { HIDDEN_CHARACTER, NOT_FOUND } from '../rules/refusals';
import { id, int, list, maybe, oneOf, or, record } from '../input/shapes';
import { audienceOfRoll, ROLL_VISIBILITIES } from '../secrets/visibility';

const MOST_DICE = 100;

/** No game lists it, so a free roll's `rule` is null. */
export const NO_RULE = { id: 'dice.free' };

export const DiceRolled = defineEvent<{ seatName: string; notation: string; roll: Roll }>(
  'dice.rolled',
  ({ seatName, notation, roll }) => `${seatName} rolls ${notation}: ${describeRoll(roll)}.`,
);

export const RollRevealed = defineEvent<{
  eventId: string;
  rolledAtRevision: number;
  rolledSummary: string;
  characters: CharacterRef[];
  revealedRolls: Roll[];
}>('roll.revealed', ({ rolledSummary }) => `The GM reveals a roll. ${rolledSummary}`);

export const diceRoll = defineCommand({
  name: 'diceRoll',
  by: 'PLAYER',
  input: record({
    kind: oneOf(DIE_KINDS),
    count: int(1, MOST_DICE),
    modifier: or(int(-1_000, 1_000), 0),
    visibility: or(oneOf(ROLL_VISIBILITIES), 'PUBLIC'),
    faces: maybe(list(int(), MOST_DICE)),
  }),
  decide({ kind, count, modifier, visibility, faces }, scene) {
    scene.checkFaces(faces, { kind, count });
    const { actor } = scene;
    const audience = audienceOfRoll(visibility, scene.byGm ? null : actor.id);
    const notation = `${count}${kind === 'FUDGE' ? 'dF' : kind.toLowerCase()}`;
    const modifiers = modifier === 0 ? [] : [{ value: modifier, source: 'modifier', ruleId: null }];
    return (turn) => {
      const label = `${actor.name}: ${notation}`;
      const rolled = roll(turn.diceFor(audience), { label, rule: NO_RULE, kind, count, modifiers, faces });
      turn.emit(DiceRolled, { seatName: actor.name, notation, roll: rolled }, audience);
      return { roll: turn.picture.sees(audience) ? rolled : null };
    };
  },
});

export const rollReveal = defineCommand({
  name: 'rollReveal',
  by: 'GM',
  input: record({ eventId: id }),
  decide({ eventId }, scene) {
    const secret = scene.state.get(SecretRolls, secretRollId(eventId));
    const [commit] = secret ? scene.picture.commits({ fromRevision: secret.revision, limit: 1 }) : [];
    const event = commit?.events.find((candidate) => candidate.id === eventId);
    if (!secret || !event) {
      const why = 'That event is not a secret roll. It may have been revealed or undone already.';
      return scene.refuse(NOT_FOUND(why, { field: 'eventId' }));
    }
    const characters = charactersIn(event.data);
    const named = scene.state.getMany(
      scene.game.characters,
      characters.map((character) => character.id),
    );
    for (const hidden of named.filter((character) => character?.visibility === 'HIDDEN')) {
      const why = `The roll names ${hidden?.name ?? ''}, who is hidden. Mask or reveal them first.`;
      scene.refuse(HIDDEN_CHARACTER(why, { field: 'eventId' }));
    }
    return (turn) => {
      turn.remove(SecretRolls, secret.id);
      turn.announce(RollRevealed, {
        eventId,
        rolledAtRevision: secret.revision,
        rolledSummary: event.summary,
        characters,
        revealedRolls: rollsIn(event.data),
      });
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
