import { controlOf, type FieldViewProps, type FormLook } from '../../forms';
import { ChooseOne } from '../../ui/choices';
import { signed, words } from '../../ui/text';
import { useCatalog } from '../catalog';
import { statField, STATS } from '../terms';

function Type(props: FieldViewProps) {
  const { field, state } = props;
  const types = useCatalog()?.characterTypes;
  const value = state.valueOf(field);
  const chosen = field.choices.find((choice) => choice.value === value);
  const options = field.choices.map((choice) => ({
    ...choice,
    detail: types
      ?.find(({ key }) => key === choice.value)
      ?.knacks.map(words)
      .join(', '),
  }));
  return (
    <div class="stack types">
      <ChooseOne {...controlOf(props, value)} options={options} />
      {chosen?.detail && (
        <p class="panel prose" aria-live="polite">
          <b>{chosen.label}</b> {chosen.detail}
        </p>
      )}
    </div>
  );
}

const STAT_FIELDS = STATS.map((stat) => `stats.${statField(stat)}`);

/** One row of the grid that shares out the stats' numbers. Taking a number gives its old holder yours. */
function Stat(props: FieldViewProps) {
  const { field, state } = props;
  const stats = state.fields.filter(({ name }) => STAT_FIELDS.includes(name));
  const placed = Object.fromEntries(stats.map((stat) => [stat.name, state.valueOf(stat) as number]));
  const options = Object.values(placed)
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: signed(value) }));
  function place(value: number | undefined): void {
    const holder = STAT_FIELDS.find((name) => placed[name] === value) ?? field.name;
    state.set({ ...placed, [holder]: placed[field.name], [field.name]: value });
  }
  return (
    <div class="stat-field">
      <ChooseOne {...controlOf(props, placed[field.name], place)} options={options} />
    </div>
  );
}

export const NEW_CHARACTER: FormLook = {
  fields: { type: Type, ...Object.fromEntries(STAT_FIELDS.map((name) => [name, Stat])) },
};
