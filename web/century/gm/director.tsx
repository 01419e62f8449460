import { ActionButtons, MoreActions, only, useActions } from '../../forms';
import { Card } from '../../ui/card';
import { MAKING } from '../newcomer';
import { PreparedFights } from './prepared';
import { SETTINGS } from './settings';

const FIRST = [
  ...[
    'callForRoll',
    'postRequest',
    'centuryNpcCreate',
    'centuryEncounterStart',
    'centuryEncounterPrepare',
    'centuryChaseStart',
  ],
  ...['centuryClockAdvance', 'centurySleepTake', 'centuryEraBegin'],
];

const PLACED = [...MAKING, ...SETTINGS, ...FIRST];

/** What the GM can set going. What belongs to a fight or a chase is on its card. */
export function Director() {
  const actions = useActions(null);
  return (
    <Card tone="gm" title="Set the scene">
      <div class="row">
        <ActionButtons actions={only(actions, ...FIRST)} />
      </div>
      <PreparedFights actions={actions} />
      <MoreActions except={PLACED} />
    </Card>
  );
}
