import { playerOf } from '../../../../kernel/campaign/characters';
import type { EventKind, StoredEvent } from '../../../../kernel/campaign/journal';
import { type Scene } from '../../../../kernel/referee/scene';
import { type Turn } from '../../../../kernel/referee/turn';
import { FORBIDDEN } from '../../../../kernel/rules/refusals';
import { COMBAT_RULES } from '../../content/rules/combat';
import { Characters } from '../character';
import { type Encounter, Encounters, idsOf, refInFight } from './encounter';
import { ActionDeclared } from './events';
import { MaskedRolled } from './masks';
import { RoundResolved } from './round-event';
import { choiceIn, Declarations, isReplay, seal, slipsOf } from './slips';

// A round that is undone, and is to be resolved again as it was declared.

const dataOf = <Data extends object>(kind: EventKind<Data>, events: readonly StoredEvent[]): Data[] =>
  events.filter(({ type }) => type === kind.type).map(({ data }) => data as Data);

/** Seals again each declaration that these events revealed. Call it once their command has been undone. */
export function keepDeclarations(turn: Turn, events: readonly StoredEvent[], gmSeatId: string): void {
  const { captionAudience } = turn;
  const masked = dataOf(MaskedRolled, events).flatMap(({ rollers }) => rollers);
  for (const { encounterId, round, turns } of dataOf(RoundResolved, events)) {
    const encounter = turn.state.require(Encounters, encounterId);
    for (const { characterId, source, contents } of turns) {
      if (source !== 'DECLARATION' || contents === null) continue;
      const withheld = masked.find(({ character }) => character.id === characterId)?.withheld;
      const seatId = playerOf(turn.state.require(Characters, characterId)) ?? gmSeatId;
      const choice = { ...choiceIn(contents), ...withheld };
      const commitment = seal(turn, { encounterId, round, characterId, seatId, choice, kept: true });
      const character = refInFight(turn.state, encounter, characterId);
      turn.announce(ActionDeclared, { encounterId, round, character, changed: false, commitment });
    }
  }
  // These choices are no secret, so neither is the undo's caption.
  turn.captionAudience = captionAudience;
}

/** The players have seen everyone's move, so they may not change their own. */
export function checkNotReplaying(scene: Scene, { id, round, places }: Encounter): void {
  if (scene.byGm || !isReplay(slipsOf(scene.state, Declarations, id, idsOf(places)))) return;
  scene.refuse(
    FORBIDDEN(`The GM is playing round ${round} again, as it was declared.`, { rule: COMBAT_RULES.replay }),
  );
}
