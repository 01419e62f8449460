import type { Entry } from '../api/journal';
import { isolated } from '../ui/bidi';
import { Tag } from '../ui/card';
import { list } from '../ui/text';

/** Who posted. Anyone may take the name "GM", so the GM is shown by a badge, which no name can imitate. */
export function Speaker({ entry }: { entry: Entry }) {
  const { speakerName = '', speaker, actor, whisperedTo, outOfCharacter } = entry;
  const byGm = actor?.role === 'GM';
  const hearers = whisperedTo?.map(({ name }) => isolated(name));
  return (
    <span class="speaker">
      {!(byGm && !speaker && speakerName === 'GM') && `${isolated(speakerName)} `}
      {byGm ? (
        <b class="gm-badge">GM</b>
      ) : (
        <Tag>{speaker && actor ? `${isolated(actor.name)}’s character` : 'Player'}</Tag>
      )}
      {hearers && ` whispers to ${list(hearers) || 'the GM'}`}
      {outOfCharacter && ' (out of character)'}
    </span>
  );
}
