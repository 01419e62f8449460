import * as v from 'valibot';
import { CommandUndone } from '../commands/undo';
import { CharacterRevealed } from '../commands/visibility';
import { phaseOf } from '../campaign/event-index';
import { bookkeepingTypes, type GameEvent, subjectOf } from '../campaign/journal';
import { eventArgs, eventsAt, pageOfPlaces, type Span, spanOfPhase } from '../queries/events';
import type { PageInfo } from '../queries/paging';
import { defineQuery } from '../referee/query';
import { INVALID_INPUT, refuseQuery } from '../rules/refusals';
import { flag, int, maybe, oneOf, or, record } from '../input/shapes';
import { STRUCK } from '../secrets/typed-words';
import { EpisodeBegan } from '../story/episode-commands';
import { type Episode, episodeHeading, Episodes } from '../story/episodes';
import { attribution, type Narration, NarrationPosted } from '../story/posts';
import { type Line, MARKUP, type Markup, markupName } from './markup';

export const LOG_STYLES = ['JOURNAL', 'RECAP'] as const;
export type LogStyle = (typeof LOG_STYLES)[number];

export interface LogPage {
  text: string;
  pageInfo: PageInfo;
}

/** Lines that follow each other share a list; anything else stands apart. */
type Block = Line | string;

const marksOf = ({ undone, struck, secret }: GameEvent) => [
  ...(undone ? ['undone'] : []),
  ...(struck ? ['struck'] : []),
  ...(secret ? ['secret'] : []),
];

const isNarration = (event: GameEvent): event is GameEvent & Narration => event.type === NarrationPosted.type;

const BLOCK: Record<LogStyle, (event: GameEvent, caption: string | null, markup: Markup) => Block> = {
  JOURNAL: (event, caption) => ({
    label: `${event.revision}`,
    value: caption === null ? event.summary : `${caption} — ${event.summary}`,
    details: event.reason === null || event.summary.includes(event.reason) ? [] : [`Reason: ${event.reason}`],
    marks: marksOf(event),
  }),
  RECAP(event, caption, markup) {
    const marks = marksOf(event);
    if (isNarration(event) && event.text !== STRUCK) {
      const label = caption === null ? attribution(event) : `${attribution(event)} (${caption})`;
      return markup.speech({ label, value: event.text, marks });
    }
    const [outcome = event.summary, ...details] = event.lines;
    return { label: caption, value: outcome, details, marks };
  },
};

function joined(blocks: Block[], markup: Markup): string {
  const groups: (Line[] | string)[] = [];
  for (const block of blocks) {
    const latest = groups.at(-1);
    if (typeof block !== 'string' && Array.isArray(latest)) latest.push(block);
    else groups.push(typeof block === 'string' ? block : [block]);
  }
  return groups.map((group) => `${typeof group === 'string' ? group : markup.list(group)}\n`).join('\n');
}

/** Leaves out what was undone, and what a later event tells again, unless a caption would be lost with it. */
function storyIn(events: GameEvent[]): GameEvent[] {
  const standing = events.filter(({ undone, type }) => !undone && type !== CommandUndone.type);
  const lastTelling = new Map(standing.map((event) => [subjectOf(event), event]));
  return standing.filter((event) => {
    const subject = subjectOf(event);
    return subject === undefined || event.caption !== null || lastTelling.get(subject) === event;
  });
}

/** A command's caption goes on its first event, passing over the NPCs whom it revealed on the way. */
function captionBearers(events: GameEvent[]): Set<GameEvent> {
  const bearers = new Map<number, GameEvent>();
  for (const event of events) {
    const earlier = bearers.get(event.revision);
    if (!earlier || (earlier.type === CharacterRevealed.type && event.type !== earlier.type))
      bearers.set(event.revision, event);
  }
  return new Set(bearers.values());
}

/** The revisions that an episode covers. */
function spanOfEpisode(episodes: Episode[], number: number): Span {
  const index = episodes.findIndex((episode) => episode.number === number);
  const from = episodes[index]?.revision;
  if (from !== undefined) return { from, until: episodes[index + 1]?.revision ?? null };
  const known = episodes.length === 0 ? 'None has begun.' : `The latest is ${episodes.length}.`;
  return refuseQuery(INVALID_INPUT(`There is no episode ${number}. ${known}`, { field: 'episode' }));
}

export const logArgs = {
  ...eventArgs,
  format: markupName,
  // A log is made to be posted, so secrets are left out unless they are asked for.
  includeSecrets: flag(),
  style: or(oneOf(LOG_STYLES), 'JOURNAL'),
  includeBookkeeping: maybe(v.boolean('must be true or false')),
  episode: maybe(int(1)),
  phase: maybe(int(1, 9_999)),
};

export const campaignLog = defineQuery({
  name: 'campaignLog',
  args: record(logArgs),
  answer(args, picture, { game }): LogPage {
    const { includeSecrets, style, phase } = args;
    const recap = style === 'RECAP';
    const episodes = picture.list(Episodes);
    const { nodes: places, pageInfo } = pageOfPlaces(game, picture, {
      ...args,
      // Reading the journal forwards, `first` counts the secrets that it passes over, as an event cursor would.
      secret: !includeSecrets && (recap || args.last !== null) ? false : null,
      exceptTypes: (args.includeBookkeeping ?? !recap) ? [] : bookkeepingTypes(),
      spans: [
        ...(args.episode === null ? [] : [spanOfEpisode(episodes, args.episode)]),
        ...(phase === null ? [] : [spanOfPhase(game, picture, phase)]),
      ],
    });
    const shown = eventsAt(includeSecrets ? picture : picture.forTheTable, places)
      .filter(({ bookkeeping }) => !bookkeeping || (args.includeBookkeeping ?? !recap))
      // One command ends a phase and opens the next.
      .filter((event) => phase === null || (phaseOf(event) ?? phase) === phase);
    const events = recap ? storyIn(shown) : shown;

    const markup = MARKUP[args.format];
    const episodeAt = (revision: number) => episodes.findLast((episode) => episode.revision <= revision);
    // A page that reads on from another does not repeat its heading or caption.
    let previous = args.after === null ? 0 : parseInt(args.after);
    const bearers = captionBearers(events.filter(({ revision }) => revision !== previous));
    const blocks = events.flatMap((event) => {
      const episode = episodeAt(event.revision);
      const heading =
        episode && episode !== episodeAt(previous) ? [markup.heading(episodeHeading(episode))] : [];
      const captioned = bearers.has(event) && (includeSecrets || !event.captionSecret);
      previous = event.revision;
      if (event.type === EpisodeBegan.type && !event.undone) return heading;
      return [...heading, BLOCK[style](event, captioned ? event.caption : null, markup)];
    });
    return { text: joined(blocks, markup), pageInfo };
  },
});
