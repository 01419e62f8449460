import { defineCommand } from '../referee/command';
import { newStream } from '../dice/stream';
import { defineEvent } from '../campaign/journal';
import { ended } from '../text/phrases';
import { viewCampaign } from '../queries/campaign';
import { INVALID_INPUT } from '../rules/refusals';
import { type Seat, Seats } from '../campaign/seats';
import { about, commandInput, flag, maybe, name, or, record, yesNo } from '../input/shapes';
import { type Changes, Turn, type World } from '../referee/turn';
import type { Game } from '../game';
import type * as v from 'valibot';

export const CampaignCreated = defineEvent<{ name: string; title: string; seedHash: string; gm: Seat }>(
  'campaign.created',
  ({ name, title }) => `${name} begins, a campaign of ${title}.`,
);

export const CampaignUpdated = defineEvent<{ name: string; playersEnterDice: boolean }>(
  'campaign.updated',
  ({ name, playersEnterDice }) =>
    `${ended(`The campaign is called ${name}`)} Players ${playersEnterDice ? 'may' : 'may not'} type in real dice.`,
  { bookkeeping: true },
);

export const foundingShape = record({
  name,
  externalId: maybe(name),
  gmName: or(name, 'GM'),
  gmExternalId: maybe(name),
  playersEnterDice: flag(),
});

/** A campaign's first revision, which makes the GM's seat. */
export function foundCampaign(
  world: Omit<World<Game>, 'head'>,
  id: string,
  input: v.InferOutput<typeof foundingShape>,
): { changes: Changes; gm: Seat } {
  const { name, externalId, playersEnterDice } = input;
  const { game } = world;
  const dice = newStream();
  const head = {
    id,
    name,
    game: game.key,
    externalId,
    revision: 0,
    dice,
    playersEnterDice,
    charactersMade: 0,
  };
  const turn = new Turn({ ...world, head }, null);
  const gm = turn.add(Seats, {
    name: input.gmName,
    role: 'GM',
    externalId: input.gmExternalId,
    revoked: false,
  });
  game.founded?.(turn);
  turn.emit(CampaignCreated, { name, title: game.title, seedHash: dice.seedHash, gm });
  return { changes: turn.finish('campaignCreate', { actor: gm, onBehalfOf: null, via: null }, false), gm };
}

export const campaignUpdate = defineCommand({
  name: 'campaignUpdate',
  by: 'GM',
  permanent: true,
  input: commandInput('Changes to a campaign. What is left out stays as it is.', {
    name: about(maybe(name), "The campaign's name", 'Its new name.', { seenBy: 'Everyone' }),
    playersEnterDice: about(
      maybe(yesNo),
      'Players may type in real dice',
      'Whether players may type in real dice.',
      {
        hint: 'Such rolls are marked, since nobody can check them. The GM always may.',
      },
    ),
  }),
  decide(input, scene) {
    if (input.name === null && input.playersEnterDice === null) {
      scene.refuse(INVALID_INPUT('Give a name, or say whether players may type in dice.', { field: 'name' }));
    }
    return (turn) => {
      const settings = {
        name: input.name ?? turn.head.name,
        playersEnterDice: input.playersEnterDice ?? turn.head.playersEnterDice,
      };
      turn.head = { ...turn.head, ...settings };
      turn.emit(CampaignUpdated, settings);
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
