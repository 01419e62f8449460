import { balanceOf, refTo } from '../../../../kernel/campaign/characters';
import type { Move, Wait } from '../../../../kernel/game';
import { counted } from '../../../../kernel/text/phrases';
import type { Picture } from '../../../../kernel/secrets/picture';
import { defineQuery } from '../../../../kernel/referee/query';
import { record } from '../../../../kernel/input/shapes';
import { readEach } from '../../../../kernel/state/source';
import { Characters, type FateCharacter, playerAndGm } from '../character';
import { EMPTY_PLAN, Generations, type Plan, type Raise } from '../generation/documents';
import { namePlan, nameReturned } from '../generation/naming';
import { optionsFor } from '../generation/options';
import { POINTS_PER_PURCHASE } from '../generation/plans';
import { pointsOwed } from '../generation/raises';
import { Returns } from '../generation/sealed';
import {
  advancementApprove,
  advancementDirect,
  advancementReturn,
  advancementSubmit,
  advancementWithdraw,
} from './commands';
import { type Advancement, Advancements, purseFor, type Terms, termsOf } from './documents';

// The advancements under way, who is awaited for each, and what they can do.

function viewAdvancement(picture: Picture, { characterId, step, terms }: Advancement) {
  const child = picture.require(Characters, characterId);
  return {
    character: refTo(child),
    step,
    plan: terms && namePlan(picture, characterId, terms.plan),
    budget: terms && purseFor(child, terms.plan).budget,
    directedRaises: terms?.directed ?? null,
    raises: terms?.raises ?? null,
    note: terms?.note ?? null,
    returned: nameReturned(picture, Returns.of(picture, characterId)),
  };
}

export const advancements = defineQuery({
  name: 'fateAdvancements',
  args: record({}),
  answer: (_, picture) => readEach(picture.list(Advancements), (each) => viewAdvancement(picture, each)),
});

export const waitingOn = (picture: Picture): Wait[] =>
  readEach(picture.list(Advancements), ({ characterId, step }) => {
    const { name, ownerId } = picture.require(Characters, characterId);
    const [seatId, command, summary] = (
      {
        DIRECTING: [null, advancementDirect, `The GM has to direct the training of ${name}.`],
        SPENDING: [ownerId, advancementSubmit, `${name} has to place the points of their advancement.`],
        REVIEW: [
          null,
          advancementApprove,
          `The GM has to approve the advancement of ${name}, or send it back.`,
        ],
      } as const
    )[step];
    return { seatId, characterId, mutation: command.name, summary };
  });

/** Each offer runs a search of the pyramid. */
const MOST_PURCHASES = 3;

/** A legal placing to start from. */
const placing = (child: FateCharacter, plan: Plan, directed: Raise[] | null): Raise[] =>
  optionsFor({ purse: purseFor(child, plan), directed }, [], 1)[0]?.raises ?? [];

function submit(label: string, child: FateCharacter, plan: Plan, directed: Raise[] | null): Move {
  const { skillPurchases, aspects, training } = plan;
  const raises = directed ? placing(child, plan, directed) : [];
  const input = {
    characterId: child.id,
    skillPurchases,
    aspects,
    trainer: training?.trainer ?? null,
    raises,
  };
  return { label, command: advancementSubmit, input };
}

function openings(child: FateCharacter): Move[] {
  const fewest = Math.max(1, Math.ceil(pointsOwed(child) / POINTS_PER_PURCHASE));
  const affordable = Math.max(1, Math.min(MOST_PURCHASES, balanceOf(child, 'POTENTIAL') - fewest + 1));
  const aspect = child.aspects[0]?.name ?? 'Curious';
  const training = { parent: null, trainer: 'A tutor', siblingId: null };
  return [
    ...Array.from({ length: affordable }, (_, extra) => fewest + extra).map((skillPurchases) =>
      submit(
        `Advance by ${counted(skillPurchases * POINTS_PER_PURCHASE, 'skill point')}`,
        child,
        { ...EMPTY_PLAN, skillPurchases },
        [],
      ),
    ),
    submit(`Advance by a level of ${aspect}`, child, { ...EMPTY_PLAN, aspects: [aspect] }, []),
    submit('Advance with an outside trainer', child, { ...EMPTY_PLAN, training }, null),
  ];
}

function nextSteps(child: FateCharacter, { plan, directed }: Terms): Move[] {
  const characterId = child.id;
  const direct = () => ({ characterId, raises: placing(child, plan, null) });
  return [
    ...(plan.training
      ? [{ label: "Direct the trainer's points", command: advancementDirect, input: direct() }]
      : []),
    ...(directed ? [submit('Place the points of the advancement', child, plan, directed)] : []),
    { label: 'Approve the advancement', command: advancementApprove, input: { characterId } },
    {
      label: 'Send the advancement back',
      command: advancementReturn,
      input: { characterId, note: 'Please think again' },
    },
    { label: 'Drop the advancement', command: advancementWithdraw, input: { characterId } },
  ];
}

export function moves(picture: Picture, child: FateCharacter): Move[] {
  if (child.ownerId === null || balanceOf(child, 'POTENTIAL') === 0 || !picture.sees(playerAndGm(child)))
    return [];
  if (picture.get(Generations)?.stage !== 'DONE') return [];
  const terms = termsOf(picture, child.id);
  return terms ? nextSteps(child, terms) : openings(child);
}
