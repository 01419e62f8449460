import { Card, Secret, Tag } from '../../ui/card';
import { classes, list, words } from '../../ui/text';
import type { Contest, OfGeneration } from './generation';

function Side({
  contest: { winner, standings },
  side: { contestant, backers },
}: {
  contest: Contest;
  side: Contest['sides'][number];
}) {
  const standing = standings?.find(({ character }) => character.id === contestant.id);
  const won = winner?.id === contestant.id;
  return (
    <li class={classes('panel', won && 'winner')}>
      <b>{contestant.name}</b>
      {won && <Tag tone="good">Wins</Tag>}
      {backers.length > 0 && <span class="hint">Backed by {list(backers.map(({ name }) => name))}</span>}
      {standing && (
        <>
          <Secret>Total {standing.total}</Secret>
          <span class="hint">
            Bid {standing.bid}, given {standing.gifts}, Connection {standing.connection}
          </span>
        </>
      )}
    </li>
  );
}

export function Contests({ generation: { contests } }: OfGeneration) {
  if (contests.length === 0) return null;
  return (
    <div class="columns">
      {contests.map((contest) => (
        <Card key={contest.parent} title={`${words(contest.parent)} has time for one`}>
          <ul class="contest">
            {contest.sides.map((side) => (
              <Side key={side.contestant.id} contest={contest} side={side} />
            ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}
