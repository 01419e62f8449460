import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { graphql, type ResultOf, type VariablesOf } from 'rulekeeper/client';
import { describeFailure } from '../../api/problems';
import { useSession } from '../../api/session';
import { useQuery } from '../../api/use-query';
import { Button } from '../../ui/button';
import { More, Pending, Pips } from '../../ui/card';
import { type Field, TextField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { Problems } from '../../ui/problems';
import { classes, plural } from '../../ui/text';
import { useCatalog } from '../catalog';
import { RAISE, type Raise } from '../terms';
import { BrickFace, Pyramid } from './pyramid';

const DRAFT = graphql(`
  query FateDraft(
    $characterId: ID!
    $directing: Boolean!
    $skillPurchases: Int
    $aspects: [String!]
    $raises: [FateRaiseInput!]!
  ) {
    draft: fateSpendingDraft(
      characterId: $characterId
      directing: $directing
      skillPurchases: $skillPurchases
      aspects: $aspects
      raises: $raises
    ) {
      fewest
      most
      skills {
        name
        rank
        style
      }
      shortRungs {
        rank
        short
      }
      nextPoints {
        skill
        bar
        takesStyle
      }
      newSkillBar
    }
  }
`);

const NEAREST = graphql(
  `
    query FateNearest(
      $characterId: ID!
      $directing: Boolean!
      $skillPurchases: Int
      $aspects: [String!]
      $raises: [FateRaiseInput!]!
    ) {
      nearest: fateSpendingNearest(
        characterId: $characterId
        directing: $directing
        skillPurchases: $skillPurchases
        aspects: $aspects
        raises: $raises
      ) {
        raises {
          ...Raise
        }
      }
    }
  `,
  [RAISE],
);

/** Empty rungs are drawn up to Superb, so that nothing shifts under the finger as skills climb. */
const RUNGS_DRAWN = 4;

type Draft = NonNullable<ResultOf<typeof DRAFT>['draft']>;

interface Props {
  field: Field<Raise[]>;
  whose: Omit<VariablesOf<typeof DRAFT>, 'raises'>;
}

const isOf = (skill: string) => (raise: { skill: string }) =>
  raise.skill.toLowerCase() === skill.toLowerCase();

function moved(raises: Raise[], skill: string, by: number): Raise[] {
  const all = raises.some(isOf(skill)) ? raises : [...raises, { skill, ranks: 0, style: null }];
  return all
    .map((raise) => (isOf(skill)(raise) ? { ...raise, ranks: raise.ranks + by } : raise))
    .filter(({ ranks }) => ranks > 0);
}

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

/** Points go on one at a time, and the server says after each where the next may go. */
export function Placing({ field: { value: raises, set, problems }, whose }: Props) {
  const { client } = useSession();
  const standard = useCatalog().skills;
  const asked = { ...whose, raises: raises.map(({ skill, ranks }) => ({ skill, ranks })) };
  const loaded = useQuery(DRAFT, asked);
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
  const placed = raises.reduce((sum, { ranks }) => sum + ranks, 0);
  const stands = loaded.current ? draft.shortRungs.length === 0 : undefined;
  const complete = stands && placed === draft.most;
  const nextOn = (skill: string) => draft.nextPoints.find(isOf(skill));
  const barTo = (skill: string) => (nextOn(skill) ?? { bar: draft.newSkillBar }).bar;
  const addedTo = (skill: string) => raises.find(isOf(skill))?.ranks;

  function move(skill: string, by: number) {
    const bar = by > 0 ? barTo(skill) : null;
    setRemark(bar ?? '');
    touched.current = skill;
    if (bar === null) set(moved(raises, nextOn(skill)?.skill ?? skill, by));
  }

  async function finish() {
    try {
      const { nearest } = await client.request(NEAREST, { ...whose, raises });
      if (nearest) set(nearest.raises);
      setRemark(nearest ? '' : 'There is no legal way to place these points. Ask the GM.');
    } catch (error) {
      setRemark(describeFailure(error));
    }
  }

  const target = (skill: string, look: string) => ({
    type: 'button' as const,
    class: classes(
      look,
      barTo(skill) === null ? 'open' : placed < draft.most && 'barred',
      !!addedTo(skill) && 'raised',
    ),
    'data-skill': skill,
    'aria-description': barTo(skill) ?? undefined,
    onClick: () => move(skill, 1),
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
          <OwnSkill onAdd={(skill) => move(skill, 1)} />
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
              onClick={() => move(skill, -1)}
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
        {raises.map(
          (raise, index) =>
            nextOn(raise.skill)?.takesStyle && (
              <TextField
                key={raise.skill}
                label={`Style of ${raise.skill}`}
                placeholder="Boxing, wrestling…"
                field={{
                  value: raise.style ?? '',
                  set: (style) => set(raises.with(index, { ...raise, style: style.trim() ? style : null })),
                }}
              />
            ),
        )}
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
