import { useState } from 'preact/hooks';
import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { useTable } from '../../table/table';
import { Card, More, Secret } from '../../ui/card';
import { classes } from '../../ui/text';
import { PARENTS } from '../terms';
import { PostButton } from './post';

const TIES = graphql(`
  query FateTies {
    fateFamilyTies {
      kind
      name
      level
      publicLevel
      secret
      character {
        id
        name
      }
      toward {
        id
      }
    }
  }
`);

const TIES_TEXT = graphql(`
  query FateTiesText($format: Markup!) {
    text: fateFamilyTiesText(format: $format)
  }
`);

type Tie = NonNullable<ResultOf<typeof TIES>['fateFamilyTies']>[number];

interface Point {
  x: number;
  y: number;
}

const KINDS: Partial<Record<Tie['kind'], string>> = {
  ALLIANCE: 'Alliance',
  RIVALRY: 'Rivalry',
  INFLUENCED_BY: 'Influenced by',
  CONNECTION: 'Connection',
};

const CENTRE = { x: 180, y: 160 };
const RING = { x: 135, y: 112 };
const HEAD_RADIUS = 19;

const toward = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

function Arrow({ tie, from, to, faint }: { tie: Tie; from: Point; to: Point; faint: boolean }) {
  // Each arrow bows to its own left, which keeps apart what two children feel for each other.
  const bow = (tie.kind === 'INFLUENCED_BY' ? 52 : 22) / distance(from, to);
  const middle = toward(from, to, 0.5);
  const bend = { x: middle.x + (to.y - from.y) * bow, y: middle.y - (to.x - from.x) * bow };
  const start = toward(from, bend, HEAD_RADIUS / distance(from, bend));
  const end = toward(to, bend, (HEAD_RADIUS + 4) / distance(to, bend));
  const badge = toward(toward(start, bend, 0.35), toward(bend, end, 0.35), 0.35);
  const heading = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  return (
    <g class={classes('tie', tie.kind.toLowerCase(), tie.secret && 'hidden-tie', faint && 'faint')}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`} />
      <polygon points="2,0 -8,-5 -8,5" transform={`translate(${end.x} ${end.y}) rotate(${heading})`} />
      {!faint && (tie.level > 1 || tie.secret) && (
        <>
          <circle cx={badge.x} cy={badge.y} r="9" />
          <text x={badge.x} y={badge.y + 4}>
            {tie.level}
          </text>
        </>
      )}
    </g>
  );
}

/** A Connection to the whole family, or to an outsider, has nobody in the drawing to point at. */
const isDrawn = (tie: Tie) =>
  tie.level > 0 && (!!tie.toward || PARENTS.some(({ label }) => label === tie.name));

function shortName(name: string): string {
  const letters = Array.from(name.trim().split(/\s/)[0] ?? '');
  return letters.length > 11 ? `${letters.slice(0, 10).join('')}…` : letters.join('');
}

/** A parent has no id, and goes by name. */
const targetOf = (tie: Tie) => tie.toward?.id ?? tie.name;

function Drawing({ ties, firstId }: { ties: Tie[]; firstId?: string }) {
  const [focusId, setFocusId] = useState(firstId);
  const children = useTable().cast.filter(({ npc }) => !npc);
  const people = [...PARENTS.map(({ label }) => ({ id: label, name: label })), ...children].map(
    ({ id, name }, index, all) => {
      const angle = ((index - 0.5) / all.length) * 2 * Math.PI;
      return {
        id,
        name: shortName(name),
        x: CENTRE.x + RING.x * Math.sin(angle),
        y: CENTRE.y - RING.y * Math.cos(angle),
      };
    },
  );
  const isFaint = (tie: Tie) => focusId !== undefined && ![tie.character.id, targetOf(tie)].includes(focusId);
  const placeOf = (id: string) => people.find((person) => person.id === id);
  return (
    <svg
      class="ties"
      viewBox="0 0 360 320"
      role="img"
      aria-label="A drawing of the ties, which are put in words below"
    >
      {[...ties.filter(isFaint), ...ties.filter((tie) => !isFaint(tie))].map((tie, index) => {
        const [from, to] = [placeOf(tie.character.id), placeOf(targetOf(tie))];
        return from && to && <Arrow key={index} tie={tie} from={from} to={to} faint={isFaint(tie)} />;
      })}
      {people.map(({ id, name, x, y }) => (
        <g
          key={id}
          class={classes('person', id === focusId && 'focus')}
          onClick={() => setFocusId(id === focusId ? undefined : id)}
        >
          <circle cx={x} cy={y} r={HEAD_RADIUS} />
          <text class="initial" x={x} y={y + 7}>
            {Array.from(name)[0]}
          </text>
          <text x={x} y={y < CENTRE.y ? y - 25 : y + 36}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** With `focusId`, that child's ties stand out at first. A tap picks out anyone else's. */
export function FamilyTies({ focusId }: { focusId?: string }) {
  const ties = useQuery(TIES, {}).data?.fateFamilyTies;
  if (!ties) return null;
  const drawn = ties.filter(isDrawn);
  return (
    <Card title="Family ties">
      <Drawing ties={drawn} firstId={focusId} />
      <ul class="row centred tie-key">
        {Object.entries(KINDS)
          .filter(([kind]) => drawn.some((tie) => tie.kind === kind))
          .map(([kind, label]) => (
            <li key={kind} class={kind.toLowerCase()}>
              {label}
            </li>
          ))}
        {drawn.some(({ secret }) => secret) && <li class="hidden-tie">Secret</li>}
      </ul>
      <p class="hint">
        {drawn.length > 0
          ? 'Tap someone to pick out their ties.'
          : 'Ties come of training, contests and shared pursuits.'}
      </p>
      <More label="In words">
        <ul class="lines">
          {ties.map(({ character, kind, name, level, publicLevel, secret }, index) => (
            <li key={index}>
              <span>
                <b>{character.name}:</b> {KINDS[kind]} {name}, {level}
              </span>
              {secret && <Secret>The table sees {publicLevel}</Secret>}
            </li>
          ))}
        </ul>
        <PostButton id="ties" title="Family ties" query={TIES_TEXT} variablesFor={(format) => ({ format })} />
      </More>
    </Card>
  );
}
