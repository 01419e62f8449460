import type { ComponentChildren } from 'preact';
import { useTable } from '../../table/table';
import { Card, Secret } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { words } from '../../ui/text';
import { WithCharacter } from '../sheet/character';
import { describePlan, describeRaises, describeSlip } from '../terms';
import { Contests } from './contests';
import { type Budget, budgetOf, contestOf, type OfChild, type OfGeneration } from './generation';
import { PlanForm } from './plan-form';
import { OpenGifts, SlipForm } from './slip-form';
import { DirectForm, SpendForm } from './spend-form';
import { StandingOrderButton } from './standing-order';

interface ChoiceProps {
  id: string;
  title: string;
  /** What was handed in, if anything was. */
  sealed?: string | null;
  /** Shown with what was handed in. */
  since?: ComponentChildren;
  /** The form. */
  children: ComponentChildren;
}

/** A form to fill in now, which becomes a sealed envelope. */
function Choice({ id, title, sealed, since, children }: ChoiceProps) {
  if (!sealed) {
    return (
      <Card tone="now" title={title}>
        {children}
      </Card>
    );
  }
  return (
    <Card title={title} aside={<Secret>Sealed</Secret>}>
      <p class="envelope">{sealed}</p>
      {since}
      <div class="row">
        <DialogButton id={`change:${id}`} label="Change it" title={title}>
          {children}
        </DialogButton>
        <span class="hint grow">You may, until the GM moves on.</span>
      </div>
    </Card>
  );
}

function Idle({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <Card title={name}>
      <p class="prose">{children}</p>
    </Card>
  );
}

function YetToCome({ generation: { era }, child }: OfChild) {
  return (
    <WithCharacter id={child.character.id}>
      {({ name, birthYear }) => (
        <Idle name={name}>
          {birthYear > era.lastYear
            ? `${name} is not born until ${birthYear}. Until then, watch the others grow up.`
            : `This phase is under way, so ${name} comes into the story after it.`}
        </Idle>
      )}
    </WithCharacter>
  );
}

/** How the child's contest went, which is why they have the points that they do. */
function Outcome(props: OfChild) {
  const contest = contestOf(props);
  const winner = contest?.sides.find(({ contestant }) => contestant.id === contest.winner?.id)?.contestant;
  if (!contest || !winner) return null;
  return (
    <p class="demand">
      {words(contest.parent)} has time for {winner.name}.
    </p>
  );
}

function Task(props: OfChild) {
  const {
    generation: { phase, stage },
    child,
  } = props;
  const { id, name } = child.character;
  const awaited = useTable().waitingOn.find(({ character }) => character?.id === id);
  if (!child.born) return <YetToCome {...props} />;

  const reopened = !child.plan && awaited?.mutation === 'fatePlanSubmit';
  if (stage === 'PLANNING' || reopened) {
    return (
      <Choice id={`plan:${id}`} title={`${name}’s plan`} sealed={child.plan && describePlan(child.plan)}>
        <PlanForm {...props} />
      </Choice>
    );
  }
  if (stage === 'BIDDING') {
    const contest = contestOf(props);
    return (
      <Choice
        id={`slip:${id}`}
        title={contest ? `${name} wants ${words(contest.parent)}` : `${name}’s slip`}
        sealed={child.slip && describeSlip(child.slip)}
        since={<OpenGifts child={child} />}
      >
        <SlipForm {...props} />
      </Choice>
    );
  }
  const budget = budgetOf(props);
  if (awaited && awaited.mutation !== 'fateSkillsSpend') return <Idle name={name}>{awaited.summary}</Idle>;
  if (!budget || !(awaited ?? budget.raises ?? budget.companions[0]))
    return <Idle name={name}>No skill points to place in this phase.</Idle>;
  return (
    <Choice
      id={`spend:${id}`}
      title={`${name} learns`}
      sealed={budget.raises && describeRaises([...(budget.directedRaises ?? []), ...budget.raises])}
    >
      <Outcome {...props} />
      <SpendForm phase={phase} budget={budget} />
    </Choice>
  );
}

function Lesson({ generation: { phase }, budget }: OfGeneration & { budget: Budget }) {
  const { character, director, directedRaises } = budget;
  return (
    <Choice
      id={`direct:${character.id}`}
      title={`${director?.name} teaches ${character.name}`}
      sealed={directedRaises && describeRaises(directedRaises)}
    >
      <DirectForm phase={phase} budget={budget} />
    </Choice>
  );
}

/** All that a player has to do in this stage. A lesson that is set makes way for what is not. */
export function Tasks({ generation }: OfGeneration) {
  const { mine } = useTable();
  const { phase, stage, children, budgets, pupilBudgets } = generation;
  const isMine = (character: { id: string } | null) => mine.some(({ id }) => id === character?.id);
  const own = children.filter(({ character }) => isMine(character));
  const lessons = [...pupilBudgets, ...budgets].filter(({ director }) => isMine(director));
  const drawLesson = (budget: Budget) => (
    <Lesson key={budget.character.id} generation={generation} budget={budget} />
  );
  const timed = generation.deadline !== null || generation.stageSeconds !== null;
  return (
    <>
      {lessons.filter(({ directedRaises }) => !directedRaises).map(drawLesson)}
      {own.map((child) => (
        <Task key={`${child.character.id}:${phase}:${stage}`} generation={generation} child={child} />
      ))}
      {lessons.filter(({ directedRaises }) => directedRaises).map(drawLesson)}
      <Contests generation={generation} />
      <div class="row centred">
        {own.map(
          (child) =>
            (timed || child.standingOrder) && (
              <StandingOrderButton key={child.character.id} generation={generation} child={child} />
            ),
        )}
      </div>
    </>
  );
}
