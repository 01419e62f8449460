import type { CharacterRef } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { ended, listed, readableTime, span } from '../../../../kernel/text/phrases';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import { namesOf } from '../phrases';
import { ACTION_NAMES, type DefaultAction } from './choice';
import type { Ending } from './encounter';

interface Entrants {
  encounterId: string;
  combatants: { character: CharacterRef; side: string }[];
}

function describeSides({ combatants }: Entrants): string[] {
  return [...new Set(combatants.map(({ side }) => side))].map((side) => {
    const members = combatants.filter((combatant) => combatant.side === side);
    return `${namesOf(members.map(({ character }) => character))} (${side})`;
  });
}

export const EncounterStarted = defineEvent<Entrants>(
  'century.encounter.started',
  (entrants) => `A fight breaks out: ${describeSides(entrants).join(' against ')}.`,
);

export const EncounterJoined = defineEvent<Entrants>(
  'century.encounter.joined',
  (entrants) => `Joining the fight: ${describeSides(entrants).join('; ')}.`,
);

interface OfFighter {
  encounterId: string;
  character: CharacterRef;
}

export const EncounterLeft = defineEvent<OfFighter>(
  'century.encounter.left',
  ({ character }) => `${character.name} leaves the fight.`,
);

/** What the table sees when a masked NPC is knocked out or comes round between rounds. */
export const FighterSeen = defineEvent<OfFighter & { standing: boolean }>(
  'century.fighter.seen',
  ({ character, standing }) => `${character.name} ${standing ? 'gets back up' : 'goes down'}.`,
);

export const EncounterEnded = defineEvent<{
  encounterId: string;
  ending: Ending;
  winningSide: string | null;
  returnedWeapons: { character: CharacterRef; itemId: string; name: string }[];
}>('century.encounter.ended', ({ ending, winningSide, returnedWeapons }) => {
  const endings = {
    ONE_SIDE_LEFT: ended(`The fight is over. The side left standing: ${winningSide}`),
    NOBODY_LEFT: 'The fight is over, with nobody left standing.',
    CALLED_OFF: 'The GM ends the fight.',
  };
  const returns = returnedWeapons.map(({ character, name }) => `${name} goes back to ${character.name}`);
  return [endings[ending], ...(returns.length > 0 ? [ended(listed(returns))] : [])].join(' ');
});

export const ActionDeclared = defineEvent<
  OfFighter & { round: number; changed: boolean; commitment: string }
>(
  'century.action.declared',
  ({ character, round, changed }) =>
    `${character.name} has ${changed ? 'a new declaration' : 'declared'} for round ${round}.`,
  { bookkeeping: true },
);

export const DeclarationDropped = defineEvent<OfFighter & { round: number; reason: string }>(
  'century.declaration.dropped',
  ({ character, round, reason }) => `${character.name} must declare again for round ${round}: ${reason}.`,
  { bookkeeping: true },
);

export const StandingOrderSet = defineEvent<OfFighter & { commitment: string }>(
  'century.standing-order.set',
  ({ character }) => `${character.name} has a new standing order.`,
  { bookkeeping: true },
);

export const StandingOrderCleared = defineEvent<OfFighter>(
  'century.standing-order.cleared',
  ({ character }) => `${character.name} no longer has a standing order.`,
  { bookkeeping: true },
);

export const DeadlineSet = defineEvent<{
  encounterId: string;
  round: number;
  deadline: string | null;
  roundSeconds: number | null;
  defaultAction: DefaultAction;
}>(
  'century.deadline.set',
  ({ round, deadline, roundSeconds, defaultAction }) => {
    const due = deadline === null ? 'has no deadline' : `closes at ${readableTime(deadline)}`;
    const later = roundSeconds ? `, and each later round after ${span(roundSeconds)}` : '';
    return `Round ${round} ${due}${later}. The default for the absent: ${ACTION_NAMES[defaultAction]}.`;
  },
  { bookkeeping: true },
);

export const DeadlineLapsed = defineEvent<{ encounterId: string; round: number }>(
  'century.deadline.lapsed',
  ({ round }) =>
    `Nobody has declared for ${COMBAT_LIMITS.idleRounds} rounds, so the fight waits at round ${round} with no deadline.`,
  { bookkeeping: true },
);
