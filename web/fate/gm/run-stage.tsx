import { ActionButtons, ActionForm, only, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { Card } from '../../ui/card';
import { words } from '../../ui/text';
import { Contests } from '../growing/contests';
import { News } from '../growing/era';
import type { OfGeneration } from '../growing/generation';
import { Progress } from '../growing/progress';
import { FamilyTies } from '../sheet/ties';
import { describePlan } from '../terms';
import { ChildTools } from './child-tools';
import { Preview } from './preview';

const STAGE_TOOLS = [
  'fateDeadlineSet',
  'fateConnectionAdjust',
  'fateTieAdjust',
  'fatePlanningReopen',
  'postRequest',
];

const ALL_IN = {
  PLANNING: 'Every plan is in. Closing shows the table who trains with whom.',
  BIDDING: 'Closing shows the table who won.',
  SPENDING: 'Every point is placed. Ending the phase changes all the sheets at once.',
  DONE: '',
};

function CloseStage({ generation: { stage, reminder } }: OfGeneration) {
  const actions = useActions(null);
  const [close] = useTable().myWaits.find(({ mutation }) => mutation === 'fateStageAdvance')?.actions ?? [];
  return (
    <Card tone={close && 'now'} title={words(stage)}>
      {reminder && <p class="teachers-note">{reminder}</p>}
      <p>{close ? ALL_IN[stage] : 'Not everything is in yet. You can act for anyone who is away.'}</p>
      {close && <ActionForm actionKey={close.key} />}
      <div class="row tools">
        <ActionButtons actions={only(actions, ...STAGE_TOOLS)} />
      </div>
    </Card>
  );
}

/** The first child whose points the GM has yet to direct. */
function NextLessons({ generation: { children } }: OfGeneration) {
  const wait = useTable().myWaits.find(({ mutation }) => mutation === 'fateSkillsDirect');
  const child = children.find(({ character }) => character.id === wait?.character?.id);
  const [direct] = wait?.actions ?? [];
  if (!child || !direct) return null;
  return (
    <Card tone="now" title={`Lessons for ${child.character.name}`}>
      {child.plan && <p>{describePlan(child.plan)}</p>}
      <ActionForm actionKey={direct.key} keepsChoices />
    </Card>
  );
}

export function RunStage({ generation }: OfGeneration) {
  return (
    <>
      <NextLessons generation={generation} />
      <CloseStage generation={generation} />
      {generation.stage === 'SPENDING' && <Preview />}
      <Contests generation={generation} />
      <Progress
        generation={generation}
        more={(child) => <ChildTools generation={generation} child={child} />}
      />
      <div class="columns">
        <News era={generation.era} />
        <FamilyTies />
      </div>
    </>
  );
}
