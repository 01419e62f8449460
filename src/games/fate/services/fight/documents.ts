import * as v from 'valibot';
import { int } from '../../../../kernel/input/shapes';
import { Turn } from '../../../../kernel/referee/turn';
import { shown } from '../../../../kernel/secrets/veil';
import { defineKind } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import { Documents } from '../../../../kernel/state/state';
import { Characters } from '../character';
import { type Check, Checks } from '../play/check-document';
import { conditionOf } from '../play/condition-document';

const shape = v.object({
  id: v.string(),
  round: int(1),
  over: v.boolean(),
  fighters: v.array(v.object({ characterId: v.string(), side: v.string() })),
  /** Those who have begun an exchange or passed in this round. */
  actedIds: v.array(v.string()),
});
export type Fight = v.InferOutput<typeof shape>;

/** A fight of many. Nobody hidden can be in one, so the table may know all of this. */
export const Fights = defineKind<Fight>({
  name: 'fate.fight',
  noun: 'fight',
  shape,
  active: ({ over }) => !over,
  knownTo: 'everyone',
  fields: shown('id', 'round', 'over', 'fighters', 'actedIds'),
});

export const MOST_FIGHTERS = 50;

export const fighterIds = ({ fighters }: Fight): string[] => fighters.map(({ characterId }) => characterId);

export const sideOf = ({ fighters }: Fight, id: string): string | undefined =>
  fighters.find(({ characterId }) => characterId === id)?.side;

export const fightOf = (documents: Documents, characterId: string): Fight | undefined =>
  documents.list(Fights).find((fight) => fighterIds(fight).includes(characterId));

/** Those that have yet to be settled. */
export const exchangesOf = (documents: Documents, { id }: Fight): Check[] =>
  documents.list(Checks).filter(({ fightId }) => fightId === id);

/** The fighters whom the table knows to be Taken Out. A masked one counts as standing, or the rounds would show it. */
export const downIn = (documents: Documents, fight: Fight): string[] =>
  readEach(fighterIds(fight), (id) => {
    const [open, takenOut] = readEach(
      [() => documents.get(Characters, id)?.visibility === 'OPEN', () => conditionOf(documents, id).takenOut],
      (read) => read(),
    );
    return open && takenOut ? id : [];
  }).flat();

/** Whom the round waits for. */
export function yetToAct(documents: Documents, fight: Fight): string[] {
  const down = downIn(documents, fight);
  const idle = fighterIds(fight).filter((id) => !fight.actedIds.includes(id));
  const able = idle.filter((id) => !down.includes(id));
  // Unmasking the last fighter of a round can show them to be down. Their pass then ends it.
  return able.length > 0 || exchangesOf(documents, fight).length > 0 ? able : idle;
}

export function noteActing(turn: Turn, fightId: string, characterId: string): void {
  turn.update(Fights, fightId, { actedIds: [...turn.state.require(Fights, fightId).actedIds, characterId] });
}
