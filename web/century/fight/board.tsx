import { Pips, Tag } from '../../ui/card';
import { words } from '../../ui/text';
import type { Fight, Fighter } from '../scene';

function State({ fighter: { status, hasDeclared }, over }: { fighter: Fighter; over: boolean }) {
  if (status !== 'STANDING')
    return <Tag tone={status === 'KNOCKED_OUT' ? 'bad' : undefined}>{words(status)}</Tag>;
  if (over) return null;
  return hasDeclared ? <Tag tone="good">Ready</Tag> : <Tag>Choosing</Tag>;
}

/** Who is on each side, and how they stand. */
export function Board({ fight: { combatants, over } }: { fight: Fight }) {
  const sides = [...new Set(combatants.map(({ side }) => side))];
  return (
    <div class="sides">
      {sides.map((side) => (
        <div key={side}>
          <h3>{side}</h3>
          <ul class="lines">
            {combatants
              .filter((fighter) => fighter.side === side)
              .map((fighter) => {
                const { id, name, health, maxHealth, armed } = fighter.character;
                return (
                  <li key={id} class={fighter.status === 'STANDING' ? undefined : 'out'}>
                    <b class="grow">{name}</b>
                    <Pips label="Health" value={health} max={maxHealth} />
                    <State fighter={fighter} over={over} />
                    {armed && <Tag>Armed</Tag>}
                    {fighter.insultBonus && <Tag tone="mixed">Won the insults</Tag>}
                  </li>
                );
              })}
          </ul>
        </div>
      ))}
    </div>
  );
}
