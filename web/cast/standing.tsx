import type { InputOf } from 'rulekeeper/client';
import { useCastMember } from '../table/cast';
import { Secret, Tag } from '../ui/card';
import { ChooseOne } from '../ui/choices';
import type { Field } from '../ui/fields';

export type Visibility = InputOf<'characterVisibilitySet'>['visibility'];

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

/** For a new NPC. */
export function NpcVisibilityField({ field }: { field: Field<Visibility> }) {
  return (
    <ChooseOne
      field={field}
      label="What the table knows"
      options={[
        { value: 'HIDDEN', label: 'Hidden', detail: 'Nothing at all' },
        { value: 'MASKED', label: 'Masked', detail: 'Name, pronouns and description' },
        { value: 'OPEN', label: 'Open', detail: 'The sheet' },
      ]}
    />
  );
}
