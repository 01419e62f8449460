import { Spotlight } from '../log/spotlight';
import { usePlace } from '../table/memory';
import { useTable } from '../table/table';
import { Card, Pending } from '../ui/card';
import { optionsOf } from '../ui/fields';
import { Switcher } from '../ui/switcher';
import { Aftermath } from './fight/aftermath';
import { ChaseEnding, ChaseView } from './fight/chase';
import { FightView } from './fight/fight';
import { Director } from './gm/director';
import { CharacterForm } from './making/character-form';
import { IntoTheEra } from './making/era';
import { Party, SupportingCast } from './party';
import { eraOf, type Scene, useScene } from './scene';
import { Sheet } from './sheet/sheet';

function Happenings({ scene }: { scene: Scene }) {
  const { day, time } = scene.centuryClock;
  return (
    <>
      <p class="dateline">
        {eraOf(scene)?.name} · Day {day} · {time}
      </p>
      {scene.fights.nodes.map((fight) => (
        <FightView key={fight.id} fight={fight} />
      ))}
      {scene.centuryChases.nodes.map((chase) => (
        <ChaseView key={chase.id} chase={chase} />
      ))}
      {scene.centuryChases.nodes.length === 0 && <ChaseEnding />}
      {scene.latest.nodes.map((fight) => (
        <Aftermath key={fight.id} fight={fight} />
      ))}
    </>
  );
}

function OwnSheet() {
  const { mine } = useTable();
  const [chosenId, setChosenId] = usePlace('playing', '');
  const character = mine.find(({ id }) => id === chosenId) ?? mine[0];
  if (!character) {
    return (
      <Card tone="now" title="Who will you be?">
        <CharacterForm />
      </Card>
    );
  }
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

export function Play() {
  const { isGm, playable, waitingOn } = useTable();
  const scene = useScene();
  if (!scene.data) return <Pending of={scene} />;
  const veterans = playable.filter(({ id }) =>
    waitingOn.some(({ mutation, character }) => character?.id === id && mutation === 'centuryCharacterAge'),
  );
  const era = eraOf(scene.data)?.name ?? 'a new era';
  return (
    <>
      <Happenings scene={scene.data} />
      <IntoTheEra veterans={veterans} era={era} />
      {isGm && <Director scene={scene.data} />}
      {isGm ? <Party /> : <OwnSheet />}
      {isGm && <SupportingCast />}
    </>
  );
}

export function Stage() {
  const scene = useScene();
  return (
    <>
      {scene.data ? <Happenings scene={scene.data} /> : <Pending of={scene} />}
      {scene.data?.fights.nodes.length === 0 && <Spotlight />}
      <Party />
    </>
  );
}
