import type { Option } from './fields';

interface SwitcherProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of names that picks what is shown below it. With one name there is nothing to pick. */
export function Switcher<Value>({ label, options, value, onChange }: SwitcherProps<Value>) {
  if (options.length < 2) return null;
  return (
    <div class="switcher" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={String(option.value)}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label} {option.detail}
        </button>
      ))}
    </div>
  );
}
