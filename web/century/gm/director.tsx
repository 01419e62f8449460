import { PLACED_ON_CAMPAIGN } from '../../gm/placed';
import { ActionButtons, ActionList, only, useActions } from '../../forms';
import { Card, More } from '../../ui/card';
import { MAKING } from '../newcomer';
import { PREPARED_ACTIONS, PreparedFights } from './prepared';
import { SETTINGS } from './settings';

const FIRST = [
  ...['centuryNpcCreate', 'centuryEncounterStart', 'centuryChaseStart'],
  ...['centuryClockAdvance', 'centurySleepTake', 'centuryEraBegin'],
];

const PLACED = [...PLACED_ON_CAMPAIGN, ...MAKING, ...SETTINGS, ...PREPARED_ACTIONS, ...FIRST];

/** What the GM can set going. What belongs to a fight or a chase is on its card. */
export function Director() {
  const actions = useActions(null);
  const rest = actions?.filter(({ name, subjectId }) => subjectId === null && !PLACED.includes(name)) ?? [];
  return (
    <Card tone="gm" title="Set the scene">
      <div class="row">
        <ActionButtons actions={only(actions, ...FIRST)} />
      </div>
      <PreparedFights actions={actions} />
      {rest.length > 0 && (
        <More label="More">
          <ActionList actions={rest} />
        </More>
      )}
    </Card>
  );
}
