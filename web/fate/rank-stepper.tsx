import { Stepper } from '../ui/choices';
import type { FieldProps } from '../ui/fields';
import { useCatalog, useRankName } from './catalog';

/** Steps up and down the ladder. */
export function RankStepper(props: FieldProps<number>) {
  const { ladder } = useCatalog();
  return (
    <div class="worded">
      <Stepper {...props} min={ladder[0]?.rank} max={ladder.at(-1)?.rank} show={useRankName()} />
    </div>
  );
}
