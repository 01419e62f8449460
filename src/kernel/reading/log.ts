import { CharacterRevealed } from '../commands/visibility';
import type { Game } from '../game';
import type { Picture } from '../secrets/picture';
import { readEach } from '../state/source';
import { eventsAround, eventsAt } from '../queries/loading';
import { type IndexedEvent, phaseOf } from '../campaign/event-index';
import { bookkeepingTypes, type GameEvent, subjectOf } from '../campaign/journal';
import { eventArgs, type EventRequest, pageOfPlaces, type Span, spanOfPhase } from '../queries/events';
import type { Page, PageInfo } from '../queries/paging';
import { defineQuery } from '../referee/query';
import { INVALID_INPUT, refuseQuery } from '../rules/refusals';
import { flag, int, maybe, oneOf, or, record, yesNo } from '../input/shapes';
import { STRUCK } from '../secrets/typed-words';
import { EpisodeBegan } from '../story/episode-commands';
import { type Episode, episodeHeading, Episodes } from '../story/episodes';
import { attribution, type Narration, NarrationPosted } from '../story/posts';
import { type Line, MARKUP, type Markup, markupName } from './markup';
import { isNote, storyOf, type Telling } from './recap';

export const LOG_STYLES = ['JOURNAL', 'RECAP'] as const;
export type LogStyle = (typeof LOG_STYLES)[number];

export interface LogPage {
  text: string;
  pageInfo: PageInfo;
}

/** Lines that follow each other share a list; anything else stands apart. */
type Block = Line | string;

/** Whoever has lost struck words is told so by the line itself. */
const marksOf = ({ undone, struck, secret }: GameEvent) => [
  ...(undone ? ['undone'] : []),
  ...(struck && secret ? ['struck'] : []),
  ...(secret ? ['secret'] : []),
];

const isNarration = (event: GameEvent): event is GameEvent & Narration => event.type === NarrationPosted.type;

/** A reason that a rule gave is in the sentence already. */
const reasonFor = ({ reason, summary }: GameEvent) =>
  reason === null || reason === STRUCK || summary.includes(reason) ? [] : [`Reason: ${reason}`];

/** One line for each answer, so that a reader can tell where the next begins. */
const answerLine = ({ caption, lines, secret }: GameEvent): string =>
  `${secret ? '(secret) ' : ''}${caption === null ? '' : `${caption}: `}${lines.join(' ')}`;

/** `captioned` is true for the one event of a command that shows its caption and its reason. */
const BLOCK: Record<LogStyle, (event: Telling, captioned: boolean, markup: Markup) => Block> = {
  JOURNAL: (event, captioned) => ({
    label: `${event.revision}`,
    value: captioned && event.caption !== null ? `${event.caption} — ${event.summary}` : event.summary,
    details: captioned ? reasonFor(event) : [],
    marks: marksOf(event),
  }),
  RECAP(event, captioned, markup) {
    const [marks, caption] = [marksOf(event), captioned ? event.caption : null];
    const spoken = (speaker: string, value: string) =>
      markup.speech({ label: caption === null ? speaker : `${speaker} (${caption})`, value, marks });
    if (isNarration(event) && event.text !== STRUCK) return spoken(attribution(event), event.text);
    if (isNote(event)) return spoken(`The note "${event.title}"`, event.text);
    const [outcome = event.summary, ...lines] = event.lines;
    const details = [...lines, ...(captioned ? reasonFor(event) : []), ...event.answers.map(answerLine)];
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

const NEARBY = 100;

/** The events of a page, with those of the pages on either side if the page holds something that may be told again. */
function nearbyEvents(
  game: Game,
  picture: Picture,
  request: EventRequest,
  { nodes, pageInfo }: Page<IndexedEvent>,
): GameEvent[] {
  const own = eventsAround(picture, nodes);
  if (own.every((event) => subjectOf(event) === undefined)) return own;
  const side = { ...request, first: NEARBY, after: null, last: null, before: null };
  const [earlier = [], later = []] = readEach(
    [
      pageInfo.hasPreviousPage && { ...side, last: NEARBY, before: pageInfo.startCursor },
      pageInfo.hasNextPage && { ...side, after: pageInfo.endCursor },
    ],
    (page) => (page ? eventsAround(picture, pageOfPlaces(game, picture, page).nodes) : []),
  );
  return [...new Map([...earlier, ...own, ...later].map((event) => [event.id, event])).values()];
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
  includeBookkeeping: maybe(yesNo),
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
    const request = {
      ...args,
      // Reading the journal forwards, `first` counts the secrets that it passes over, as an event cursor would.
      secret: !includeSecrets && (recap || args.last !== null) ? false : null,
      exceptTypes: (args.includeBookkeeping ?? !recap) ? [] : bookkeepingTypes(),
      spans: [
        ...(args.episode === null ? [] : [spanOfEpisode(episodes, args.episode)]),
        ...(phase === null ? [] : [spanOfPhase(game, picture, phase)]),
      ],
    };
    const page = pageOfPlaces(game, picture, request);
    // Without secrets it is the table's own reading, so it holds no words that only the caller still has.
    const reading = includeSecrets ? picture : picture.forTheTable;
    const shown = eventsAt(reading, page.nodes)
      .filter(({ bookkeeping }) => !bookkeeping || (args.includeBookkeeping ?? !recap))
      // One command ends a phase and opens the next.
      .filter((event) => phase === null || (phaseOf(event) ?? phase) === phase);
    const events: Telling[] = recap
      ? storyOf(reading, shown, nearbyEvents(game, reading, request, page))
      : shown.map((event) => ({ ...event, answers: [] }));

    const markup = MARKUP[args.format];
    const episodeAt = (revision: number) => episodes.findLast((episode) => episode.revision <= revision);
    // A page that reads on from another does not repeat its heading or caption.
    let previous = args.after === null ? 0 : parseInt(args.after);
    const bearers = captionBearers(events.filter(({ revision }) => revision !== previous));
    const blocks = events.flatMap((event) => {
      const episode = episodeAt(event.revision);
      const heading =
        episode && episode !== episodeAt(previous) ? [markup.heading(episodeHeading(episode))] : [];
      const captioned = bearers.has(event) || event.recaptioned === true;
      previous = event.revision;
      if (event.type === EpisodeBegan.type && !event.undone) return heading;
      return [...heading, BLOCK[style](event, captioned, markup)];
    });
    return { text: joined(blocks, markup), pageInfo: page.pageInfo };
  },
});
