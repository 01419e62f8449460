import type { ActionHeading } from '../../kernel/forms/action';
import type { Sitting } from '../interactions/sitting';
import { MOST } from '../screens/parts';

/** In place of a character's id: the campaign's own actions, and no character's. */
export const THE_TABLE = '-';

export interface Named {
  id: string;
  name: string;
}

export interface Listed extends Pick<ActionHeading, 'key' | 'name' | 'label' | 'group' | 'hint'> {
  /** Absent where it was not asked. */
  open?: boolean;
}

export interface Wait {
  summary: string;
  deadline: string | null;
  seat: Named | null;
  character: Named | null;
  actions: Listed[];
}

/** What a seat can do now, for one character and for the campaign. Closed actions are left out. */
export interface Overview {
  /** Those that this seat can end: its own first, then, for a GM, everyone else's. */
  waits: Wait[];
  /** Whom it can act for. There may be `more`. */
  played: Named[];
  more: boolean;
  character: Named | null;
  actions: Listed[];
}

const HEADING = 'key name label group hint';

// A GM can end every wait, and to judge the actions of a whole mob would be slow.
const overviewQuery = (byGm: boolean) => `query ($ownerId: ID) { campaign {
  waitingOn { summary deadline seat { id name } character { id name } actions { ${HEADING} ${byGm ? '' : 'open'} } }
  characters(ownerId: $ownerId, first: ${MOST.options}) { nodes { id name } pageInfo { hasNextPage } } } }`;

const TABLE_ACTIONS = `campaign { actions { ${HEADING} open } }`;
const CHARACTER_ACTIONS = `character(id: $id) { id name actions { ${HEADING} open } }`;

interface Cast {
  campaign: { waitingOn: Wait[]; characters: { nodes: Named[]; pageInfo: { hasNextPage: boolean } } };
}

interface Actions {
  campaign?: { actions: Listed[] };
  character?: (Named & { actions: Listed[] }) | null;
}

/** A player's list has both kinds. A GM has so many that they see one kind at a time. */
async function actionsFor({ api, seat }: Sitting, id: string | undefined): Promise<Actions> {
  if (id !== undefined && id !== THE_TABLE) {
    const both = seat.role === 'GM' ? '' : TABLE_ACTIONS;
    const found = await api.query<Actions>(`query ($id: ID!) { ${CHARACTER_ACTIONS} ${both} }`, { id });
    if (found.character || found.campaign) return found;
  }
  return api.query<Actions>(`{ ${TABLE_ACTIONS} }`);
}

/** With no character asked for, a player gets the one who is awaited, or else their first. */
export async function overviewOf(sitting: Sitting, characterId: string | null): Promise<Overview> {
  const { api, seat } = sitting;
  const byGm = seat.role === 'GM';
  const { campaign } = await api.query<Cast>(overviewQuery(byGm), { ownerId: byGm ? null : seat.id });
  const isOthers = (wait: Wait) => Number(wait.seat?.id !== seat.id);
  const waits = campaign.waitingOn
    .filter((wait) => wait.actions.length > 0)
    .sort((one, other) => isOthers(one) - isOthers(other));
  const played = campaign.characters.nodes;
  const usual = byGm ? undefined : (waits.find((wait) => wait.character)?.character ?? played[0]);

  const { character = null, campaign: table } = await actionsFor(sitting, characterId ?? usual?.id);
  const actions = [...(character?.actions ?? []), ...(table?.actions ?? [])];
  const closed = new Set(actions.filter(({ open }) => !open).map(({ key }) => key));
  const isOpen = ({ key, open }: Listed) => open ?? !closed.has(key);
  return {
    waits: waits.map((wait) => ({ ...wait, actions: wait.actions.filter(isOpen) })),
    played,
    more: campaign.characters.pageInfo.hasNextPage,
    character,
    actions: actions.filter(isOpen),
  };
}
