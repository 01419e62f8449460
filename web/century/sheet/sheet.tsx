import { Standing } from '../../cast/standing';
import { ActionButtons, ActionList, only, OpenAction, useActions } from '../../forms';
import { PLACED_ON_CHARACTER } from '../../cast/placed';
import { useTable } from '../../table/table';
import { Card, More, Pending, Pips, Tag } from '../../ui/card';
import { Icon } from '../../ui/icon';
import { list, signed, words } from '../../ui/text';
import { useCatalog } from '../catalog';
import { statField, STATS } from '../terms';
import { type OfCharacter, useCharacter } from './character';
import { GAINING, ITEM_ACTIONS, Items } from './items';
import { Purse, PURSE_ACTIONS } from './purse';

const CHECK = 'centuryCheckRoll';
const CONTEST = 'centuryContestRoll';
const REMEDIES = ['centuryCareGive', 'centuryPatientDischarge', 'centuryBadLuckCall'];
const PLACED = [
  CHECK,
  CONTEST,
  GAINING,
  ...REMEDIES,
  ...PURSE_ACTIONS,
  ...ITEM_ACTIONS,
  ...PLACED_ON_CHARACTER,
];

const LUCK = { READY: 'Luck in hand', OWED: 'Owes an unlucky roll', DUE: 'The next roll is unlucky' };

function Stats({ character, actions }: OfCharacter) {
  const [check] = only(actions, CHECK);
  return (
    <div class="stats">
      {STATS.map((stat) => {
        const value = signed(character.stats[statField(stat)]);
        const face = (
          <>
            <span>{words(stat)}</span> <b>{value}</b>
          </>
        );
        if (!check)
          return (
            <p key={stat} class="stat">
              {face}
            </p>
          );
        const name = `Roll ${words(stat)}`;
        return (
          <OpenAction
            key={stat}
            action={check}
            answers={{ stat }}
            omit={['stat']}
            class="stat"
            label={face}
            title={name}
            name={`${name} ${value}`}
          />
        );
      })}
    </div>
  );
}

function Condition({ character, actions }: OfCharacter) {
  const { health, maxHealth, knockedOut, care, admitted, luck } = character;
  return (
    <div class="row">
      <h3>Health</h3>
      <Pips label="Health" value={health} max={maxHealth} />
      {knockedOut && <Tag tone="bad">Knocked out</Tag>}
      {care && <Tag tone="good">{care === 'FIRST_AID' ? 'Has had first aid' : 'Under medical care'}</Tag>}
      {admitted && <Tag>In hospital</Tag>}
      {luck && <Tag tone={luck === 'READY' ? 'good' : 'mixed'}>{LUCK[luck]}</Tag>}
      <ActionButtons look="quiet" actions={only(actions, ...REMEDIES)} />
    </div>
  );
}

function Knacks({ character, actions }: OfCharacter) {
  const { knacks, combatKnacks } = character;
  const known = useCatalog()?.knacks;
  if (knacks.length + combatKnacks.length === 0) return null;
  return (
    <div>
      <h3>Knacks</h3>
      <ul class="lines knacks">
        {knacks.map((key) => {
          const { name = words(key), meaning } = known?.find((one) => one.key === key) ?? {};
          return (
            <li key={key}>
              <span class="grow">
                <b>{name}</b> <span class="hint">{meaning}</span>
              </span>
              <OpenAction
                action={only(actions, CHECK)[0]}
                answers={{ knack: key }}
                look="quiet"
                label={
                  <>
                    <Icon name="die" /> Roll
                  </>
                }
                name={`Roll with ${name}`}
              />
            </li>
          );
        })}
      </ul>
      {combatKnacks.length > 0 && (
        <p class="hint">In a fight: {list(combatKnacks.map((knack) => knack.toLowerCase()))}</p>
      )}
    </div>
  );
}

function SheetView(props: OfCharacter) {
  const { character, actions } = props;
  const { isGm } = useTable();
  const { id, name, title, gender, description, home, estate } = character;
  // What belongs to a fight or a request is on its card.
  const rest = actions.filter((action) => action.subjectId === null && !PLACED.includes(action.name));
  return (
    <>
      <Card class="sheet" title={name}>
        <div class="billing">
          <p>{[title, gender].filter(Boolean).join(' · ')}</p>
          <div class="row centred">
            <Standing id={id} />
          </div>
          {description && <p class="prose">{description}</p>}
        </div>
        <Stats {...props} />
        {only(actions, CHECK).length > 0 && (
          <p class="row centred stats-hint">
            <span class="hint">Tap a stat to roll it.</span>
            <OpenAction look="quiet" action={only(actions, CONTEST)[0]} />
          </p>
        )}
        <Condition {...props} />
        <Knacks {...props} />
        <div class="columns">
          <Purse {...props} />
          <Items {...props} />
        </div>
        {home && (
          <p class="hint">
            Home: {home}
            {estate && `, with ${list(estate.perks.map((perk) => words(perk).toLowerCase()))}`}
          </p>
        )}
        {!isGm && rest.length > 0 && (
          <More label="More">
            <ActionList actions={rest} />
          </More>
        )}
      </Card>
      {isGm && rest.length > 0 && (
        <Card tone="gm" title="What befalls them">
          <ActionList actions={rest} />
        </Card>
      )}
    </>
  );
}

export function Sheet({ id }: { id: string }) {
  const character = useCharacter(id);
  const actions = useActions(useTable().mayPlay(id) ? id : undefined, [CHECK, 'centuryPurchaseMake']) ?? [];
  return character.data ? (
    <SheetView character={character.data} actions={actions} />
  ) : (
    <Pending of={character} />
  );
}
