import { ActionButtons, ActionList, only, useActions } from '../../forms';
import { PLACED_ON_CAMPAIGN } from '../../gm/placed';
import { Card, More } from '../../ui/card';

const FIRST = [
  'callForRoll',
  'postRequest',
  'fateNpcCreate',
  'fateNpcsCreate',
  'fateSceneEnd',
  'fateRefreshCall',
];

const PLACED = [...PLACED_ON_CAMPAIGN, ...FIRST, 'fateHouseRulesSet', 'fateCharacterCreate'];

/** What the GM can set going. What belongs to a check or a request is on its card. */
export function Director() {
  const actions = useActions(null);
  return (
    <Card tone="gm" title="The scene">
      <div class="row tools">
        <ActionButtons actions={only(actions, ...FIRST)} />
      </div>
      <More label="More">
        <ActionList actions={actions?.filter(({ subjectId }) => subjectId === null)} except={PLACED} />
      </More>
      <p class="hint">Tap a name below to wound, heal, reward or amend.</p>
    </Card>
  );
}
