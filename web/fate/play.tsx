import { useEffect } from 'preact/hooks';
import { useQuery } from '../api/use-query';
import { AwaitedActions } from '../forms';
import { usePlace } from '../table/memory';
import { useTable } from '../table/table';
import { Pending } from '../ui/card';
import { optionsOf } from '../ui/fields';
import { Switcher } from '../ui/switcher';
import { Director } from './gm/director';
import { RunStage } from './gm/run-stage';
import { Contests } from './growing/contests';
import { News, Timeline } from './growing/era';
import { Gathering } from './growing/gathering';
import { type Generation, GENERATION, GROWING } from './growing/generation';
import { Newcomer } from './growing/newcomer';
import { Progress } from './growing/progress';
import { Tasks } from './growing/tasks';
import { Advancements, ADVANCING } from './scene/advancements';
import { Company } from './scene/company';
import { AWAITED_HERE, Happenings } from './scene/happenings';
import { LifeStory } from './sheet/life-story';
import { Sheet } from './sheet/sheet';
import { FamilyTies } from './sheet/ties';

/** The mutations whose waits have a card of their own. */
const AWAITED = [...AWAITED_HERE, ...GROWING, ...ADVANCING, 'fateGenerationStart', 'fateStageAdvance'];

function OwnSheet() {
  const { mine } = useTable();
  const [chosenId, setChosenId] = usePlace('playing', '');
  const character = mine.find(({ id }) => id === chosenId) ?? mine[0];
  if (!character) return null;
  return (
    <>
      <Switcher
        label="Your characters"
        options={optionsOf(mine)}
        value={character.id}
        onChange={setChosenId}
      />
      <Sheet key={character.id} id={character.id} brief />
    </>
  );
}

function GrowingUp({ generation }: { generation: Generation }) {
  const { isGm, mine } = useTable();
  if (isGm) return <RunStage generation={generation} />;
  return (
    <>
      <Tasks generation={generation} />
      <div class="columns">
        <div class="stack">
          <Progress generation={generation} />
          <News era={generation.era} />
        </div>
        <div class="stack">
          <FamilyTies />
          {mine.map(({ id, name, npc }) => !npc && <LifeStory key={id} id={id} name={name} />)}
        </div>
      </div>
    </>
  );
}

export function Play() {
  const { isGm, mine, myWaits } = useTable();
  const loaded = useQuery(GENERATION, {});
  const generation = loaded.data?.fateGeneration;
  const growing = generation && generation.stage !== 'DONE' ? generation : undefined;
  // What there is to do is at the top, so go there when it changes.
  const task = [generation?.phase, generation?.stage, myWaits[0]?.summary].join();
  useEffect(() => document.querySelector('main')?.scrollTo(0, 0), [task]);

  if (!loaded.data) return <Pending of={loaded} />;
  return (
    <>
      {generation && <Timeline generation={generation} year={loaded.data.fateYear} />}
      {!isGm && mine.length === 0 && <Newcomer late={!!generation} />}
      <AwaitedActions except={AWAITED} />
      <Happenings />
      {!generation && <Gathering />}
      {growing && <GrowingUp generation={growing} />}
      {generation?.stage === 'DONE' && (
        <>
          <Advancements />
          {isGm ? <Director /> : <OwnSheet />}
          <Company />
        </>
      )}
    </>
  );
}

export function Stage() {
  const loaded = useQuery(GENERATION, {});
  if (!loaded.data) return <Pending of={loaded} />;
  const generation = loaded.data.fateGeneration;
  if (!generation) return <Gathering />;
  const growing = generation.stage !== 'DONE';
  return (
    <>
      <Timeline generation={generation} year={loaded.data.fateYear} />
      <Happenings />
      <div class="columns">
        {growing ? <Progress generation={generation} brief /> : <Company />}
        <div class="stack">
          {generation.stage === 'PLANNING' && <News era={generation.era} />}
          {growing && <Contests generation={generation} />}
          <FamilyTies />
        </div>
      </div>
    </>
  );
}
