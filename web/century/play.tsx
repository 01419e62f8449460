import { AwaitedActions, MoreActions } from '../forms';
import { Spotlight } from '../log/spotlight';
import { OwnSheet } from '../table/own-sheet';
import { useTable } from '../table/table';
import { Pending } from '../ui/card';
import { useCatalog } from './catalog';
import { Aftermath } from './fight/aftermath';
import { ChaseEnding, ChaseView } from './fight/chase';
import { useEndings } from './fight/ending';
import { FightView } from './fight/fight';
import { Director } from './gm/director';
import { MAKING, Newcomer } from './newcomer';
import { Party, SupportingCast } from './party';
import { type Scene, useScene } from './scene';

/** Every fight and chase on a card of its own: first those that await the viewer, and last those that are over. */
function Happenings({ scene }: { scene: Scene }) {
  const { myWaits } = useTable();
  const { era, day, time } = scene.centuryClock;
  const eraName = useCatalog()?.eras.find(({ key }) => key === era)?.name;
  const [fights, chases] = [scene.fights.nodes, scene.centuryChases.nodes];
  const endedFights = useEndings('encounterId', fights);
  const endedChases = useEndings('chaseId', chases);
  const urgency = ({ key }: { key?: unknown }) => Number(myWaits.some(({ subjectId }) => subjectId === key));
  const cards = [
    ...fights.map((fight) => <FightView key={fight.id} fight={fight} />),
    ...chases.map((chase) => <ChaseView key={chase.id} chase={chase} />),
  ];
  return (
    <>
      <p class="dateline">
        {eraName} · Day {day} · {time}
      </p>
      <AwaitedActions except={['centuryActionDeclare', 'centuryChaseRoll']} />
      {cards.toSorted((a, b) => urgency(b) - urgency(a))}
      {endedChases.map((ending) => (
        <ChaseEnding key={ending.sceneId} ending={ending} />
      ))}
      {endedFights.map((ending) => (
        <Aftermath key={ending.sceneId} ending={ending} />
      ))}
    </>
  );
}

export function Play() {
  const { isGm } = useTable();
  const scene = useScene();
  if (!scene.data) return <Pending of={scene} />;
  return (
    <>
      <Happenings scene={scene.data} />
      {isGm ? (
        <>
          <Director />
          <Party />
          <SupportingCast />
        </>
      ) : (
        <>
          <OwnSheet>
            <Newcomer />
          </OwnSheet>
          <MoreActions except={MAKING} />
        </>
      )}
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
