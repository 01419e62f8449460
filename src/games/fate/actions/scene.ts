import { type Offer, offer } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { readEach } from '../../../kernel/state/source';
import { Checks } from '../services/play/check-document';
import { partyIn } from '../services/play/check-view';
import { PlayDeadlines, playDeadlineSet } from '../services/play/deadlines';
import { refreshCall, sceneEnd } from '../services/play/recovery';
import { checkSettle } from '../services/play/settle-commands';
import { GROUPS, spanChoices } from './common';

// The GM's running of play.

const group = GROUPS.scene;

const settleOffers = (picture: Picture): Offer[] =>
  readEach(picture.list(Checks), (check) => {
    const { name } = partyIn(picture, check.sides[0].characterId);
    const what = `${name}'s ${check.exchange ? 'exchange' : 'check'}`;
    return offer(checkSettle, {
      label: check.status === 'UNANSWERED' ? `Call off ${what}` : `Settle ${what}`,
      group,
      hint: 'Nobody can change it afterwards.',
      given: { checkId: check.id },
      subjectId: check.id,
      occasion: check.status,
    });
  });

export const sceneOffers = (picture: Picture): Offer[] => [
  offer(sceneEnd, {
    label: 'End the scene',
    group,
    confirm: 'Every roll is settled, and all wounds but Injured are cleared. Go on?',
  }),
  offer(refreshCall, {
    label: 'Refresh aspects',
    group,
    confirm: "Everyone's ticked aspect boxes are cleared. Go on?",
    ask: () => undefined,
  }),
  offer(playDeadlineSet, {
    label: 'Set a time limit',
    group,
    hint: 'Keeps a silent player from stalling a scene. Leave it empty for no limit.',
    ask(form) {
      const seconds = picture.get(PlayDeadlines)?.answerSeconds ?? null;
      form.ask('answerSeconds', { choices: spanChoices(seconds), default: seconds });
    },
  }),
  ...settleOffers(picture),
];
