import type { FormLook } from '../forms';
import { CommonAction } from '../gm/common-action';
import { Icon } from '../ui/icon';

const LOOK: FormLook = {
  showsResult: true,
  Extra: () => (
    <div class="row">
      <CommonAction does="diceEntropyAdd" look="quiet" />
    </div>
  ),
};

/** A roll under no rule, such as one for the weather. */
export function FreeRoll() {
  const label = <Icon name="die" />;
  return (
    <CommonAction
      does="diceRoll"
      label={label}
      name="Roll any dice"
      answers={{ dice: '2d6' }}
      formLook={LOOK}
    />
  );
}
