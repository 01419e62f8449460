import { ActionButtons, ActionForm, only, OpenAction, useActions } from '../../forms';
import { Card } from '../../ui/card';
import { useCatalog } from '../catalog';

export const SETTINGS = [
  'centuryHouseRulesSet',
  ...['centuryTypeDefine', 'centuryTierDefine', 'centuryTypeRemove', 'centuryTierRemove'],
];

/** The house rules, and the campaign's own character types and price tiers. */
export function Settings() {
  const actions = useActions(null);
  const { characterTypes = [], tiers = [] } = useCatalog() ?? {};
  const [rules] = only(actions, 'centuryHouseRulesSet');
  const own = [
    ...characterTypes.map((type) => ({ ...type, remove: 'centuryTypeRemove' })),
    ...tiers.map((tier) => ({ ...tier, remove: 'centuryTierRemove' })),
  ].filter(({ homebrew }) => homebrew);
  return (
    <>
      <Card title="House rules">{rules && <ActionForm actionKey={rules.key} />}</Card>
      <Card title="Your own types and prices">
        {own.length > 0 && (
          <ul class="lines">
            {own.map(({ key, name, remove }) => (
              <li key={remove + key}>
                <b class="grow">{name}</b>
                <OpenAction
                  look="quiet"
                  action={only(actions, remove)[0]}
                  label="Remove"
                  name={`Remove ${name}`}
                  answers={{ key }}
                  omit={['key']}
                />
              </li>
            ))}
          </ul>
        )}
        <div class="row">
          <ActionButtons actions={only(actions, 'centuryTypeDefine', 'centuryTierDefine')} />
        </div>
      </Card>
    </>
  );
}
