import { defineCommand } from '../referee/command';
import { defineEvent } from '../campaign/journal';
import { ended } from '../text/phrases';
import { viewCampaign } from '../queries/campaign';
import { about, commandInput, name } from '../input/shapes';
import { type Episode, episodeHeading, Episodes } from './episodes';

export const EpisodeBegan = defineEvent<Pick<Episode, 'number' | 'title'>>('episode.began', (episode) =>
  ended(episodeHeading(episode)),
);

export const episodeBegin = defineCommand({
  name: 'episodeBegin',
  by: 'GM',
  input: commandInput('A new episode.', {
    title: about(name, 'Title', 'What it is called, on one line.', { seenBy: 'Everyone' }),
  }),
  decide({ title }, scene) {
    const [latest] = scene.picture.find(Episodes, { newestFirst: true, limit: 1 });
    const number = (latest?.number ?? 0) + 1;
    return (turn) => {
      turn.add(Episodes, { number, title, revision: turn.head.revision, beganAt: turn.now });
      turn.emit(EpisodeBegan, { number, title });
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
