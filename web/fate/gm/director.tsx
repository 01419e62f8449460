import { ActionButtons, MoreActions, only, useActions } from '../../forms';
import { Card } from '../../ui/card';

const FIRST = [
  'callForRoll',
  'postRequest',
  'fateNpcCreate',
  'fateNpcsCreate',
  'fateFightStart',
  'fateSceneEnd',
];

/** What the GM can set going. What belongs to a check or a request is on its card. */
export function Director() {
  const actions = useActions(null);
  return (
    <Card tone="gm" title="The scene">
      <div class="row tools">
        <ActionButtons actions={only(actions, ...FIRST)} />
      </div>
      <MoreActions except={[...FIRST, 'fateHouseRulesSet', 'fateCharacterCreate']} />
      <p class="hint">Tap a name below to wound, heal, reward or amend.</p>
    </Card>
  );
}
