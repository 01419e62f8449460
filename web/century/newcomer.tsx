import { ActionButtons, ActionForm, ChoiceButtons, only, useActions } from '../forms';
import { Card, More } from '../ui/card';

export const MAKING = ['centuryNpcCreate', 'centuryCharacterCreate', 'centuryReadyMadeCreate'];

export function NewCharacters() {
  return <ActionButtons actions={only(useActions(null), ...MAKING)} />;
}

/** For a player who has no character yet. */
export function Newcomer() {
  const actions = useActions(null);
  const [create] = only(actions, 'centuryCharacterCreate');
  const [readyMade] = only(actions, 'centuryReadyMadeCreate');
  if (!create) return null;
  return (
    <Card tone="now" title="Who will you be?">
      {readyMade && (
        <More label="Take a ready-made one">
          <ChoiceButtons action={readyMade} field="key" />
        </More>
      )}
      <ActionForm actionKey={create.key} keepsChoices />
    </Card>
  );
}
