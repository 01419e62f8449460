import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Card, Secret } from '../../ui/card';
import { list } from '../../ui/text';
import { describeRaises, describeSlip, RAISE, SLIP, years } from '../terms';
import { PostButton } from './post';

export const CHAPTER = graphql(
  `
    fragment Chapter on FateChapter {
      phase
      firstYear
      lastYear
      summary
      adjustments
      skillGains {
        name
        label
      }
      secrets {
        slip {
          ...Slip
        }
        directedRaises {
          ...Raise
        }
        tieChanges {
          change
          toward {
            name
          }
        }
      }
    }
  `,
  [SLIP, RAISE],
);

const STORY = graphql(
  `
    query FateLifeStory($id: ID!) {
      fateLifeStory(characterId: $id) {
        ...Chapter
      }
    }
  `,
  [CHAPTER],
);

const STORY_TEXT = graphql(`
  query FateLifeStoryText($id: ID!, $format: Markup!) {
    text: fateLifeStoryText(characterId: $id, format: $format)
  }
`);

type Chapter = ResultOf<typeof CHAPTER>;

function secretsIn({ secrets }: Chapter): string {
  if (!secrets) return '';
  const { slip, directedRaises, tieChanges } = secrets;
  const feelings = tieChanges.map(
    ({ change, toward }) => `${Math.abs(change)} ${change > 0 ? 'Alliance' : 'Rivalry'} with ${toward.name}`,
  );
  return [
    slip && (slip.bid !== null || slip.gifts.length > 0) && describeSlip(slip),
    directedRaises.length > 0 && `Made to learn ${describeRaises(directedRaises)}`,
    feelings.length > 0 && `Comes to feel ${list(feelings)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ChapterText({ chapter }: { chapter: Chapter }) {
  const secrets = secretsIn(chapter);
  // With open sheets, the summary has told of them already.
  const gains = (chapter.skillGains ?? [])
    .map(({ name, label }) => `${label} at ${name}`)
    .filter((gain) => !chapter.summary.includes(gain));
  const learned = gains.length > 0 ? `Becomes ${list(gains)}.` : '';
  return (
    <>
      <p class="prose">{[chapter.summary, ...chapter.adjustments].join(' ')}</p>
      {(learned || secrets) && (
        <p class="aside">
          <Secret>Secret</Secret> {learned} {secrets}
        </p>
      )}
    </>
  );
}

export function LifeStory({ id, name }: { id: string; name: string }) {
  const chapters = useQuery(STORY, { id }).data?.fateLifeStory;
  if (!chapters?.length) return null;
  const title = `The life of ${name}`;
  return (
    <Card title={title}>
      <ol class="diary">
        {chapters.map((chapter) => (
          <li key={chapter.phase}>
            <h3>{years(chapter)}</h3>
            <ChapterText chapter={chapter} />
          </li>
        ))}
      </ol>
      <PostButton id={id} title={title} query={STORY_TEXT} variablesFor={(format) => ({ id, format })} />
    </Card>
  );
}
