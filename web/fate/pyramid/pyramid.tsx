import type { ComponentChildren } from 'preact';
import { useCatalog } from '../catalog';

export interface Skill {
  name: string;
  rank: number;
  style: string | null;
}

interface Props {
  skills: readonly Skill[];
  /** Rungs up to this rank are drawn even if they are empty. */
  upTo?: number;
  shortRungs?: readonly { rank: number; short: number }[];
  /** Draws one skill, with the class `brick`. */
  brick?: (skill: Skill) => ComponentChildren;
}

export function BrickFace({ skill: { name, style } }: { skill: Skill }) {
  return (
    <>
      {name} {style && <small>{style}</small>}
    </>
  );
}

const plainBrick = (skill: Skill) => (
  <span class="brick">
    <BrickFace skill={skill} />
  </span>
);

/** Skills as courses of bricks, with a gap drawn wherever one is missing. */
export function Pyramid({ skills, upTo = 0, shortRungs = [], brick = plainBrick }: Props) {
  const top = Math.max(upTo, ...skills.map(({ rank }) => rank));
  const rungs = useCatalog()
    .ladder.toReversed()
    .map((rung) => ({
      ...rung,
      held: skills.filter(({ rank }) => rank === rung.rank),
      gaps: shortRungs.find(({ rank }) => rank === rung.rank)?.short ?? 0,
    }))
    .filter(({ rank, held }) => held.length > 0 || (rank > 0 && rank <= top));
  const widest = Math.max(1, ...rungs.map(({ held, gaps }) => held.length + gaps));
  return (
    <dl class="pyramid" style={{ '--widest': widest }}>
      {rungs.map(({ rank, label, held, gaps }) => (
        <div key={rank} style={{ '--rank': rank }}>
          <dt>{label}</dt>
          <dd>
            {held.map(brick)}
            {Array.from({ length: gaps }, (_, index) => (
              <span key={index} class="brick gap">
                needed
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
