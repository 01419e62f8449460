import type { ComponentChildren } from 'preact';
import { optionsOf } from '../ui/fields';
import { Switcher } from '../ui/switcher';
import { useGame } from './game';
import { usePlace } from './memory';
import { useTable } from './table';

/** The sheet of one of the viewer's own characters. The children stand in for it while they have none. */
export function OwnSheet({ children }: { children?: ComponentChildren }) {
  const { mine } = useTable();
  const { Sheet } = useGame();
  const [chosenId, setChosenId] = usePlace('playing', '');
  const character = mine.find(({ id }) => id === chosenId) ?? mine[0];
  if (!character) return <>{children}</>;
  return (
    <>
      <Switcher
        label="Your characters"
        options={optionsOf(mine)}
        value={character.id}
        onChange={setChosenId}
      />
      <Sheet key={character.id} id={character.id} />
    </>
  );
}
