import { counted } from '../../kernel/text/phrases';
import { troubleText } from '../channel/trouble';
import { digest } from '../digest';
import { memberKey, type Sitting } from '../interactions/sitting';
import { type Block, pageButtons, paginate, withinPages } from '../screens/paging';
import { button, chunks, divider, MOST, type Option, type Part, rows, select, text } from '../screens/parts';
import { due, plain, problem, small } from '../screens/words';
import { type Member, memberOf } from '../store/members';
import { type Listed, type Overview, overviewOf, THE_TABLE, type Wait } from './overview';
import { takeUnread, UNREAD_LENGTH } from './private';

/** The most that may stand above the menu, such as a command's result. */
export const LEAD_LENGTH = 1_200;

const WAITS_SHOWN = 3;
const BUTTONS_PER_WAIT = 10;
const NOTICES_LENGTH = 450;

/** Every page leaves this room, so that the pages are cut alike whether or not there is news. */
const ROOM_FOR_NEWS = [LEAD_LENGTH, UNREAD_LENGTH, NOTICES_LENGTH]
  .map((length): Part => text('.'.repeat(length)))
  .concat(divider);

const DM_CLOSED =
  'Discord will not let the bot DM you, so it mentions you here instead. Allow DMs from this server, then choose them again in Settings.';

export interface MenuRequest {
  characterId?: string | null;
  page?: number;
  /** Markdown for the top. */
  lead?: string;
  /** If it has been read already. */
  overview?: Overview;
}

/** Each drawing of the menu names its own drafts, so that two presses of one button open the same one. */
const drawingOf = (sitting: Sitting) => digest(sitting.id);

function actionSelects(sitting: Sitting, title: string, actions: Listed[], place: string): Part[] {
  const lists = chunks(actions, MOST.options);
  return lists.map((list, index) =>
    select(
      sitting.idFor('open', drawingOf(sitting), `${place}.${index}`),
      lists.length > 1 ? `${title} (${index + 1} of ${lists.length})` : title,
      list.map(({ key, label, hint }) => ({ value: key, label, detail: hint })),
    ),
  );
}

/** Adds the keys of the actions that it shows to `offered`. */
function waitBlocks(sitting: Sitting, { waits, character }: Overview, offered: Set<string>): Block[] {
  const isOwn = (wait: Wait) => wait.seat?.id === sitting.seat.id;
  const isChosen = (wait: Wait) => character !== null && wait.character?.id === character.id;
  const relevant = [...waits.filter(isChosen), ...waits.filter((wait) => isOwn(wait) && !isChosen(wait))];
  // A wait with no character cannot be reached by choosing one, so none of those is held back.
  const shown = [
    ...relevant.filter((wait, index) => index < WAITS_SHOWN || isChosen(wait) || !wait.character),
    ...waits.filter((wait) => !wait.character && !isOwn(wait)),
  ];
  const blocks = shown.map((wait, index): Block => {
    const actions = wait.actions.filter(({ key }) => !offered.has(key));
    for (const { key } of actions) offered.add(key);
    const who = isOwn(wait) ? '**Your turn**' : `**For ${plain(wait.seat?.name ?? 'the GM', 60)}**`;
    const buttons = actions.map(({ key, label }, place) =>
      button(label, sitting.idFor('open', drawingOf(sitting), key), place === 0 ? 'main' : 'plain'),
    );
    return [
      text(`${who} · ${plain(wait.summary, 250)}`, wait.deadline && `-# ${due(wait.deadline)}`),
      ...(buttons.length > BUTTONS_PER_WAIT
        ? actionSelects(sitting, 'What do you do?', actions, `wait${index}`)
        : rows(...buttons)),
    ];
  });
  const others = waits.length - shown.length;
  const rest = `The table is waiting on ${counted(others, 'other character')}. You can act for them from the list above.`;
  blocks.at(-1)?.push(divider);
  return others > 0 ? [[text(small(rest))], ...blocks] : blocks;
}

/** A select for each group. An action that is alone in its group is a button, which is smaller and quicker. */
function groupBlocks(sitting: Sitting, actions: Listed[]): Block[] {
  const groups = [...new Set(actions.map(({ group }) => group))].map((title) => ({
    title,
    members: actions.filter(({ group }) => group === title),
  }));
  const lone = groups.flatMap(({ members }) => (members.length === 1 ? members : []));
  return [
    ...groups.flatMap(({ title, members }, index) =>
      members.length > 1 ? actionSelects(sitting, title, members, `group${index}`) : [],
    ),
    ...rows(...lone.map(({ key, label }) => button(label, sitting.idFor('open', drawingOf(sitting), key)))),
  ].map((part) => [part]);
}

/** Chooses whom to act for. Those who are awaited come first. */
function picker(sitting: Sitting, { waits, played, more, character }: Overview): Block {
  const byGm = sitting.seat.role === 'GM';
  const all: Option[] = [
    ...(byGm ? [{ value: THE_TABLE, label: 'The table', detail: "The GM's own work" }] : []),
    ...waits.flatMap(({ character: who, summary }) =>
      who ? [{ value: who.id, label: who.name, detail: summary }] : [],
    ),
    ...played.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const distinct = all.filter(
    ({ value }, index) => value.length <= 100 && all.findIndex((each) => each.value === value) === index,
  );
  const others = distinct.filter(({ value }) => value !== (character?.id ?? THE_TABLE));
  if (others.length === 0) return [];
  const cut = more || others.length > MOST.options;
  return [
    select(
      sitting.idFor('whose'),
      character ? 'Act for someone else' : 'Act for a character',
      others.slice(0, MOST.options),
    ),
    ...(cut ? [text('-# For anyone else, use `/play character`.')] : []),
  ];
}

function notices({ binding }: Sitting, member: Member): Part[] {
  const lines = [binding.trouble && troubleText(binding.trouble), member.dmClosed && DM_CLOSED];
  const shown = lines.flatMap((line) => (line ? problem(line, NOTICES_LENGTH / 2 - 5) : []));
  return shown.length > 0 ? [text(...shown)] : [];
}

/** What awaits a seat, and then its actions by group. */
export async function menu(sitting: Sitting, request: MenuRequest = {}): Promise<Part[]> {
  const { bot, campaign, seat } = sitting;
  const [overview, member] = await Promise.all([
    request.overview ?? overviewOf(sitting, request.characterId ?? null),
    memberOf(bot.platform, memberKey(sitting)),
  ]);
  const { character, waits } = overview;
  const scope = character?.id ?? THE_TABLE;

  const awaited = waits.some((wait) => wait.seat?.id === seat.id);
  const mood = seat.role === 'SPECTATOR' ? 'You are watching.' : 'Nothing is waiting on you.';
  const heading = text(`### ${plain(character?.name ?? campaign.name, 100)}`, !awaited && small(mood));
  const choosing = picker(sitting, overview);
  const footer = (page: number, count: number) =>
    rows(
      ...pageButtons(page, count, (to) => sitting.idFor('menu', to, scope)),
      character && button('Sheet', sitting.idFor('sheet', 0, character.id)),
      button('Private', sitting.idFor('private', 0)),
      button('Settings', sitting.idFor('settings')),
    );
  const frame = [...ROOM_FOR_NEWS, heading, ...choosing, divider, ...footer(1, 3)];
  const offered = new Set<string>();
  const awaiting = waitBlocks(sitting, overview, offered);
  const groups = groupBlocks(
    sitting,
    overview.actions.filter(({ key }) => !offered.has(key)),
  );
  const pages = paginate([...awaiting, ...groups], (block) => block, frame);
  const page = withinPages(request.page ?? 0, pages.length);

  const unread = await takeUnread(sitting, member);
  const news = [request.lead, unread].flatMap((words) => (words ? [text(words)] : []));
  return [
    ...news,
    ...(news.length > 0 ? [divider] : []),
    heading,
    ...notices(sitting, member),
    ...choosing,
    ...(pages[page] ?? []).flat(),
    divider,
    ...footer(page, pages.length),
  ];
}
