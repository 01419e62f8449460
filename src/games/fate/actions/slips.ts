import { type Choice, type Offer, offer } from '../../../kernel/forms';
import { about, int } from '../../../kernel/input/shapes';
import { Picture } from '../../../kernel/secrets/picture';
import { counted, titled } from '../../../kernel/text/phrases';
import type { FateCharacter } from '../services/character';
import { meansOf } from '../services/generation/budgets';
import { slipSubmit } from '../services/generation/commands/bidding';
import { contestantsOf } from '../services/generation/contests';
import { contestOf, type Generation, type Slip } from '../services/generation/documents';
import { refsOf } from '../services/generation/family';
import { Slips } from '../services/generation/sealed';
import { houseRulesOf } from '../services/house-rule-book';
import { choicesOf, type FormOf, GROUPS } from './common';

export const BID_CHOICES: Choice<number>[] = [1, 2, 3].map((bid) => ({
  value: bid,
  label: `${bid}`,
  detail: `The GM places ${bid + 1} of your 4 points if you win, or ${bid} of 3 if you lose`,
}));

const POINTS = about(int(1), 'Points to give', 'How many skill points go to the bid.', {
  hint: 'Win or lose, they do not come back.',
});

function askSlip(
  form: FormOf<typeof slipSubmit>,
  picture: Picture,
  generation: Generation,
  child: FateCharacter,
): void {
  const earlier = Slips.of(picture, child.id);
  const own = contestOf(generation, child.id);
  const bid = own
    ? form.ask('bid', {
        label: `Your bid for ${titled(own.parent)}`,
        choices: BID_CHOICES,
        default: earlier?.bid ?? 1,
        required: true,
        hint: 'The highest wins. But the more you bid, the more of your skills the GM chooses.',
      })
    : null;

  let means = meansOf(picture, generation, child, bid);
  const gifts: Slip['gifts'] = [];
  const asked = { advanced: !!own, decides: ['gifts'] };
  for (const contest of generation.contests) {
    if (means === 0) break;
    const { parent } = contest;
    const others = contestantsOf(contest).filter((id) => id !== child.id);
    const given = earlier?.gifts.find(({ toId }) => others.includes(toId));
    const toId = form.choose(`back.${parent}`, `Back someone for ${titled(parent)}`, {
      ...asked,
      choices: choicesOf(refsOf(picture, others)),
      default: given?.toId,
      required: false,
      hint: `${child.name} can spare ${counted(means, 'skill point')}. Backing a child makes allies of their side, and rivals of the rest.`,
    });
    if (toId === null) continue;
    const points = form.aside(`points.${parent}`, POINTS, {
      ...asked,
      max: means,
      default: given?.points ?? 1,
    });
    const secret = form.flag(`secret.${parent}`, 'In secret', {
      advanced: asked.advanced,
      default: given?.secret,
      hint: houseRulesOf(picture).openSheets
        ? 'Only the GM is told. But sheets are open in this campaign, so a gift can be worked out from them.'
        : 'Only the GM ever learns of it. An open gift is told to them now, and to the table when bidding closes.',
    });
    if (points === null) continue;
    gifts.push({ toId, points, secret });
    means -= points;
  }
  form.set('gifts', gifts);
  if (!own && gifts.length === 0)
    form.outlook('A blank slip looks like any other, so hand one in either way.');
  form.submitAs('Seal the slip');
}

export function slipOffers(picture: Picture, generation: Generation, child: FateCharacter): Offer[] {
  if (generation.stage !== 'BIDDING') return [];
  const own = contestOf(generation, child.id);
  return [
    offer(slipSubmit, {
      label: own ? `Bid for ${titled(own.parent)}` : 'Hand in a slip',
      group: GROUPS.growing,
      hint: 'A parent has time for one child, and the highest bid with its gifts wins. Only the GM reads the slips.',
      given: { characterId: child.id, phase: generation.phase },
      ask: (form) => askSlip(form, picture, generation, child),
    }),
  ];
}
