import { type ComponentChildren, Fragment } from 'preact';
import { Spotlight } from '../log/spotlight';
import { usePlace } from '../table/memory';
import { useTable } from '../table/table';
import { Card, Pending } from '../ui/card';
import { optionsOf } from '../ui/fields';
import { Switcher } from '../ui/switcher';
import { Aftermath } from './fight/aftermath';
import { ChaseEnding, ChaseView } from './fight/chase';
import { useEndings } from './fight/ending';
import { FightView } from './fight/fight';
import { Director } from './gm/director';
import { CharacterForm } from './making/character-form';
import { IntoTheEra } from './making/era';
import { Party, SupportingCast } from './party';
import { eraOf, type Scene, useScene } from './scene';
import { Sheet } from './sheet/sheet';

/** Every fight and chase on a card of its own: first those that await the viewer, and last those that are over. */
function Happenings({ scene, tasks }: { scene: Scene; tasks?: ComponentChildren }) {
  const { myWaits, isGm } = useTable();
  const { day, time } = scene.centuryClock;
  const [fights, chases] = [scene.fights.nodes, scene.centuryChases.nodes];
  const endedFights = useEndings('encounterId', fights);
  const endedChases = useEndings('chaseId', chases);
  const isAwaited = (mutation: string, { id }: { id: string }) =>
    myWaits.some((wait) => wait.mutation === mutation && wait.character?.id === id);
  const cards = [
    ...fights.map((fight) => ({
      awaited: fight.combatants.some(({ character }) => isAwaited('centuryActionDeclare', character)),
      card: <FightView key={fight.id} fight={fight} />,
    })),
    ...chases.map((chase) => ({
      awaited:
        isGm ||
        [...chase.pursuers, ...chase.runners.map(({ character }) => character)].some((one) =>
          isAwaited('centuryChaseRoll', one),
        ),
      card: <ChaseView key={chase.id} chase={chase} />,
    })),
    { awaited: true, card: <Fragment key="tasks">{tasks}</Fragment> },
  ];
  return (
    <>
      <p class="dateline">
        {eraOf(scene)?.name} · Day {day} · {time}
      </p>
      {cards.toSorted((a, b) => Number(b.awaited) - Number(a.awaited)).map(({ card }) => card)}
      {endedChases.map((ending) => (
        <ChaseEnding key={ending.sceneId} ending={ending} />
      ))}
      {endedFights.map((ending) => (
        <Aftermath key={ending.sceneId} ending={ending} />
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
      <Happenings scene={scene.data} tasks={<IntoTheEra veterans={veterans} era={era} />} />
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
