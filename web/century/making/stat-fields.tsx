import { ChooseOne, Stepper } from '../../ui/choices';
import type { Field } from '../../ui/fields';
import { Problems } from '../../ui/problems';
import { signed, words } from '../../ui/text';
import { statField, STATS, type Stats } from '../terms';

/** Shares out the numbers that the stats already hold: taking one gives its old holder yours. */
export function PlacedStats({ field: { value: stats, set, problems } }: { field: Field<Stats> }) {
  const names = STATS.map(statField);
  const options = names
    .map((name) => stats[name])
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: signed(value) }));
  function place(name: keyof Stats, value: number) {
    const holder = names.find((other) => stats[other] === value) ?? name;
    set({ ...stats, [holder]: stats[name], [name]: value });
  }
  return (
    <div class="stat-fields">
      {STATS.map((stat) => (
        <ChooseOne
          key={stat}
          label={words(stat)}
          options={options}
          field={{ value: stats[statField(stat)], set: (value) => place(statField(stat), value) }}
        />
      ))}
      <p class="hint">Choosing a number swaps it.</p>
      <Problems problems={problems} />
    </div>
  );
}

/** Any numbers, as the GM may give. */
export function FreeStats({ field: { value: stats, set, problems } }: { field: Field<Stats> }) {
  return (
    <div class="row free-stats">
      {STATS.map((stat) => (
        <Stepper
          key={stat}
          label={words(stat)}
          show={signed}
          field={{
            value: stats[statField(stat)],
            set: (value) => set({ ...stats, [statField(stat)]: value }),
          }}
        />
      ))}
      <Problems problems={problems} />
    </div>
  );
}
