import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/button';
import type { Field } from '../ui/fields';
import { Icon } from '../ui/icon';
import { Problems } from '../ui/problems';

type FieldOf<Row> = <Name extends keyof Row>(name: Name) => Field<Row[Name]>;

interface RowsProps<Row> {
  field: Field<Row[]>;
  label: string;
  hint?: string;
  /** What one row is, for the buttons. */
  noun: string;
  blank: Row;
  children: (field: FieldOf<Row>, row: Row) => ComponentChildren;
}

/** A list in a form, to which rows are added. */
export function Rows<Row extends object>({ field, label, hint, noun, blank, children }: RowsProps<Row>) {
  const { value: rows, set, problems } = field;
  const group = useRef<HTMLFieldSetElement>(null);
  const adding = useRef(false);
  useLayoutEffect(() => {
    if (adding.current)
      group.current?.querySelector<HTMLElement>('.entry-row:last-of-type :is(input, select)')?.focus();
    adding.current = false;
  }, [rows.length]);

  function add() {
    adding.current = true;
    set([...rows, blank]);
  }

  return (
    <fieldset ref={group} class="field">
      <legend>{label}</legend>
      {hint && <p class="hint">{hint}</p>}
      <div class="entry-rows">
        {rows.map((row, index) => (
          <div key={index} class="entry-row">
            <div class="row">
              {children(
                (name) => ({
                  value: row[name],
                  set: (value) => set(rows.with(index, { ...row, [name]: value })),
                }),
                row,
              )}
            </div>
            <Button
              look="quiet"
              name={`Remove ${noun} ${index + 1}`}
              onClick={() => set(rows.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </Button>
          </div>
        ))}
      </div>
      <Problems problems={problems} />
      <Button class="add-row" onClick={add}>
        Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
      </Button>
    </fieldset>
  );
}

export interface Named {
  name: string;
}

/** The rows that were filled in. */
export const filled = <Row extends Named>(rows: Row[]) => rows.filter(({ name }) => name.trim());

export const namesIn = (rows: Named[]) => filled(rows).map(({ name }) => name);

export const rowsOf = (names: readonly string[] = []): Named[] => names.map((name) => ({ name }));
