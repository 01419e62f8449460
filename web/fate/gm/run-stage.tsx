import { useTable } from '../../table/table';
import { Card } from '../../ui/card';
import { ChooseOne } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { optionsOf } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { list, words } from '../../ui/text';
import { Contests } from '../growing/contests';
import { News } from '../growing/era';
import type { Contest, OfGeneration } from '../growing/generation';
import { Progress } from '../growing/progress';
import { DirectForm } from '../growing/spend-form';
import { FamilyTies } from '../sheet/ties';
import { describePlan } from '../terms';
import { ConnectionButton, TieButton } from './adjusting';
import { ChildTools } from './child-tools';
import { StageDeadlineForm } from './deadlines';
import { Preview } from './preview';
import { ReasonButton } from './reason-button';

const leadersIn = ({ standings }: Contest) =>
  (standings ?? []).filter(({ leading }) => leading).map(({ character }) => character);

function describeStage({ generation: { stage, children } }: OfGeneration, ready: boolean): string {
  if (!ready) return 'Not everything is in yet. You can act for anyone who is away.';
  if (stage === 'PLANNING') return 'Every plan is in. Closing shows them to the table.';
  if (stage === 'SPENDING') return 'Every point is placed. Ending the phase changes all the sheets at once.';
  const silent = children
    .filter(({ born, hasSlip }) => born && !hasSlip)
    .map(({ character }) => character.name);
  return silent.length > 0 ? `The bids are in, but ${list(silent)} might still give.` : 'Every slip is in.';
}

function CloseStage({ generation }: OfGeneration) {
  const { phase, stage, contests, reminder } = generation;
  const ready = useTable().myWaits.some(({ mutation }) => mutation === 'fateStageAdvance');
  const form = useForm(`close:${phase}:${stage}`, { MUMMY: '', DADDY: '' });
  const heats =
    ready && stage === 'BIDDING' ? contests.filter((contest) => leadersIn(contest).length > 1) : [];
  const close = () =>
    form.send('fateStageAdvance', {
      phase,
      stage,
      tieWinnerIds: heats.map(({ parent }) => form.values[parent]).filter(Boolean),
    });
  return (
    <Card tone={ready ? 'now' : undefined} title={words(stage)}>
      {reminder && <p class="teachers-note">{reminder}</p>}
      <Form
        form={form}
        submit={stage === 'SPENDING' ? 'End the phase' : `Close ${stage.toLowerCase()}`}
        disabled={!ready}
        onSubmit={close}
      >
        <p>{describeStage({ generation }, ready)}</p>
        {heats.map((contest) => (
          <ChooseOne
            key={contest.parent}
            field={form.field(contest.parent)}
            label={`A dead heat: who gets ${words(contest.parent)}?`}
            options={optionsOf(leadersIn(contest))}
          />
        ))}
      </Form>
      <div class="row tools">
        <DialogButton id="stage-deadline" label="Deadline">
          <StageDeadlineForm generation={generation} />
        </DialogButton>
        {stage === 'PLANNING' && <ConnectionButton />}
        <TieButton />
        {stage !== 'PLANNING' && (
          <ReasonButton label="Start the phase again" mutation="fatePlanningReopen">
            Every plan, slip and spending of this phase is cleared.
          </ReasonButton>
        )}
      </div>
    </Card>
  );
}

/** The first child whose points the GM has yet to direct. */
function NextLessons({ generation: { phase, budgets, children } }: OfGeneration) {
  const id = useTable().myWaits.find(({ mutation }) => mutation === 'fateSkillsDirect')?.character?.id;
  const budget = budgets.find(({ character }) => character.id === id);
  const plan = children.find(({ character }) => character.id === id)?.plan;
  if (!budget) return null;
  return (
    <Card key={id} tone="now" title={`Lessons for ${budget.character.name}`}>
      {plan && <p>{describePlan(plan)}</p>}
      <DirectForm phase={phase} budget={budget} />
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
