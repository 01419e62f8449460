import { diceEntropyAdd, diceSeedRotate } from '../commands/dice';
import { diceRoll, rollReveal } from '../commands/rolls';
import { secretRollId, SecretRolls } from '../dice/secret-rolls';
import { type Offer, offer, plainChoices, readersOf } from '../forms';
import type { Picture } from '../secrets/picture';
import { audienceOfRoll } from '../secrets/visibility';
import { eventChoice, eventNamed, latestOrNamed } from './entries';

const group = 'Dice';

const roll = (picture: Picture): Offer =>
  offer(diceRoll, {
    label: 'Roll dice',
    group,
    hint: 'Any dice, under no rule: for the weather, say, or who takes first watch.',
    ask(form) {
      const { viewer } = picture;
      const byGm = viewer?.role === 'GM';
      const visibility = form.ask('visibility', {
        default: 'PUBLIC',
        required: true,
        ...(byGm && { among: ['PUBLIC', 'BLIND'] }),
      });
      const seenBy = readersOf(picture, audienceOfRoll(visibility ?? 'BLIND', viewer?.id ?? null));
      form.ask('dice', {
        required: true,
        seenBy,
        suggestions: plainChoices(['1d6', '2d6', '1d12', '1d20', '1d100', '4dF']),
      });
      form.caption({ seenBy, advanced: false });
      form.ask('faces');
    },
  });

function reveal(picture: Picture): Offer {
  const latest = (limit: number) => {
    const secrets = picture.find(SecretRolls, { newestFirst: true, limit });
    const revisions = [...new Set(secrets.map(({ revision }) => revision))];
    const commits = revisions.length > 0 ? picture.journal({ fromRevision: 1, revisions, limit }) : [];
    const events = commits.flatMap((commit) => commit.events);
    return secrets
      .flatMap(({ id }) => events.filter((event) => secretRollId(event.id) === id))
      .map(eventChoice);
  };
  return offer(rollReveal, {
    label: 'Reveal a roll',
    group,
    hint: 'Shows the table who rolled, the dice and the total, and nothing of what it was for.',
    ask(form) {
      const choices = latestOrNamed(latest, (eventId) => {
        const event = picture.get(SecretRolls, secretRollId(String(eventId))) && eventNamed(picture, eventId);
        return event && eventChoice(event);
      });
      form.ask('eventId', { choices, ifNone: 'There is no secret roll to reveal.' });
      form.caption({ seenBy: readersOf(picture, null), advanced: false });
    },
  });
}

export const diceActions = (picture: Picture): Offer[] => [
  roll(picture),
  reveal(picture),
  offer(diceEntropyAdd, {
    label: 'Shake the dice',
    group,
    hint: 'Mixes your words into every later roll, so that nobody can have picked the faces beforehand.',
  }),
  offer(diceSeedRotate, {
    label: 'Prove the dice so far',
    group,
    hint: 'Shows the seed behind the rolls so far, so that anyone can check them, and seals a new one.',
    confirm: 'The seed is shown to everyone, for good. Secret rolls stay secret. Go on?',
  }),
];
