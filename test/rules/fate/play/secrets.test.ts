import { codes, playTable, showing } from './table';

const summaries = ({ events }) => events.map(({ summary }) => summary);

/** These ids count up, so each is replaced by the order in which this viewer first met it. */
function renumbered(seen) {
  const met = new Map();
  return JSON.parse(
    JSON.stringify(seen).replace(/\bid\d+/g, (id) => met.get(id) ?? met.set(id, `#${met.size}`).get(id)),
  );
}

const orRefusal = (ask) => {
  try {
    return ask();
  } catch (error) {
    return error.message;
  }
};

/** All that a seat can ask about play, and about this NPC. */
function lookAround(seat, { peterId, lucyId }, npcId) {
  const { documents, ledger, journal } = JSON.parse(seat.query('campaignExport'));
  const odds = {
    characterId: peterId,
    skill: 'Fencing',
    exchange: true,
    opponent: { characterId: npcId, skill: 'Brawling' },
  };
  return {
    exported: {
      documents,
      ledger,
      journal: journal
        .slice(1)
        .filter(Boolean)
        .map(({ events }) => events),
    },
    characters: seat.query('characters').nodes,
    npc: seat.query('character', { id: npcId }),
    waits: seat.query('waitingOn'),
    checks: seat.query('fateOpenChecks'),
    invocations: seat.query('fateInvocations'),
    odds: orRefusal(() => seat.query('fateNextCheckOdds', odds)),
    actions: [peterId, lucyId, npcId].map((characterId) => seat.query('actions', { characterId })),
  };
}

/** Plays a story in two versions, and expects the outsiders to see the same at every `look`, and the GM not to. */
function expectAlike(npcs, story, outsiders = ['ann', 'bob', 'onlooker']) {
  const [one, other] = npcs.map((npc, version) => {
    const table = playTable();
    const npcId = table.gm.do('fateNpcCreate', { name: 'Stranger', ...npc }).character.id;
    const seen = { outsiders: [], gm: [] };
    const look = (...heard) => {
      seen.outsiders.push([heard, ...outsiders.map((name) => lookAround(table[name], table, npcId))]);
      seen.gm.push(lookAround(table.gm, table, npcId));
    };
    story({ ...table, npcId, look, version });
    look();
    return seen;
  });
  expect(renumbered(one.outsiders)).toEqual(renumbered(other.outsiders));
  expect(renumbered(one.gm)).not.toEqual(renumbered(other.gm));
}

const WEAK = {
  age: 12,
  skills: [{ name: 'Brawling', rank: -4 }],
  aspects: [{ name: 'Timid' }],
  fatePoints: 1,
};
const STRONG = {
  age: 40,
  skills: [{ name: 'Brawling', rank: 0 }],
  aspects: [{ name: 'Spy', level: 3 }],
  fatePoints: 9,
};
const both = (visibility) => [WEAK, STRONG].map((sheet) => ({ ...sheet, visibility }));

describe('a masked opponent', () => {
  test('gives nothing away by being fought, wounded, Taken Out, challenged again and healed', () => {
    expectAlike(both('MASKED'), ({ gm, ann, peterId, npcId, roll, look, version }) => {
      const attack = () => {
        roll(2);
        return ann.do('fateExchangeRoll', {
          characterId: peterId,
          skill: 'Fencing',
          opponent: { characterId: npcId },
        });
      };
      const attacked = attack();
      look(attacked);
      roll(version - 2);
      gm.do('fateCheckAnswer', { checkId: attacked.check.id, skill: 'Brawling' });
      gm.do('fateAspectInvoke', {
        characterId: npcId,
        aspect: ['Timid', 'Spy'][version],
        effect: 'TURN_DIE',
      });
      gm.do('fatePointSpend', { characterId: npcId });
      look(ann.run('fatePointSpend', { characterId: peterId, allyId: npcId }));
      gm.do('fateCheckAccept', { characterId: npcId });
      look(ann.do('fateCheckAccept', { characterId: peterId }));
      expect(gm.sheet(npcId).condition.takenOut).toBe(version === 0);
      look(attack());
      gm.do('fateSceneEnd');
    });
  });

  test('wounds a child in the open, with the margin unseen', () => {
    const { gm, ann, peterId, roll } = playTable();
    const npcId = gm.do('fateNpcCreate', { name: 'Stranger', visibility: 'MASKED' }).character.id;
    roll(4, -1);
    const { check } = gm.do('fateExchangeRoll', {
      characterId: npcId,
      skill: 'Brawling',
      opponent: { characterId: peterId },
    });
    expect(ann.query('waitingOn')[0].summary).toBe("Peter is to answer Stranger's roll.");
    const answered = ann.do('fateCheckAnswer', { checkId: check.id, skill: 'Fencing' });
    expect(answered.check).toMatchObject({
      sides: [{ total: 1, secret: false }],
      unseen: [{ name: 'Stranger' }],
      result: null,
    });
    expect(gm.query('fateCheck', { id: check.id }).sides).toMatchObject([
      { secret: true },
      { secret: false },
    ]);
    gm.do('fateCheckAccept', { characterId: npcId });
    expect(summaries(ann.do('fateCheckAccept', { characterId: peterId }))).toEqual([
      'Stranger attacks Peter, and the margin is kept from the table.',
      'Peter is Hurt.',
    ]);
  });

  test('who has attacked a child cannot be attacked back until the child answers', () => {
    const { gm, ann, peterId, roll } = playTable();
    const npcId = gm.do('fateNpcCreate', { name: 'Stranger', visibility: 'MASKED' }).character.id;
    roll(0);
    gm.do('fateExchangeRoll', { characterId: npcId, skill: 'Brawling', opponent: { characterId: peterId } });
    const back = { characterId: peterId, skill: 'Fencing', opponent: { characterId: npcId } };
    expect(codes(ann.run('fateExchangeRoll', back))).toEqual(['CHECK_PENDING']);
  });

  test('rolls in the open only when the GM says so', () => {
    const { gm, bob, onlooker, roll } = playTable();
    const characterId = gm.do('fateNpcCreate', { name: 'Stranger', visibility: 'MASKED' }).character.id;
    gm.do('characterLend', { characterId, seatId: bob.id });
    const open = { characterId, skill: 'Stealth', visibility: 'PUBLIC' };
    expect(codes(bob.run('fateCheckRoll', open))).toEqual(['FORBIDDEN']);
    roll(1);
    gm.do('fateCheckRoll', open);
    expect(onlooker.query('fateOpenChecks')).toMatchObject([{ sides: [{ total: 1 }] }]);
  });

  test('who is lent is not known to be, and a blind roll of theirs waits for the GM', () => {
    expectAlike(
      both('MASKED'),
      ({ gm, ann, bob, peterId, npcId, roll, look, version }) => {
        gm.do('fatePlayDeadlineSet', { answerSeconds: 60 });
        gm.do('characterLend', { characterId: npcId, seatId: [gm, bob][version].id });
        roll(0, 0);
        const { check } = ann.do('fateExchangeRoll', {
          characterId: peterId,
          skill: 'Fencing',
          opponent: { characterId: npcId },
        });
        look();
        gm.do('fateCheckAnswer', { checkId: check.id, skill: 'Brawling' });
        expect(bob.query('waitingOn').at(-1)).toMatchObject({
          seat: { role: 'GM' },
          mutation: 'fateCheckAccept',
        });
      },
      ['ann', 'onlooker'],
    );
  });
});

describe('a hidden NPC', () => {
  test('is prepared, and watches a child, with nothing showing', () => {
    const npcs = [
      { ...WEAK, name: 'Cook', visibility: 'HIDDEN' },
      { ...STRONG, visibility: 'HIDDEN' },
    ];
    expectAlike(npcs, ({ gm, ann, peterId, npcId, roll, look, version }) => {
      const about = { characterId: npcId };
      roll(0, version, version, -version);
      ann.do('fateCheckRoll', { characterId: peterId, skill: 'Stealth' });
      gm.do('fateCheckRoll', { ...about, skill: 'Stealth', difficulty: 1 });
      gm.do('fateCheckRoll', {
        ...about,
        skill: 'Stealth',
        opponent: { characterId: peterId, skill: 'Alertness' },
      });
      gm.do('fateWoundInflict', { ...about, wound: ['SCRATCHED', 'HURT'][version] });
      gm.do('fateCharacterAmend', {
        ...about,
        reason: 'Better',
        skills: [{ name: 'Firearms', rank: version + 1 }],
      });
      gm.do('fateInvocationMake', { ...about, aspect: ['Timid', 'Spy'][version], demand: 'Run' });
      look(ann.do('fatePointSpend', { characterId: peterId }));
      gm.do('fateRefreshCall', { characterIds: [npcId, peterId] });
      gm.do('fateSceneEnd');
      expect(ann.query('campaignExport')).not.toContain(`"${npcId}"`);
    });
  });

  test('is refused to a player just as an unknown id is', () => {
    const { gm, ann, peterId } = playTable();
    const hiddenId = gm.do('fateNpcCreate', { name: 'Stranger', visibility: 'HIDDEN' }).character.id;
    const hiddenCheckId = gm.do('fateCheckRoll', {
      characterId: hiddenId,
      skill: 'Stealth',
      faces: showing(0),
    }).check.id;
    const tries = (id, checkId) => [
      ann.run('fateCheckRoll', { characterId: id, skill: 'Stealth' }),
      ann.run('fateExchangeRoll', {
        characterId: peterId,
        skill: 'Fencing',
        opponent: { characterId: id, skill: 'Stelth' },
      }),
      ann.run('fatePointSpend', { characterId: peterId, allyId: id }),
      ann.run('fateAspectReveal', { characterId: id, aspect: 'Mature' }),
      ann.run('fateCheckAnswer', { checkId, skill: 'Alertness' }),
      ann.query('fateCheck', { id: checkId }),
      ann.query('fateLifeStoryText', { characterId: id }),
    ];
    expect(tries(hiddenId, hiddenCheckId)).toEqual(tries('unknown', 'unknown'));
  });

  test('cannot fight or challenge a child, nor be hidden in mid-fight', () => {
    const { gm, peterId, roll } = playTable();
    const characterId = gm.do('fateNpcCreate', { name: 'Stranger', visibility: 'HIDDEN' }).character.id;
    const attack = { characterId, skill: 'Brawling', opponent: { characterId: peterId } };
    expect([codes(gm.run('fateExchangeRoll', attack)), codes(gm.run('fateCheckRoll', attack))]).toEqual([
      ['HIDDEN_CHARACTER'],
      ['HIDDEN_CHARACTER'],
    ]);
    gm.do('characterVisibilitySet', { characterId, visibility: 'MASKED' });
    roll(0);
    gm.do('fateExchangeRoll', attack);
    expect(codes(gm.run('characterVisibilitySet', { characterId, visibility: 'HIDDEN' }))).toEqual([
      'CHECK_PENDING',
    ]);
  });
});

describe('a secret roll', () => {
  test('in private, against another child, is seen and improved by both players and nobody else', () => {
    expectAlike(
      [{}, {}],
      ({ ann, bob, peterId, lucyId, roll, look, version }) => {
        roll(version, -version);
        const input = {
          characterId: peterId,
          skill: 'Sincerity',
          visibility: 'PRIVATE',
          opponent: { characterId: lucyId },
        };
        const checkId = ann.do('fateCheckRoll', input).check.id;
        look();
        expect(
          codes(bob.run('fateCheckAnswer', { checkId, skill: 'Empathy', visibility: 'PUBLIC' })),
        ).toEqual(['INVALID_INPUT']);
        expect(bob.do('fateCheckAnswer', { checkId, skill: 'Empathy' }).check.result.margin).toBe(
          2 * version,
        );
        ann.do('fateAspectInvoke', {
          characterId: peterId,
          aspect: ['Brave', 'Mature'][version],
          effect: 'TURN_DIE',
        });
      },
      ['onlooker'],
    );
  });

  test('that closes a ring of challenges is not refused, and the GM is asked to call one off', () => {
    const { gm, ann, bob, peterId, lucyId, roll, waits } = playTable();
    const cookId = gm.do('fateNpcCreate', { name: 'Cook' }).character.id;
    const challenge = (seat, characterId, opponentId) =>
      seat.do('fateCheckRoll', {
        characterId,
        skill: 'Presence',
        visibility: 'PRIVATE',
        opponent: { characterId: opponentId },
      });
    roll(0, 0, 0);
    challenge(gm, cookId, peterId);
    challenge(ann, peterId, lucyId);
    challenge(bob, lucyId, cookId);
    expect(waits().map(([mutation]) => mutation)).toEqual(Array(3).fill('fateCheckSettle'));
    gm.perform(gm.query('waitingOn').find(({ character }) => character.id === peterId).actions[0]);
    expect(waits()).toEqual([['fateCheckAnswer', "Cook is to answer Lucy's Presence."]]);
  });

  test('made blind by a player stands as it falls, and they learn only that it was made', () => {
    expectAlike([{}, {}], ({ ann, peterId, roll, look, version }) => {
      roll(version * 4);
      const rolled = ann.do('fateCheckRoll', {
        characterId: peterId,
        skill: 'Examine',
        difficulty: 2,
        visibility: 'BLIND',
      });
      expect(summaries(rolled)).toEqual(['Peter rolls unseen.']);
      expect(codes(ann.run('fatePointSpend', { characterId: peterId }))).toEqual(['NO_OPEN_CHECK']);
      look(rolled);
    });
  });

  test("made blind by the GM leaves the player's own roll and wounds as they were", () => {
    const { gm, ann, peterId, roll } = playTable();
    roll(0, 3);
    ann.do('fateCheckRoll', { characterId: peterId, skill: 'Stealth' });
    gm.do('fateWoundInflict', { characterId: peterId, wound: 'CLIPPED' });
    const before = [ann.sheet(peterId), ann.query('fateOpenChecks'), ann.query('events').nodes];
    const { events } = gm.do('fateCheckRoll', {
      characterId: peterId,
      skill: 'Alertness',
      difficulty: 1,
      visibility: 'BLIND',
    });
    expect([ann.sheet(peterId), ann.query('fateOpenChecks'), ann.query('events').nodes]).toEqual(before);
    gm.do('rollReveal', { eventId: events[0].id });
    expect(ann.query('events', { last: 1 }).nodes[0].summary).toMatch(
      /^The GM reveals a roll. Peter rolled .* = 2.$/,
    );
  });
});

describe('a secret aspect', () => {
  const secretOf = (name) => ({ aspects: [{ name, level: 2, secret: true }] });

  test('is changed and invoked secretly with nothing showing', () => {
    expectAlike([secretOf('Spy'), secretOf('Drunk')], ({ gm, npcId: characterId, roll, look, version }) => {
      gm.do('fateNpcUpdate', { characterId, ...secretOf(['Traitor', 'Gambler'][version]) });
      roll(0);
      gm.do('fateCheckRoll', { characterId, skill: 'Sincerity' });
      look();
      gm.do('fateAspectInvoke', {
        characterId,
        aspect: ['Traitor', 'Gambler'][version],
        effect: 'TURN_DIE',
        secretly: true,
      });
    });
  });

  test.each([
    ['fateAspectReveal', {}],
    ['fateAspectInvoke', { effect: 'TURN_DIE' }],
    ['fateInvocationMake', { demand: 'Signal the U-boat' }],
  ])('comes out by %s, and goes back with an undo', (command, input) => {
    const { gm, onlooker, roll } = playTable();
    const characterId = gm.do('fateNpcCreate', { name: 'Cook', ...secretOf('Spy') }).character.id;
    const known = () => onlooker.sheet(characterId).aspects.map(({ name }) => name);
    roll(0);
    gm.do('fateCheckRoll', { characterId, skill: 'Sincerity' });
    expect(known()).toEqual(['Mature']);
    const [first] = gm.do(command, { characterId, aspect: 'spy', ...input }).events;
    expect(first).toMatchObject({ summary: 'It comes out that Cook has Spy at level 2.', secret: false });
    expect(known()).toEqual(['Mature', 'Spy']);
    gm.do('commandUndo', { reason: 'Too soon' });
    expect(known()).toEqual(['Mature']);
  });
});
