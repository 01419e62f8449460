import { Standing } from '../../cast/standing';
import { useTable } from '../../table/table';
import { ActionButton } from '../../ui/button';
import { Card, Pending, Pips, Tag } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { list, signed, words } from '../../ui/text';
import { useCatalog } from '../catalog';
import { SheetTools } from '../gm/sheet-tools';
import { statField, STATS } from '../terms';
import { type OfCharacter, openActions, useCharacter } from './character';
import { CheckForm } from './check-form';
import { Items } from './items';
import { Purse } from './purse';

type Props = OfCharacter & { playable: boolean };

const LUCK = { READY: 'Luck in hand', OWED: 'Owes an unlucky roll', DUE: 'The next roll is unlucky' };

function Stats({ character, playable }: Props) {
  return (
    <div class="stats">
      {STATS.map((stat) => {
        const value = signed(character.stats[statField(stat)]);
        const face = (
          <>
            <span>{words(stat)}</span> <b>{value}</b>
          </>
        );
        if (!playable)
          return (
            <p key={stat} class="stat">
              {face}
            </p>
          );
        const name = `Roll ${words(stat)}`;
        return (
          <DialogButton
            key={stat}
            id={`check:${character.id}:${stat}`}
            class="stat"
            label={face}
            title={name}
            name={`${name} ${value}`}
          >
            <CheckForm character={character} stat={stat} />
          </DialogButton>
        );
      })}
    </div>
  );
}

function Condition({ character }: OfCharacter) {
  const { health, maxHealth, knockedOut, care, admitted, luck } = character;
  const remedies = openActions(
    character,
    'centuryCareGive',
    'centuryPatientAdmit',
    'centuryPatientDischarge',
    'centuryBadLuckCall',
  ).filter(({ mutation }) => mutation !== 'centuryPatientAdmit' || health < maxHealth);
  return (
    <div class="row">
      <h3>Health</h3>
      <Pips label="Health" value={health} max={maxHealth} />
      {knockedOut && <Tag tone="bad">Knocked out</Tag>}
      {care && <Tag tone="good">{care === 'FIRST_AID' ? 'Has had first aid' : 'Under medical care'}</Tag>}
      {admitted && <Tag>In hospital</Tag>}
      {luck && <Tag tone={luck === 'READY' ? 'good' : 'mixed'}>{LUCK[luck]}</Tag>}
      {remedies.map((action) => (
        <ActionButton key={JSON.stringify(action)} look="quiet" action={action}>
          {action.label}
        </ActionButton>
      ))}
    </div>
  );
}

function Knacks({ character, playable }: Props) {
  const { id, knacks, combatKnacks } = character;
  const known = useCatalog()?.knacks;
  if (knacks.length + combatKnacks.length === 0) return null;
  return (
    <div>
      <h3>Knacks</h3>
      <ul class="lines knacks">
        {knacks.map((key) => {
          const {
            name = words(key),
            meaning,
            usualStat = 'INSIGHTFUL',
          } = known?.find((one) => one.key === key) ?? {};
          return (
            <li key={key}>
              <span class="grow">
                <b>{name}</b> <span class="hint">{meaning}</span>
              </span>
              {playable && known && (
                <DialogButton
                  id={`check:${id}:${key}`}
                  look="quiet"
                  label={
                    <>
                      <Icon name="die" /> Roll
                    </>
                  }
                  name={`Roll with ${name}`}
                  title={`Roll with ${name}`}
                >
                  <CheckForm character={character} stat={usualStat} knack={key} />
                </DialogButton>
              )}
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

export function SheetView({ character }: OfCharacter) {
  const table = useTable();
  const { id, name, title, gender, description, home, estate } = character;
  const playable = table.playable.some((one) => one.id === id);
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
        <Stats character={character} playable={playable} />
        {playable && <p class="hint stats-hint">Tap a stat to roll it.</p>}
        <Condition character={character} />
        <Knacks character={character} playable={playable} />
        <div class="columns">
          <Purse character={character} playable={playable} />
          <Items character={character} playable={playable} />
        </div>
        {home && (
          <p class="hint">
            Home: {home}
            {estate && `, with ${list(estate.perks.map((perk) => words(perk).toLowerCase()))}`}
          </p>
        )}
      </Card>
      {table.isGm && <SheetTools character={character} />}
    </>
  );
}

export function Sheet({ id }: { id: string }) {
  const character = useCharacter(id);
  return character.data ? <SheetView character={character.data} /> : <Pending of={character} />;
}
