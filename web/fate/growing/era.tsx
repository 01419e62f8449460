import { Card } from '../../ui/card';
import { classes } from '../../ui/text';
import { useCatalog } from '../catalog';
import { years } from '../terms';
import type { Generation, OfGeneration } from './generation';

const STAGES = { PLANNING: 'Planning', BIDDING: 'Bidding', SPENDING: 'Spending' };

/** The six phases as stations on a line that ends in 1939. */
export function Timeline({
  generation: { phase, stage, era },
  year,
}: OfGeneration & { year: number | null }) {
  const { phases } = useCatalog();
  if (stage === 'DONE') return <p class="year">Britain, {year}</p>;
  return (
    <div class="timeline">
      <ol aria-hidden="true">
        {phases.map(({ number, firstYear }) => (
          <li key={number} class={classes(number < phase && 'past', number === phase && 'present')}>
            {firstYear}
          </li>
        ))}
        <li>1939</li>
      </ol>
      <h2>
        Phase {phase}, {years(era)}: {STAGES[stage]}
      </h2>
    </div>
  );
}

export function News({ era }: Pick<Generation, 'era'>) {
  return (
    <Card class="newspaper" title="The News">
      <ul>
        {era.events.map((event) => (
          <li key={event}>{event}</li>
        ))}
      </ul>
    </Card>
  );
}
