import type { ComponentChildren } from 'preact';
import { useTable } from '../../table/table';
import { Card, Tag } from '../../ui/card';
import { describePlan } from '../terms';
import type { Child, OfChild, OfGeneration } from './generation';

const DOING: Partial<Record<string, string>> = {
  fatePlanSubmit: 'Planning',
  fateSlipSubmit: 'Bidding',
  fateSkillsDirect: 'Awaits lessons',
  fateSkillsSpend: 'Choosing skills',
};

function Status({ generation: { stage }, child }: OfChild) {
  const awaited = useTable().waitingOn.find(({ character }) => character?.id === child.character.id);
  if (!child.born) return <Tag>Yet to come</Tag>;
  if (awaited) return <Tag tone="mixed">{DOING[awaited.mutation] ?? 'Held up'}</Tag>;
  return stage === 'BIDDING' && !child.hasSlip ? <Tag>No slip yet</Tag> : <Tag tone="good">Ready</Tag>;
}

interface Props extends OfGeneration {
  /** Leaves out the plans, so that a large family fits on a shared screen. */
  brief?: boolean;
  /** Adds to a child's line. */
  more?: (child: Child) => ComponentChildren;
}

/** Where each child stands in this stage. */
export function Progress({ generation, brief, more }: Props) {
  return (
    <Card title="The family">
      <ul class="lines register">
        {generation.children.map((child) => (
          <li key={child.character.id}>
            <b class="grow">{child.character.name}</b>
            <Status generation={generation} child={child} />
            {!brief && child.plan && generation.stage !== 'PLANNING' && <p>{describePlan(child.plan)}</p>}
            {more?.(child)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
