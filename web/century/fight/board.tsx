import { Pips, Tag } from '../../ui/card';
import { signed, words } from '../../ui/text';
import { type Fight, type Fighter, nameOf } from '../scene';

export function State({
  fighter: { status, hasDeclared, autopilot },
  over,
}: {
  fighter: Fighter;
  over: boolean;
}) {
  if (status !== 'STANDING')
    return <Tag tone={status === 'KNOCKED_OUT' ? 'bad' : undefined}>{words(status)}</Tag>;
  if (over) return null;
  if (autopilot && !hasDeclared) return <Tag>Autopilot</Tag>;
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
                const { situation, character, characterId } = fighter;
                return (
                  <li key={characterId} class={fighter.status === 'STANDING' ? undefined : 'out'}>
                    <b class="grow">{nameOf(fighter)}</b>
                    {character ? (
                      <Pips label="Health" value={character.health} max={character.maxHealth} />
                    ) : (
                      <Tag>Health unknown</Tag>
                    )}
                    <State fighter={fighter} over={over} />
                    {character?.armed && <Tag>Armed</Tag>}
                    {situation && (
                      <Tag tone="mixed">
                        {[
                          situation.reason,
                          situation.modifier !== 0 && signed(situation.modifier),
                          situation.advantage && 'Advantage',
                        ]
                          .filter(Boolean)
                          .join(' ')}
                      </Tag>
                    )}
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
