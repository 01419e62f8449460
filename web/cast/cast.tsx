import { useCast, useCastMember } from '../table/cast';
import { useGame } from '../table/game';
import { usePlace } from '../table/memory';
import { type CastMember, useTable } from '../table/table';
import { Card, Tag } from '../ui/card';
import { Select } from '../ui/fields';
import { Icon } from '../ui/icon';
import { Switcher } from '../ui/switcher';
import { CharacterTools } from './character-tools';
import { Retired } from './retired';
import { Tallies } from './tallies';

/** More names than this would push the sheet off a phone's screen. */
const MOST_IN_A_ROW = 8;

function Stranger({ character: { name, description } }: { character: CastMember }) {
  return (
    <Card class="stranger" title={name} aside={<Tag>A stranger</Tag>}>
      {description && <p class="prose">{description}</p>}
      <p class="hint">You know no more than that.</p>
    </Card>
  );
}

/** Every sheet that the viewer may see, their own first. */
export function Cast() {
  const screens = useGame();
  const { mine, mayPlay, isGm, viewer } = useTable();
  const [openId, setOpenId] = usePlace('sheet', '');
  const chosen = useCastMember(openId);
  const { characters, search } = useCast([]);
  const order = (one: CastMember) => (mine.some(({ id }) => id === one.id) ? 0 : one.npc ? 2 : 1);
  const unlisted = chosen && !characters.some(({ id }) => id === chosen.id) ? [chosen] : [];
  const sorted = [...characters, ...unlisted].toSorted((a, b) => order(a) - order(b));
  const open = chosen ?? sorted[0];
  const options = sorted.map(({ id, name, visibility }) => ({
    value: id,
    label: name,
    detail: isGm && visibility !== 'OPEN' && <Icon name="lock" />,
  }));

  return (
    <>
      {isGm && (
        <div class="row">
          <screens.NewCharacters />
          <Retired />
        </div>
      )}
      {search}
      {!open && !search && <p class="empty">Nobody has a sheet yet.</p>}
      {open && (
        <>
          {options.length > MOST_IN_A_ROW ? (
            <Select label="Character" options={options} field={{ value: open.id, set: setOpenId }} />
          ) : (
            <Switcher label="Characters" options={options} value={open.id} onChange={setOpenId} />
          )}
          <div key={open.id} class="stack">
            {open.__typename === 'MaskedCharacter' ? (
              <Stranger character={open} />
            ) : (
              <screens.Sheet id={open.id} />
            )}
            <Tallies characterId={open.id} />
            {mayPlay(open.id) && <CharacterTools character={open} />}
          </div>
        </>
      )}
      {viewer.role === 'PLAYER' && (
        <div class="row centred">
          <screens.NewCharacters />
        </div>
      )}
    </>
  );
}
