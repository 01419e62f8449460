import { useRef } from 'preact/hooks';
import type { ActionFormState, Answers } from '../../forms';

// A form asks for skill points one at a time, in the fields `raises.0.skill`, `raises.1.skill` and so on.

/** The choice that is followed by a name of the player's own. */
export const ANOTHER = 'ANOTHER';

export interface Point {
  skill: string;
  style?: string | null;
  /** The form did not list it, so it is given by name. */
  invented?: boolean;
}

export const isSlot = ({ name }: { name: string }) => /^raises\.\d+\.skill$/.test(name);

export const isOn = (skill: string) => (point: { skill: string }) =>
  point.skill.toLowerCase() === skill.toLowerCase();

function pointsIn(state: ActionFormState): Point[] {
  return state.fields.filter(isSlot).flatMap(({ name, value }) => {
    const part = (key: string) => {
      const field = state.fields.find((other) => other.name === name.replace(/skill$/, key));
      return field && (state.valueOf(field) as string | null);
    };
    const invented = value === ANOTHER;
    const skill = invented ? part('newSkill') : (value as string | null);
    return skill ? { skill, style: part('style'), invented } : [];
  });
}

function answersFor(points: Point[], slots: number): Answers {
  const answers: Record<string, unknown> = {};
  for (let slot = 0; slot < Math.max(slots, points.length); slot++) {
    const point = points[slot];
    const alike = point ? points.filter(isOn(point.skill)) : [];
    // After its first point, an invented skill is listed like any other.
    const named = alike[0] === point && alike.some(({ invented }) => invented);
    answers[`raises.${slot}.skill`] = named ? ANOTHER : (point?.skill ?? null);
    answers[`raises.${slot}.newSkill`] = named ? point?.skill : undefined;
    answers[`raises.${slot}.style`] = alike.find(({ style }) => style)?.style ?? undefined;
  }
  return answers;
}

/** The points that a form holds. A second tap may come before the server has heard of the first. */
export function usePoints(state: ActionFormState) {
  const held = useRef<Point[]>(undefined);
  if (state.current || !held.current) held.current = pointsIn(state);
  const names = [...state.fields.map(({ name }) => name), ...Object.keys(state.answers)];
  const slots = Math.max(...names.map((name) => Number(/^raises\.(\d+)\./.exec(name)?.[1] ?? -1) + 1));
  function set(points: Point[]) {
    held.current = points;
    state.set(answersFor(points, slots));
  }
  return [held.current, set] as const;
}

/** The points on each skill, added up. */
export const raisesOf = (points: Point[]) =>
  points
    .filter((point) => points.find(isOn(point.skill)) === point)
    .map(({ skill }) => ({ skill, ranks: points.filter(isOn(skill)).length }));
