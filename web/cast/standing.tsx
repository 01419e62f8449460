import { useCastMember } from '../table/cast';
import { Secret, Tag } from '../ui/card';

/** For the head of a sheet: who plays the character, and how much the table knows of them. */
export function Standing({ id }: { id: string }) {
  const character = useCastMember(id);
  if (!character) return null;
  const { owner, lentTo, visibility, pronouns } = character;
  return (
    <>
      {pronouns && <Tag>{pronouns}</Tag>}
      <Tag>{owner ? `Played by ${owner.name}` : lentTo ? `Lent to ${lentTo.name}` : 'NPC'}</Tag>
      {visibility === 'HIDDEN' && <Secret>Hidden from the table</Secret>}
      {visibility === 'MASKED' && <Secret>Sheet masked from the table</Secret>}
    </>
  );
}
