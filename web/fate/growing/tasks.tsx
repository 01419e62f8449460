import type { ComponentChildren, ComponentType } from 'preact';
import {
  ActionButtons,
  Fields,
  FormFrame,
  type Listed,
  only,
  OpenAction,
  useActionForm,
  useActions,
} from '../../forms';
import { useTable } from '../../table/table';
import { Card, Secret } from '../../ui/card';
import { list, words } from '../../ui/text';
import { WithCharacter } from '../sheet/character';
import { describePlan, describeRaises, describeSlip } from '../terms';
import { Contests } from './contests';
import { type Budget, budgetOf, contestOf, type OfChild, type OfGeneration } from './generation';
import { type LayoutProps, PlanLayout, SlipLayout } from './layouts';

interface ChoiceProps {
  action: Listed;
  title: string;
  /** What was handed in, if anything was. */
  sealed?: string | null;
  /** Shown above the form, or below what was handed in. */
  children?: ComponentChildren;
  /** More buttons for the form. */
  also?: ComponentChildren;
  Layout?: ComponentType<LayoutProps>;
}

function ChoiceForm({ action, also, Layout = Fields }: ChoiceProps) {
  const state = useActionForm(action.key, { keepsChoices: true });
  return (
    <FormFrame state={state} also={also}>
      <Layout state={state} />
    </FormFrame>
  );
}

/** A form to fill in now, which becomes a sealed envelope. */
function Choice(props: ChoiceProps) {
  const { action, title, sealed, children } = props;
  if (!sealed) {
    return (
      <Card tone="now" title={title}>
        {children}
        <ChoiceForm key={action.key} {...props} />
      </Card>
    );
  }
  return (
    <Card title={title} aside={<Secret>Sealed</Secret>}>
      <p class="envelope">{sealed}</p>
      {children}
      <div class="row">
        <OpenAction action={action} label="Change it" title={title} instant={false} />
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

/** Who else wants the same parent, and what has been given to this child's bid. */
function Rivals(props: OfChild) {
  const { character, slip, openGifts } = props.child;
  const rivals = (contestOf(props)?.sides ?? [])
    .map(({ contestant }) => contestant)
    .filter(({ id }) => id !== character.id);
  return (
    <>
      {rivals.length > 0 && !slip && (
        <p class="demand">
          So {rivals.length > 1 ? 'do' : 'does'} {list(rivals.map(({ name }) => name))}.
        </p>
      )}
      {!!openGifts?.length && (
        <p>Given openly so far: {list(openGifts.map(({ from, points }) => `${points} by ${from.name}`))}.</p>
      )}
    </>
  );
}

const SentBack = ({ note }: Pick<Budget, 'note'>) =>
  note ? <p class="teachers-note">Sent back by the GM: “{note}”</p> : null;

function Task(props: OfChild) {
  const { child } = props;
  const { id, name } = child.character;
  const awaited = useTable().waitingOn.find(({ character }) => character?.id === id);
  const actions = useActions(id);
  if (!child.born) return <YetToCome {...props} />;
  if (!actions) return null;

  const [plan] = only(actions, 'fatePlanSubmit');
  if (plan)
    return (
      <Choice
        Layout={PlanLayout}
        action={plan}
        title={`${name}’s plan`}
        sealed={child.plan && describePlan(child.plan)}
      />
    );
  const [slip] = only(actions, 'fateSlipSubmit');
  if (slip) {
    const contest = contestOf(props);
    const title = contest ? `${name} wants ${words(contest.parent)}` : `${name}’s slip`;
    return (
      <Choice Layout={SlipLayout} action={slip} title={title} sealed={child.slip && describeSlip(child.slip)}>
        <Rivals {...props} />
      </Choice>
    );
  }
  const [spend] = only(actions, 'fateSkillsSpend');
  const budget = budgetOf(props);
  if (!spend || !budget)
    return <Idle name={name}>{awaited?.summary ?? 'No skill points to place in this phase.'}</Idle>;
  const { raises, directedRaises, director, note } = budget;
  return (
    <Choice
      action={spend}
      title={`${name} learns`}
      sealed={raises && describeRaises([...(directedRaises ?? []), ...raises])}
      also={<ActionButtons actions={only(actions, 'fatePurchasesChange')} />}
    >
      <Outcome {...props} />
      <SentBack note={note} />
      {!raises && !!directedRaises?.length && (
        <p>
          {director?.name ?? 'The GM'} chose: {describeRaises(directedRaises)}
        </p>
      )}
    </Choice>
  );
}

function Lesson({ budget: { character, director, directedRaises, note } }: { budget: Budget }) {
  const action = only(useActions(null), 'fateSkillsDirect').find(
    ({ subjectId }) => subjectId === character.id,
  );
  if (!action) return null;
  return (
    <Choice
      action={action}
      title={`${director?.name} teaches ${character.name}`}
      sealed={directedRaises && describeRaises(directedRaises)}
    >
      <SentBack note={note} />
    </Choice>
  );
}

function StandingOrder({ id }: { id: string }) {
  return (
    <ActionButtons
      look="quiet"
      actions={only(useActions(id), 'fateStandingOrderSet', 'fateStandingOrderClear')}
    />
  );
}

/** All that a player has to do in this stage. A lesson that is set makes way for what is not. */
export function Tasks({ generation }: OfGeneration) {
  const { mine } = useTable();
  const { phase, stage, children, budgets, pupilBudgets } = generation;
  const isMine = (character: { id: string } | null) => mine.some(({ id }) => id === character?.id);
  const own = children.filter(({ character }) => isMine(character));
  const lessons = [...pupilBudgets, ...budgets].filter(({ director }) => isMine(director));
  const drawLesson = (budget: Budget) => <Lesson key={budget.character.id} budget={budget} />;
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
              <StandingOrder key={child.character.id} id={child.character.id} />
            ),
        )}
      </div>
    </>
  );
}
