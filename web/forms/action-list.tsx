import { useEffect, useRef } from 'preact/hooks';
import { PLACED_ON_CAMPAIGN } from '../gm/placed';
import { useTable } from '../table/table';
import { isolated } from '../ui/bidi';
import { Card, More } from '../ui/card';
import { Deadline } from '../ui/time';
import { ActionForm } from './action-form';
import { type Listed, useActions } from './actions';
import { ActionButtons } from './open-action';

/** Buttons under their groups' headings. `except` names the actions that have a place of their own. */
export function ActionList({
  actions = [],
  except = [],
}: {
  actions?: readonly Listed[];
  except?: readonly string[];
}) {
  const left = actions.filter(({ name }) => !except.includes(name));
  return [...new Set(left.map(({ group }) => group))].map((group) => (
    <div key={group} class="action-group" role="group" aria-label={group}>
      <h3>{group}</h3>
      <div class="row">
        <ActionButtons actions={left.filter((action) => action.group === group)} />
      </div>
    </div>
  ));
}

/** A card for each thing that awaits the viewer. `except` names the mutations that have a card of their own. */
export function AwaitedActions({ except = [] }: { except?: readonly string[] }) {
  const waits = useTable()
    .myWaits.filter(({ mutation }) => !except.includes(mutation))
    .filter(({ actions }) => actions.length > 0)
    .filter(
      ({ actions }, index, all) => all.findIndex((one) => one.actions[0]?.key === actions[0]?.key) === index,
    );
  const top = useRef<HTMLDivElement>(null);
  const firstKey = waits[0]?.actions[0]?.key;
  // Someone who has scrolled down their sheet must not have to look for it.
  useEffect(() => {
    top.current?.scrollIntoView({ block: 'nearest' });
  }, [firstKey]);

  const cards = waits.map(({ summary, character, deadline, actions: [first, ...others] }, index) => {
    if (!first) return null;
    const buttons = <ActionButtons look="quiet" actions={others} />;
    return (
      <Card
        key={first.key}
        tone="now"
        title={character?.name ?? 'Your turn'}
        aside={deadline && <Deadline at={deadline} />}
      >
        <p>{isolated(summary)}</p>
        {/* One form is all that a phone has room for. */}
        {index === 0 ? (
          <ActionForm actionKey={first.key} keepsChoices also={buttons} />
        ) : (
          <div class="row">
            <ActionButtons actions={[first]} />
            {buttons}
          </div>
        )}
      </Card>
    );
  });
  return (
    firstKey && (
      <div ref={top} class="stack">
        {cards}
      </div>
    )
  );
}

/** Folds away the actions of the campaign that have no other place on the page. */
export function MoreActions({ except }: { except: readonly string[] }) {
  const placed = [...PLACED_ON_CAMPAIGN, ...except];
  const rest = useActions(null)?.filter(
    ({ name, subjectId }) => subjectId === null && !placed.includes(name),
  );
  if (!rest?.length) return null;
  return (
    <More label="More to do">
      <ActionList actions={rest} />
    </More>
  );
}
