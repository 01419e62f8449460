import { refTo } from '../../../../kernel/campaign/characters';
import type { Turn } from '../../../../kernel/referee/turn';
import { nameKey } from '../../../../kernel/text/names';
import { type FateCharacter, playerAndGm } from '../character';
import type { Plan } from '../generation/documents';
import { namePlan } from '../generation/naming';
import { Returns } from '../generation/sealed';
import { keepTerms, type Terms } from './documents';
import { AdvancementMoved, AdvancementSealed } from './events';

const purchasesIn = ({ skillPurchases, aspects, training }: Plan) =>
  JSON.stringify([
    skillPurchases,
    aspects.map(nameKey).sort(),
    training?.parent,
    nameKey(training?.trainer ?? ''),
  ]);

/** The GM's directed points stand for as long as the player buys the same things. */
export const samePurchases = (a: Plan, b: Plan): boolean => purchasesIn(a) === purchasesIn(b);

/** The table hears whose move it is, and the player and the GM hear the terms. */
export function handInTerms(turn: Turn, child: FateCharacter, terms: Terms): void {
  const character = refTo(child);
  if (terms.raises) Returns.clear(turn, [child.id]);
  turn.emit(AdvancementMoved, { character, advancementStep: keepTerms(turn, child.id, terms) });
  const { directed: directedRaises, raises: ownRaises, note: returnNote } = terms;
  const plan = namePlan(turn.state, child.id, terms.plan);
  turn.emit(
    AdvancementSealed,
    { character, plan, directedRaises, ownRaises, returnNote },
    playerAndGm(child),
  );
}

/** Takes back the player's points, and keeps them to be read. */
export function sendTermsBack(
  turn: Turn,
  child: FateCharacter,
  terms: Terms,
  { note, directedToo }: { note: string; directedToo: boolean },
): void {
  const undirected = directedToo && terms.plan.training !== null;
  const earlier = Returns.of(turn.state, child.id);
  Returns.put(turn, child.id, {
    directedRaises: (undirected ? terms.directed : null) ?? earlier?.directedRaises ?? null,
    raises: terms.raises ?? earlier?.raises ?? null,
    stances: [],
  });
  handInTerms(turn, child, { ...terms, directed: undirected ? null : terms.directed, raises: null, note });
}
