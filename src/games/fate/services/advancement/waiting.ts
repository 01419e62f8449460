import { refTo } from '../../../../kernel/campaign/characters';
import { record } from '../../../../kernel/input/shapes';
import { defineQuery } from '../../../../kernel/referee/query';
import type { Wait } from '../../../../kernel/referee/ruleset';
import type { Picture } from '../../../../kernel/secrets/picture';
import type { Seen } from '../../../../kernel/secrets/veil';
import { readEach } from '../../../../kernel/state/source';
import { Characters } from '../character';
import { namePlan, nameReturned } from '../generation/naming';
import { Returns } from '../generation/sealed';
import { advancementApprove, advancementDirect, advancementSubmit } from './commands';
import { type Advancement, Advancements, purseFor } from './documents';

// The advancements under way, and who is awaited for each.

function viewAdvancement(picture: Picture, { characterId, step, terms }: Seen<Advancement>) {
  const child = picture.require(Characters, characterId);
  return {
    character: refTo(child),
    step,
    plan: terms && namePlan(picture, characterId, terms.plan),
    budget: terms && purseFor(picture, child, terms.plan).budget,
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
