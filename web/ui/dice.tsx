import type { ComponentChildren } from 'preact';
import type { Roll } from '../api/journal';
import { More } from './card';
import { classes, percent, signed } from './text';

type Rule = NonNullable<Roll['rule']>;

/** Which of a three-by-three grid's places hold a spot, for each face. */
const SPOTS = ['4', '26', '246', '0268', '02468', '023568'];

const STANDINGS = { WRITTEN: 'As written', RULING: 'Ruling', EXTENSION: 'Extension' };

function Face({ kind, face }: Roll['dice'][number]) {
  if (kind === 'D12') {
    return (
      <>
        <path class="body" d="M20 1l19 14-7 23H8L1 15z" />
        <text x="20" y="28">
          {face}
        </text>
      </>
    );
  }
  return (
    <>
      <rect class="body" x="2" y="2" width="36" height="36" rx="7" />
      {kind === 'FUDGE'
        ? face !== 0 && <path class="mark" d={face > 0 ? 'M11 20h18M20 11v18' : 'M11 20h18'} />
        : Array.from(SPOTS[face - 1] ?? '', Number).map((place) => (
            <circle key={place} cx={11 + (place % 3) * 9} cy={11 + Math.floor(place / 3) * 9} r="3.4" />
          ))}
    </>
  );
}

export function Dice({ roll }: { roll: Pick<Roll, 'dice' | 'text'> }) {
  return (
    <span class="dice" role="img" aria-label={roll.text}>
      {roll.dice.map((die, index) => (
        <svg key={index} class={classes('die', !die.kept && 'dropped')} viewBox="0 0 40 40">
          <Face {...die} />
        </svg>
      ))}
    </span>
  );
}

/** The dice, what was added to them, and the total. */
export function RollView({ roll, labelled }: { roll: Roll; labelled?: boolean }) {
  const remarks = [roll.droppedBecause, roll.entered && 'Real dice'].filter(Boolean).join(' · ');
  const bonus = roll.modifiers.reduce((sum, { value }) => sum + value, 0);
  return (
    <div class="roll">
      {labelled && <span class="roll-label">{roll.label}</span>}
      <Dice roll={roll} />
      <span class="sum">
        {roll.modifiers.length > 0 && `${signed(bonus)} `}= <b class="total">{roll.total}</b>
      </span>
      <span class="modifiers">
        {roll.modifiers.map(({ value, source }, index) => (
          <span key={index}>
            {source} {signed(value)}
          </span>
        ))}
        {remarks && <i>{remarks}</i>}
      </span>
    </div>
  );
}

export const rulesOf = (rolls: readonly Roll[]): Rule[] =>
  rolls
    .flatMap(({ rule, modifiers }) => [rule, ...modifiers.map((one) => one.rule)])
    .filter((rule) => rule !== null);

/** The rules behind a result, folded away. */
export function Why({ rules, children }: { rules: readonly Rule[]; children?: ComponentChildren }) {
  const distinct = [...new Map(rules.map((rule) => [rule.id, rule])).values()];
  if (distinct.length === 0) return null;
  return (
    <More label="Why?">
      {children}
      {distinct.map(({ id, text, standing }) => (
        <p key={id} class="rule">
          <b>{STANDINGS[standing]}.</b> {text}
        </p>
      ))}
    </More>
  );
}

export interface Band {
  label: string;
  probability: number;
  tone: 'good' | 'mixed' | 'bad';
}

/** The chances of a roll's outcomes, as one bar. */
export function Odds({ bands }: { bands: readonly Band[] }) {
  return (
    <div class="odds" role="group" aria-label="The odds">
      <div class="odds-bar">
        {bands.map(({ label, probability, tone }) => (
          <i key={label} class={tone} style={{ flexGrow: probability }} />
        ))}
      </div>
      <ul>
        {bands.map(({ label, probability, tone }) => (
          <li key={label} class={tone}>
            <b>{percent(probability)}</b> {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
