import { checkOnImport } from '../../../../kernel/saves/consistency';
import { Characters } from '../character';
import { fighterIds, Fights } from '../fight/documents';
import { type Check, Checks } from '../play/check-document';
import { Conditions } from '../play/condition-document';
import { PlayTimers, timerId } from '../play/deadlines';
import { Invocations } from '../play/invocation-document';
import { LatestSecretChecks } from '../play/latest-roll';
import { FUDGE_DICE } from '../play/roll-arithmetic';
import { BOXES_IN_ROW } from '../play/wound-track';
import { checkDistinct, checkSize, keptByCharacter } from './common';

function faultInSides({
  status,
  opponentId,
  exchange,
  sides: [first, second, third],
}: Check): string | undefined {
  if (first.characterId === opponentId) return 'must not begin with the opponent';
  if (third || (second && second.characterId !== opponentId))
    return "must hold the challenger's roll, and then only the opponent's";
  if (opponentId === null)
    return exchange || status === 'UNANSWERED' ? 'must have an opponent to wait for' : undefined;
  if (status === 'UNANSWERED' && second) return 'must hold one roll while the check is unanswered';
  return status === 'OPEN' && !second ? 'must hold both rolls once the check is answered' : undefined;
}

export const playChecks = [
  ...[Conditions, Invocations, LatestSecretChecks].map(keptByCharacter),
  checkOnImport(Conditions, (condition, _, refuse) => {
    for (const row of ['clipped', 'hurt', 'injured'] as const)
      checkSize(refuse, [row], condition[row], BOXES_IN_ROW);
  }),
  checkOnImport(Checks, (check, _, refuse) => {
    const fault = faultInSides(check);
    if (fault) refuse(['sides'], fault);
    checkSize(refuse, ['difficulty'], check.difficulty);
    check.sides.forEach((side, index) => {
      if (side.faces.length !== FUDGE_DICE.count)
        refuse(['sides', index, 'faces'], `must hold ${FUDGE_DICE.count} faces`);
      side.modifiers.forEach(({ value }, place) =>
        checkSize(refuse, ['sides', index, 'modifiers', place, 'value'], value),
      );
    });
  }),
  checkOnImport(Fights, (fight, state, refuse) => {
    checkDistinct(refuse, ['fighters'], fighterIds(fight));
    checkSize(refuse, ['round'], fight.round);
    if (fight.over) return;
    state.requireMany(Characters, fighterIds(fight)).forEach(({ retired, visibility }, index) => {
      if (retired || visibility === 'HIDDEN')
        refuse(['fighters', index], 'must be someone in play whom the table knows of');
    });
  }),
  checkOnImport(Invocations, ({ stake }, _, refuse) => checkSize(refuse, ['stake'], stake)),
  checkOnImport(PlayTimers, ({ id, subjectId }, _, refuse) => {
    if (id !== timerId(subjectId)) refuse(['id'], `must be ${timerId(subjectId)}`);
  }),
];
