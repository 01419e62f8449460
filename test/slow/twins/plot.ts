import { sides } from '../../support/combat';

const GAMES = {
  century: {
    npcCreate: 'centuryNpcCreate',
    sheet: (grade) => ({
      maxHealth: 3 + grade,
      stats: { forceful: grade, agile: -grade, insightful: 1, charming: 0 },
      weapon: grade > 0 ? { name: 'Swordstick' } : null,
    }),
    checkRoll: 'centuryCheckRoll',
    check: { stat: 'CHARMING' },
    async furnish(twins, must) {
      const { sam, secrets } = twins.plotted;
      for (const characterId of [secrets.hidden, secrets.masked]) {
        await must('gm', 'centuryCashAdjust', { characterId, cents: 9_000, reason: 'Blackmail' });
        await must('gm', 'centuryHealthAdjust', { characterId, change: -1, reason: 'A scratch' });
        await must('gm', 'centuryWindfallGrant', { characterId, reason: 'A legacy' });
      }
      const letter = { characterId: sam, name: 'Forged letter', secret: true };
      twins.keep('item', (await must('gm', 'centuryItemGrant', letter, 'item { id }')).item.id);
      const henchman = { name: 'Igor', visibility: 'HIDDEN' };
      const { character } = await must('gm', 'centuryNpcCreate', henchman, 'character { id }');
      const ambush = { name: 'Ambush', combatants: sides(character.id, sam) };
      const { prepared } = await must('gm', 'centuryEncounterPrepare', ambush, 'prepared { id }');
      twins.keep('encounter', prepared.id);
    },
  },
  fate: {
    npcCreate: 'fateNpcCreate',
    sheet: (grade) => ({
      fatePoints: grade,
      skills: [{ name: 'Stealth', rank: 1 + grade }],
      aspects: grade > 0 ? [{ name: 'Family', level: grade }] : [],
    }),
    checkRoll: 'fateCheckRoll',
    check: { skill: 'Stealth', difficulty: 1, final: true },
    async furnish(twins, must) {
      const { warden, kit, secrets } = twins.plotted;
      for (const characterId of [secrets.hidden, secrets.masked])
        await must('gm', 'fateWoundInflict', { characterId, wound: 'HURT' });
      const aspects = [{ name: 'Informer', level: 1, secret: true }];
      for (const characterId of warden ? [warden, kit] : [])
        await must('gm', 'fateCharacterAmend', { characterId, aspects, reason: 'Recruited' });
    },
  },
};

/** Every word that only the plot uses. */
export const SECRET_WORDS = /Vane|Igor|Ambush|Forged|Informer|Swordstick|Blackmail|thickens|cellar/;

/** What both tables saw happen, in words that differ and that have since been withdrawn. */
export const plotInPlainSight = (twins) =>
  twins.each(async (twin) => {
    const { gm } = twin;
    const text = twin === twins.plotted ? 'Vane is in the cellar.' : 'Tea is at four.';
    const say = async () => (await gm.do('narrationPost', { text })).events[0].id;
    await gm.do('eventStrike', { eventId: await say() });
    await gm.do('narrationEdit', { eventId: await say(), text: 'Never mind.' });
    await say();
    await gm.do('commandUndo', { reason: text });
    const { note } = await gm.do('noteCreate', { title: text, text, public: true }, 'note { id }');
    await gm.do('noteUpdate', { noteId: note.id, public: false }, '', { caption: text });
  });

/** Gives the plotted twin a secret of every kind, and each twin a different sheet behind the same mask. */
export async function plot(twins) {
  const { plotted } = twins;
  const game = GAMES[plotted.kit ? 'fate' : 'century'];
  async function must(seat, mutation, input, select = '') {
    const payload = await twins.secretly(seat, mutation, input, select);
    expect({ mutation, refusals: payload.refusals }).toEqual({ mutation, refusals: [] });
    return payload;
  }

  await twins.each(async (twin) => {
    const stranger = { name: 'A stranger', visibility: 'MASKED', ...game.sheet(twin === plotted ? 2 : 0) };
    twin.secrets.masked = (await twin.gm.do(game.npcCreate, stranger, 'character { id }')).character.id;
  });
  const villain = { name: 'Dr Vane', visibility: 'HIDDEN', ...game.sheet(2) };
  twins.keep('hidden', (await must('gm', game.npcCreate, villain, 'character { id }')).character.id);
  await game.furnish(twins, must);

  const { ann, sam, secrets } = plotted;
  const clue = { title: 'The cellar', text: 'Vane keeps it in the cellar.' };
  await must('gm', 'noteCreate', { ...clue, characterId: secrets.hidden });
  await must('ann', 'noteCreate', { ...clue, characterId: secrets.masked });
  const shared = await must(
    'gm',
    'noteCreate',
    { ...clue, characterId: sam, seatIds: [ann.id] },
    'note { id }',
  );
  twins.keep('note', shared.note.id);
  await must('gm', 'noteUpdate', { noteId: shared.note.id, text: 'Not the cellar, after all.' });
  const handout = (await must('gm', 'noteCreate', clue, 'note { id }')).note.id;
  for (const seatIds of [[ann.id], []]) await must('gm', 'noteUpdate', { noteId: handout, seatIds });
  const ritual = { name: 'The plot thickens', description: 'In the cellar.', max: 6, dueIn: 0 };
  await must('gm', 'tallySet', { ...ritual, characterId: secrets.hidden, visibility: 'PUBLIC' });
  await must('gm', 'tallySet', { ...ritual, characterId: sam, visibility: 'PRIVATE' });
  const { tally } = await must('gm', 'tallySet', { ...ritual, characterId: secrets.masked }, 'tally { id }');
  twins.keep('tally', tally.id);
  await must('gm', 'tallyAdjust', { tallyId: tally.id, change: 2, reason: 'Blackmail' });
  for (const seatIds of [[ann.id], []]) await must('gm', 'tallySet', { tallyId: tally.id, seatIds });
  const whisper = await must('gm', 'narrationPost', { text: 'A noise in the cellar.', seatIds: [ann.id] });
  twins.keep('post', whisper.events[0].id);
  await must('gm', 'narrationEdit', { eventId: secrets.post, text: 'A groan in the cellar.' });
  const slip = await must('ann', 'narrationPost', { text: 'Is it Vane?', seatIds: [] });
  await must('ann', 'eventStrike', { eventId: slip.events[0].id });
  await must('ann', 'notePassOn', { noteId: shared.note.id, seatIds: [plotted.gm.id] });
  const blindCall = {
    mutation: game.checkRoll,
    input: { characterId: sam, ...game.check, visibility: 'BLIND' },
  };
  // A child cannot be called on to roll before generation is over.
  const call = await twins.secretly(
    'gm',
    'requestMake',
    { ...blindCall, text: 'The cellar' },
    'requests { id }',
  );
  if (call.refusals.length === 0) twins.keep('call', call.requests[0].id);
  const asking = {
    mutation: 'diceRoll',
    input: { dice: '1d6', visibility: 'PRIVATE' },
    text: 'To spy on Vane',
  };
  twins.keep('asking', (await must('ann', 'requestMake', asking, 'requests { id }')).requests[0].id);
  await must('ann', 'narrationPost', { text: 'I try the cellar.', characterId: sam, seatIds: [] });
  await must('ann', 'diceRoll', { kind: 'D6', count: 2, visibility: 'PRIVATE' });
  await must('gm', game.checkRoll, { characterId: secrets.masked, ...game.check });
  const blind = await must('gm', game.checkRoll, { characterId: secrets.hidden, ...game.check });
  twins.keep('roll', blind.events[0].id);
  // A child cannot roll before generation is over.
  for (const visibility of ['PRIVATE', 'BLIND'])
    await twins.secretly('ann', game.checkRoll, { characterId: sam, ...game.check, visibility });
}
