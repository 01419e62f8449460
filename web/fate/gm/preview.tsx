import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Card, More } from '../../ui/card';
import { signed, words } from '../../ui/text';
import { Pyramid } from '../pyramid/pyramid';
import { CHAPTER, ChapterText } from '../sheet/life-story';

const PREVIEW = graphql(
  `
    query FatePreview {
      fatePhasePreview {
        children {
          character {
            id
            name
          }
          chapter {
            ...Chapter
          }
          skills {
            name
            rank
            style
          }
          postings {
            account
            change
            reason
          }
        }
      }
    }
  `,
  [CHAPTER],
);

export function Preview() {
  const preview = useQuery(PREVIEW, {}).data?.fatePhasePreview;
  if (!preview) return null;
  return (
    <Card tone="gm" title="If the phase ended now">
      <ul class="columns">
        {preview.children.map(({ character, chapter, skills, postings }) => (
          <li key={character.id} class="panel">
            <h3>{character.name}</h3>
            {chapter ? <ChapterText chapter={chapter} /> : <p class="prose">Comes into the story next.</p>}
            {skills.length > 0 && <Pyramid skills={skills} />}
            {postings.length > 0 && (
              <More label="The accounts">
                {postings.map(({ account, change, reason }, index) => (
                  <p key={index} class="hint">
                    <b>
                      {signed(change)} {words(account)}:
                    </b>{' '}
                    {reason}
                  </p>
                ))}
              </More>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
