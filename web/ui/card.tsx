import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Loaded } from '../api/use-query';
import { Icon } from './icon';
import { classes } from './text';

interface CardProps {
  title: string;
  /** Shown beside the title. */
  aside?: ComponentChildren;
  /** `now` is for the one thing that the viewer should do, and `gm` for what only a GM sees. */
  tone?: 'now' | 'gm';
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, aside, tone, class: more, children }: CardProps) {
  const id = useId();
  return (
    <section class={classes('card', tone, more)} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {aside}
        {tone === 'gm' && <Secret>GM only</Secret>}
      </header>
      {children}
    </section>
  );
}

export function Tag({ tone, children }: { tone?: 'good' | 'mixed' | 'bad'; children: ComponentChildren }) {
  return <span class={classes('tag', tone)}>{children}</span>;
}

/** Marks what the rest of the table cannot see. */
export function Secret({ children }: { children: ComponentChildren }) {
  return (
    <span class="tag secret">
      <Icon name="lock" />
      {children}
    </span>
  );
}

/** Stands in for a query's data until it has come. */
export function Pending({ of: { error } }: { of: Loaded<unknown> }) {
  return <p class={error ? 'problem' : 'hint loading'}>{error ?? 'Loading…'}</p>;
}

/** Seldom-used parts of a form or a card. `held` names those that hold a value, since it may be folded over them. */
export function More({
  label,
  held = [],
  children,
}: {
  label: string;
  held?: string[];
  children: ComponentChildren;
}) {
  return (
    // A browser cannot point out an empty field that is folded away.
    <details class="more" onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>
        {label} {held.length > 0 && <Tag tone="mixed">Set: {held.join(', ')}</Tag>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A row of boxes or lamps, such as health. */
export function Pips({ label, value, max }: { label: string; value: number; max: number }) {
  if (max > 12) return <span class="pips">{`${label} ${value} of ${max}`}</span>;
  return (
    <span class="pips" role="img" aria-label={`${label} ${value} of ${max}`}>
      {Array.from({ length: max }, (_, index) => (
        <i key={index} class={index < value ? 'full' : undefined} />
      ))}
    </span>
  );
}
