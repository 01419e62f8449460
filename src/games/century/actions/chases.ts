import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { plays, sheetChoices } from '../../../kernel/forms/people';
import { type Picture } from '../../../kernel/secrets/picture';
import { readEach } from '../../../kernel/state/source';
import { toldApart } from '../../../kernel/text/names';
import { LUCK_WORDS } from '../content/explanations';
import { type CenturyCharacter, Characters, isKnockedOut } from '../services/character';
import { chaseEnd, chaseRoll, chaseStart } from '../services/combat/chase-commands';
import { canRun, type Chase, Chases, stillRunning } from '../services/combat/chase-document';
import { idsOf } from '../services/combat/encounter';
import { houseRulesOf } from '../services/house-rules';
import { type GivenTo } from '../services/inputs';
import { byGm, conditionOf, type Viewed } from './people';
import { luckToCall } from './questions';

const group = 'Chase';

const HOW_IT_GOES =
  'Everyone rolls Agile, and makes it on 7. A runner escapes by making it when no pursuer does, and is caught the other way round.';

export const startChase = (picture: Picture): Offer =>
  offer(chaseStart, {
    label: 'Start a chase',
    group: 'Set the scene',
    hint: HOW_IT_GOES,
    ask(form) {
      const busy = picture.list(Chases).flatMap((chase) => [...stillRunning(chase), ...chase.pursuerIds]);
      const among = (wanted: (character: CenturyCharacter) => boolean) =>
        sheetChoices(
          picture,
          Characters,
          (each) => !isKnockedOut(each) && !busy.includes(each.id) && wanted(each),
          conditionOf,
        );
      const runnerIds =
        form.ask('runnerIds', {
          choices: among(({ encounterId }) => encounterId === null),
          ifNone: 'Nobody is free to run now.',
        }) ?? [];
      const pursuerIds =
        form.ask('pursuerIds', {
          choices: among(({ id }) => !runnerIds.includes(id)),
          ifNone: 'Nobody is left to give chase.',
        }) ?? [];
      form.ask('travel', { required: true });
      const everyone = picture.requireMany(Characters, [...runnerIds, ...pursuerIds]);
      if (everyone.some(({ visibility }) => visibility !== 'OPEN')) form.ask('openSheets');
      form.submitAs('Start the chase');
    },
  });

function askLeg(form: Form<GivenTo<typeof chaseRoll>>, picture: Picture, rollers: Viewed[]): void {
  const lucks = rollers
    .filter((roller) => plays(picture, roller))
    .flatMap((roller) =>
      luckToCall(roller).flatMap((luck) => {
        const [label, hint] = LUCK_WORDS[luck];
        return form.flag(`luck.${roller.id}`, `${label} for ${roller.name}`, { hint, decides: ['luck'] })
          ? { characterId: roller.id, luck }
          : [];
      }),
    );
  if (lucks.length > 0) form.set('luck', lucks);
  const others = (earlier: readonly { characterId: string }[]) =>
    toldApart(rollers)
      .filter(({ id }) => !idsOf(earlier).includes(id))
      .map(({ id, name }) => ({ value: id, label: name }));
  form.each('situations', {}, (entry, earlier) => {
    entry.ask('characterId', { choices: others(earlier), advanced: true });
    entry.ask('modifier', { hint: 'Added to each of their rolls in the chase.' });
    entry.plainly('advantage', 'reason');
    entry.ask('thisRoundOnly', { label: 'For this leg only' });
  });
  form.each('dice', {}, (entry, earlier) => {
    entry.ask('characterId', { choices: others(earlier), advanced: true });
    entry.ask('faces');
  });
}

function actionsIn(picture: Picture, chase: Chase): Offer[] {
  const { id: chaseId, leg } = chase;
  const rollers = picture
    .getMany(Characters, [...stillRunning(chase), ...chase.pursuerIds])
    .filter((each) => each !== undefined)
    .filter(canRun);
  const mayRoll =
    byGm(picture) ||
    (houseRulesOf(picture).playersRollChases && rollers.some((each) => plays(picture, each)));
  if (!mayRoll) return [];
  const filed = { group, subjectId: chaseId };
  return [
    offer(chaseRoll, {
      ...filed,
      label: byGm(picture) ? `Roll leg ${leg}` : 'Run!',
      hint: HOW_IT_GOES,
      given: { chaseId, leg },
      ask: (form) => askLeg(form, picture, rollers),
    }),
    offer(chaseEnd, {
      ...filed,
      label: 'Call it off',
      given: { chaseId },
      confirm: 'Whoever is still running gets away. Go on?',
    }),
  ];
}

export const chaseActions = (picture: Picture): Offer[] =>
  readEach(picture.list(Chases), (chase) => actionsIn(picture, chase)).flat();
