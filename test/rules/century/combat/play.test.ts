import fc from 'fast-check';
import { century } from '../../../../src/games/century/game';
import { verify } from '../../../../src/kernel/saves';
import { Table } from '../../../../src/kernel/table/table';
import { accepted, KNIFE, PISTOL, ring } from '../../../support/combat';

test('random play through the form never sticks, loses no weapon and survives a save', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 30, maxLength: 30 }), (picks) => {
      const { table, gm, npc, pc, fight, sheet, run } = ring({ dice: undefined });
      const ids = [
        pc({ type: 'RACKETEER', kit: 'PISTOL' }),
        pc({ type: 'NURSE' }),
        npc({ weapon: KNIFE }),
        npc({ weapon: PISTOL }),
      ];
      const { view, encounterId } = fight(ids.slice(0, 2), ids[2], ids[3]);
      for (const pick of picks) {
        const before = view();
        const awaited = gm.query('waitingOn');
        expect(awaited.length === 0).toBe(before.over);
        if (before.over) break;
        const { key } = awaited[pick % awaited.length].actions[0];
        const answers = {};
        for (const name of ['action', 'targetId', 'range', 'disarm', 'itemId']) {
          const field = gm.query('action', { key, answers }).fields.find((each) => each.name === name);
          if (field) answers[name] = field.choices[pick % field.choices.length]?.value ?? pick % 2 === 0;
        }
        accepted(gm.perform(gm.query('action', { key, answers })));
        if (pick % 5 === 0) {
          run('commandUndo', { reason: 'A slip of the hand' });
          const unsealed = (fight) => ({
            ...fight,
            combatants: fight.combatants.map((one) => ({
              ...one,
              hasDeclared: null,
              commitment: null,
              declaration: null,
            })),
          });
          expect(unsealed(view())).toEqual(unsealed(before));
        }
        expect(ids.flatMap((id) => sheet(id).items).length + view().droppedWeapons.length).toBe(3);
      }
      expect(Table.open(century, table.save()).gm.query('centuryEncounter', { id: encounterId })).toEqual(
        view(),
      );
    }),
    { numRuns: 15 },
  );
});

test('every slip and roll verifies, through changes, standing orders and an undo', () => {
  const { table, npc, fight, run } = ring({ dice: undefined });
  const [a, b] = [npc({ maxHealth: 99 }), npc({ maxHealth: 99 })];
  const { encounterId, declare, round } = fight(a, b);
  accepted(declare(a, 'FLEE'));
  round([a, 'ALL_OUT'], [b, 'RANDOM']);
  run('centuryStandingOrderSet', { encounterId, characterId: b, action: 'RANDOM' });
  const callTime = () => run('centuryRoundResolve', { encounterId }).encounter.lastRound.turns[1].source;
  expect([callTime(), callTime()]).toEqual(['STANDING_ORDER', 'STANDING_ORDER']);
  run('commandUndo', { reason: 'Too hasty' });
  expect(callTime()).toBe('STANDING_ORDER');
  expect(verify(table.save())).toMatchObject({ fault: null, slips: { verified: 5, unopened: 1 } });

  const forged = JSON.parse(table.save());
  const events = forged.journal.flatMap((commit) => commit.events);
  events.find(({ type }) => type === 'century.round.resolved').data.turns[0].action = 'DEFEND';
  expect(verify(forged).fault.message).toContain('but the slip says "ALL_OUT"');
});
