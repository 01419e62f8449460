import { type Offer, offer } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { titled } from '../../../kernel/text/phrases';
import { LAST_YEAR } from '../content/ages';
import { yearOf } from '../services/calendar';
import { type FateCharacter, levelIn, namesOf } from '../services/character';
import { connectionAdjust, tieAdjust } from '../services/generation/commands/adjusting';
import { generationStart, planningReopen, stageAdvance } from '../services/generation/commands/advancing';
import { planReopen } from '../services/generation/commands/planning';
import { deadlineSet } from '../services/generation/commands/timing';
import { leadersIn } from '../services/generation/contests';
import { Timers } from '../services/generation/deadline';
import { contestOf, type Generation, type Parent, type Stage } from '../services/generation/documents';
import { idsOf, livingIn } from '../services/generation/family';
import { Plans, Slips } from '../services/generation/sealed';
import { outstanding } from '../services/generation/waiting';
import { yearAdvance } from '../services/years';
import { choicesOf, type FormOf, GROUPS, spanChoices } from './common';

// The GM's running of generation.

const group = GROUPS.growing;

const CLOSING: Record<Exclude<Stage, 'DONE'>, { label: string; hint: string }> = {
  PLANNING: {
    label: 'Close planning',
    hint: 'The table learns who trains with whom, and what they take up.',
  },
  BIDDING: { label: 'Close bidding', hint: 'The table learns who won, and who backed them openly.' },
  SPENDING: {
    label: 'End the phase',
    hint: 'You approve every spending, and all the sheets change at once.',
  },
};

function askClosing(form: FormOf<typeof stageAdvance>, picture: Picture, generation: Generation): void {
  if (generation.stage !== 'BIDDING' || outstanding(picture, generation).length > 0) return;
  const winnerIds = generation.contests.flatMap((contest) => {
    const leaders = leadersIn(picture, generation, contest);
    if (leaders.length < 2) return [];
    const label = `A dead heat: who gets ${titled(contest.parent)}?`;
    return (
      form.choose(`winner.${contest.parent}`, label, {
        choices: choicesOf(leaders),
        decides: ['tieWinnerIds'],
      }) ?? []
    );
  });
  form.set('tieWinnerIds', winnerIds);
  const living = livingIn(picture, generation);
  const slipped = Slips.handedIn(picture, idsOf(living));
  const silent = living.filter(({ id }) => !slipped.has(id));
  form.outlook(
    silent.length > 0 ? `The bids are in, but ${namesOf(silent)} might still give.` : 'Every slip is in.',
  );
}

function askDeadline(form: FormOf<typeof deadlineSet>, picture: Picture): void {
  const timer = picture.get(Timers);
  const seconds = timer?.stageSeconds ?? null;
  const each = form.ask('stageSeconds', {
    choices: spanChoices(seconds),
    default: seconds,
    hint: 'Leave it empty for no limit.',
  });
  const at = form.ask('deadline', {
    default: seconds === null ? timer?.at : null,
    hint: 'For this stage alone.',
  });
  if ((each ?? at) !== null) form.ask('closesStage', { default: timer?.closesStage });
}

function askConnection(form: FormOf<typeof connectionAdjust>, living: FateCharacter[]): void {
  const characterId = form.ask('characterId', { choices: choicesOf(living) });
  const level = (parent: Parent) =>
    levelIn(living.find(({ id }) => id === characterId)?.connections ?? [], parent);
  const parent = form.ask('parent', { detail: (each) => (characterId ? `Now at ${level(each)}` : null) });
  form.ask('change', { default: 1, ...(characterId && parent && { min: -level(parent) || 1 }) });
  form.ask('reason');
}

function askTie(form: FormOf<typeof tieAdjust>, living: FateCharacter[]): void {
  const characterId = form.ask('characterId', { choices: choicesOf(living) });
  form.ask('towardId', { choices: choicesOf(living.filter(({ id }) => id !== characterId)) });
  form.rest();
}

function yearOffers(picture: Picture): Offer[] {
  const next = yearOf(picture) + 1;
  if (next > LAST_YEAR) return [];
  return [
    offer(yearAdvance, {
      label: 'Move the year on',
      group,
      hint: 'Everyone ages, with their age aspect, and more skills open to the youngest. It brings no Potential.',
      occasion: next,
      ask: (form) => form.ask('year', { default: next, min: next }),
    }),
  ];
}

export function stageOffers(picture: Picture, generation: Generation | undefined): Offer[] {
  if (!generation) {
    const hint = 'Opens the first phase of childhood. A child who joins later catches up.';
    return [offer(generationStart, { label: 'Start generation', group, hint })];
  }
  const { phase, stage } = generation;
  const living = () => livingIn(picture, generation);
  const tie = offer(tieAdjust, {
    label: 'Adjust a tie',
    group,
    hint: 'Moves what one child feels for another.',
    ask: (form) => askTie(form, living()),
  });
  const ties = generation.childIds.length > 1 ? [tie] : [];
  if (stage === 'DONE') return [...ties, ...yearOffers(picture)];
  return [
    offer(stageAdvance, {
      ...CLOSING[stage],
      group,
      given: { phase, stage },
      ask: (form) => askClosing(form, picture, generation),
    }),
    offer(deadlineSet, {
      label: 'Set a deadline',
      group,
      hint: 'When time is up, an absent child follows their standing order. Without one they save their Potential, bid 1 and have their points placed for them.',
      occasion: `${phase} ${stage}`,
      ask: (form) => askDeadline(form, picture),
    }),
    stage === 'PLANNING'
      ? offer(connectionAdjust, {
          label: 'Adjust a Connection',
          group,
          hint: 'Changes how a parent treats a child, as when a baby is born. The stronger Connection wins a level bid.',
          ask: (form) => askConnection(form, living()),
        })
      : offer(planningReopen, {
          label: 'Start the phase again',
          group,
          occasion: phase,
          confirm: 'Every plan, slip and spending of this phase is cleared. Go on?',
        }),
    ...ties,
  ];
}

export function reopeningOffers(
  picture: Picture,
  generation: Generation,
  { id, name }: FateCharacter,
): Offer[] {
  const planned = generation.plans.some(({ characterId }) => characterId === id) || Plans.of(picture, id);
  if (!planned || contestOf(generation, id)) return [];
  const hint = `${name} plans this phase again. What the others have handed in stands.`;
  return [
    offer(planReopen, {
      label: 'Reopen the plan',
      group,
      hint,
      given: { characterId: id },
      occasion: generation.phase,
    }),
  ];
}
