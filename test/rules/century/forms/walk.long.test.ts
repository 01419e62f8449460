import { century } from '../../../../src/games/century/game';
import { accepted, ANYWAY, PISTOL, ring, sides } from '../../../support/combat';

/** A campaign in which every one of the game's commands has something to act on. */
function busyCampaign() {
  const table = ring({ dice: undefined });
  const { run, pc, npc, fight } = table;
  const estate = { residence: 'MANSION', perks: ['CHAUFFEUR', 'BOATS'] };
  const [nurse, gambler, tycoon, orphan, gunman] = [
    pc({ type: 'NURSE' }),
    pc({ type: 'GAMBLER' }),
    pc({ type: 'TYCOON', estate }),
    pc({ type: 'ORPHAN' }),
    pc({ type: 'RACKETEER', kit: 'PISTOL' }),
  ];
  const [floored, thug, runner, cop] = [npc(), npc({ weapon: PISTOL, visibility: 'MASKED' }), npc(), npc()];
  run('centuryEraBegin', { era: 'FORTIES' });
  run('centuryCheckRoll', { characterId: gambler, stat: 'AGILE', luck: 'LUCKY' });
  run('centuryPurchaseMake', { characterId: tycoon, priceCents: 5_000, faces: [8] });
  for (const characterId of [nurse, nurse]) run('centuryWindfallGrant', { characterId, reason: 'A find' });
  run('centuryWindfallStash', { characterId: nurse, count: 1 });
  run('centuryItemGrant', { characterId: gambler, name: 'Ace', secret: true });
  for (const characterId of [orphan, gambler])
    run('centuryHealthAdjust', { characterId, change: -2, reason: 'A fall' });
  run('centuryPatientAdmit', { characterId: orphan });
  run('centuryTypeDefine', { name: 'Juggler' });
  run('centuryTierDefine', { name: 'Opera', partialCents: 1, failureCents: 2 });
  run('centuryEncounterPrepare', { combatants: sides(npc({ visibility: 'HIDDEN' })) });
  const { encounterId } = fight(gunman, [thug, floored]);
  run('centuryHealthAdjust', { characterId: floored, change: -10, reason: 'A cosh' });
  run('centuryStandingOrderSet', { encounterId, characterId: gunman, action: 'FLEE' });
  run('centuryChaseStart', { runnerIds: [runner], pursuerIds: [cop] });
  return table;
}

const everyAction = (seat) =>
  [null, ...seat.query('characters').nodes.map(({ id }) => id)].flatMap((characterId) =>
    seat.query('actions', { characterId }),
  );

function anyAnswer({ kind, choices, min, max }, turn) {
  if (kind === 'CHOICE') return choices[turn % choices.length].value;
  if (kind === 'CHOICES') return choices.slice(-Math.max(min, 1)).map(({ value }) => value);
  if (kind === 'NUMBER' || kind === 'MONEY') return Math.min(Math.max(min, 1), max);
  return { FLAG: true, TIME: '1 day', DICE: '3 4' }[kind] ?? `Words ${turn}`;
}

/** Answers what is required, and with an odd `turn` some of the rest too. */
function fillIn(seat, key, turn) {
  const answers = {};
  for (let count = 0; count < 40; count++) {
    const form = seat.query('action', { key, answers });
    const wanted = ({ name, required, value }, index) =>
      !(name in answers) && (required ? value === null : turn > 0 && (index + turn) % 2 === 0);
    const field = form.fields.find(wanted);
    if (!field) return form;
    answers[field.name] = anyAnswer(field, turn + count);
  }
  return seat.query('action', { key, answers });
}

test("each of the game's commands has a form that can be made ready, and is then accepted", () => {
  const { gm, ann } = busyCampaign();
  const reached = new Set();
  // An era can begin only in a campaign at peace.
  for (const seat of [gm, ann, ring().gm]) {
    for (const { key, name } of everyAction(seat).filter(
      (action) => action.open && action.name.startsWith('century'),
    )) {
      for (const turn of [0, 1, 2]) {
        const form = fillIn(seat, key, turn);
        const unread = form.fields.filter(({ kind, seenBy }) => kind.endsWith('TEXT') && !seenBy);
        expect([name, unread]).toEqual([name, []]);
        // What is not ready says why, on a field.
        if (!form.ready)
          expect([name, form.fields.some(({ refusals }) => refusals.length > 0)]).toEqual([name, true]);
        if (!form.ready && !form.onlyWarned) continue;
        accepted(seat.perform(form, { ...ANYWAY, dryRun: true }));
        reached.add(form.mutation);
      }
    }
  }
  expect(century.commands.map(({ name }) => name).filter((name) => !reached.has(name))).toEqual([]);
});
