import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeFailure } from '../../api/problems';
import { useSession } from '../../api/session';
import { useQuery } from '../../api/use-query';
import type { ActionFormState, FieldViewProps, Form } from '../../forms';
import { Button } from '../../ui/button';
import { More, Pending, Pips } from '../../ui/card';
import { Icon } from '../../ui/icon';
import { Problems } from '../../ui/problems';
import { classes, plural } from '../../ui/text';
import { useCatalog } from '../catalog';
import { DRAFT, type Draft, NEAREST, whoseIn } from './draft';
import { ANOTHER, isOn, isSlot, raisesOf, usePoints } from './points';
import { BrickFace, Pyramid } from './pyramid';

/** Empty rungs are drawn up to Superb, so that nothing shifts under the finger as skills climb. */
const RUNGS_DRAWN = 4;

/** `stands` is unknown until the server has seen the latest point. */
function describeTally({ fewest, most }: Draft, placed: number, stands?: boolean): string {
  if (most === 0 && placed === 0) return 'There are no points left to place.';
  if (placed > most) return `Take back ${plural(placed - most, 'point')}.`;
  if (fewest < most) return `Place ${fewest} to ${most} points: ${placed} so far.`;
  if (placed < most) return `${plural(most - placed, 'point')} to place: tap a skill.`;
  if (stands === undefined) return 'Every point is placed.';
  return stands ? 'The pyramid stands.' : 'It has a gap: move a point.';
}

function OwnSkill({ onAdd }: { onAdd: (skill: string) => void }) {
  const [value, set] = useState('');
  function add() {
    if (value.trim()) onAdd(value.trim());
    set('');
  }
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    // Enter would otherwise hand the whole form in.
    event.preventDefault();
    add();
  };
  return (
    <div class="own-skill">
      <input
        aria-label="A skill of your own"
        placeholder="Or your own: Conkers…"
        value={value}
        onInput={({ currentTarget }) => set(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Button onClick={add}>Add</Button>
    </div>
  );
}

function Board({ state, form }: { state: ActionFormState; form: Form }) {
  const { client } = useSession();
  const standard = useCatalog().skills;
  const [points, setPoints] = usePoints(state);
  const raises = raisesOf(points);
  const whose = whoseIn(form);
  const loaded = useQuery(DRAFT, { ...whose, raises });
  const draft = loaded.data?.draft;
  const [remark, setRemark] = useState('');
  const box = useRef<HTMLDivElement>(null);
  const touched = useRef('');

  // A brick that climbs is drawn anew, which would drop the keyboard's focus.
  useLayoutEffect(() => {
    if (!touched.current || document.activeElement !== document.body) return;
    box.current
      ?.querySelector<HTMLElement>(`[data-skill="${CSS.escape(touched.current)}"]`)
      ?.focus({ preventScroll: true });
    touched.current = '';
  }, [draft]);

  if (!draft) return <Pending of={loaded} />;
  const [placed, most] = [points.length, draft.most];
  const stands = loaded.current ? draft.shortRungs.length === 0 : undefined;
  const complete = stands && placed === draft.most;
  const offered = state.fields.find((field) => isSlot(field) && field.value === null)?.choices ?? [];
  const listed = offered.map(({ value }) => ({ skill: String(value) }));
  const isOpen = (skill: string) => listed.some(isOn(skill));
  const knownAs = (skill: string) => draft.nextPoints.find(isOn(skill));
  const whyClosed = (skill: string) => (knownAs(skill) ?? { bar: draft.newSkillBar }).bar;
  const problems = state.fields
    .filter(({ name }) => /^raises\.\d+\.(skill|newSkill)$/.test(name))
    .flatMap(({ refusals }) => refusals);

  function add(typed: string) {
    const known = knownAs(typed);
    const skill = known?.skill ?? typed;
    const open = placed < most && isOpen(known ? skill : ANOTHER);
    setRemark(open ? '' : (whyClosed(skill) ?? 'Every point is placed.'));
    touched.current = skill;
    if (open) setPoints([...points, { skill, invented: !known }]);
  }

  function takeBack(skill: string) {
    setRemark('');
    setPoints(points.toSpliced(points.findLastIndex(isOn(skill)), 1));
  }

  async function finish() {
    try {
      const { nearest } = await client.request(NEAREST, { ...whose, raises });
      const finished = nearest?.raises.flatMap(({ skill, ranks, style }) => {
        const earlier = points.find(isOn(skill));
        return Array.from({ length: ranks }, () => ({ ...earlier, skill, style: earlier?.style ?? style }));
      });
      if (finished) setPoints(finished);
      setRemark(finished ? '' : 'There is no legal way to place these points. Ask the GM.');
    } catch (error) {
      setRemark(describeFailure(error));
    }
  }

  const target = (skill: string, look: string) => ({
    type: 'button' as const,
    class: classes(
      look,
      isOpen(skill) ? 'open' : placed < draft.most && 'barred',
      points.some(isOn(skill)) && 'raised',
    ),
    'data-skill': skill,
    'aria-description': whyClosed(skill) ?? undefined,
    onClick: () => add(skill),
  });
  const palette = [
    ...new Set([...standard.map(({ name }) => name), ...draft.nextPoints.map(({ skill }) => skill)]),
  ];

  return (
    <div ref={box} class="placing">
      <div class="stack">
        <Pyramid
          skills={draft.skills}
          upTo={RUNGS_DRAWN}
          shortRungs={draft.shortRungs}
          brick={(skill) => (
            <button key={skill.name} {...target(skill.name, 'brick')} aria-label={`Raise ${skill.name}`}>
              <BrickFace skill={skill} />
            </button>
          )}
        />
        <p class={classes('purse', complete && 'good')} role="status">
          {draft.most > 0 && draft.most <= 12 && (
            <Pips label="Points left" value={draft.most - placed} max={draft.most} />
          )}
          <b>{describeTally(draft, placed, stands)}</b>
        </p>
      </div>
      {draft.most > 0 && (
        <div class="stack">
          <div class="palette" role="group" aria-label="Add a point to">
            {palette.map((skill) => (
              <button key={skill} {...target(skill, 'chip')}>
                {skill}
              </button>
            ))}
          </div>
          <OwnSkill onAdd={add} />
        </div>
      )}
      <div class="stack placed">
        <Problems problems={remark ? [{ message: remark }] : problems} />
        <div class="row">
          {raises.map(({ skill, ranks }) => (
            <Button
              key={skill}
              class="point"
              name={`Take a point back from ${skill} +${ranks}`}
              onClick={() => takeBack(skill)}
            >
              {skill} +{ranks} <Icon name="close" />
            </Button>
          ))}
          {draft.most > 0 && !complete && (
            <Button look="quiet" onClick={() => void finish()}>
              Finish it for me
            </Button>
          )}
        </div>
        {draft.most > 0 && (
          <More label="What the skills cover">
            <p class="hint">
              Each point lifts a skill one rung, and each rung must hold fewer skills than the one below. Tap
              a crossed-out skill to hear why it is closed.
            </p>
            {standard.map(({ name, description }) => (
              <p key={name} class="hint">
                <b>{name}.</b> {description}
              </p>
            ))}
          </More>
        )}
      </div>
    </div>
  );
}

/** Stands in for all of a form's points, in the place of the first. */
export function Placing({ field, state }: FieldViewProps) {
  return state.form && field === state.fields.find(isSlot) ? <Board state={state} form={state.form} /> : null;
}
