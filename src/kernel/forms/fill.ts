import type { Command } from '../referee/command';
import type { Refusal, Warning } from '../rules/refusals';
import type { Action, Answers } from './action';
import { textOf } from './choices';
import { Form } from './form';
import { headingOf, type OwnedOffer } from './offer';
import { type Filling, Paper } from './paper';

export interface Judgement {
  refusals: Refusal[];
  warnings: Warning[];
}

/** The seat that fills a form in, and the dry run that judges it. */
export interface Desk extends Pick<Filling, 'now' | 'byGm' | 'entersDice'> {
  judge(command: Command, input: unknown): Judgement;
}

const UNJUDGED: Judgement = { refusals: [], warnings: [] };

function judgeWhole({ complete, envelope, input }: Paper, desk: Desk, command: Command): Judgement {
  if (!complete) return UNJUDGED;
  if (!envelope) return desk.judge(command, input);
  const { refusals, warnings } = desk.judge(envelope.command, envelope.wrap(input));
  const unwrapped = (found: Refusal[]) => found.map((refusal) => envelope.unwrap(refusal));
  return { refusals: unwrapped(refusals), warnings: unwrapped(warnings) };
}

function write(offered: OwnedOffer, desk: Desk, how: Pick<Filling, 'answers' | 'detailed' | 'guessing'>) {
  const { command, given = {} } = offered;
  const paper = new Paper({ ...desk, ...how }, given);
  const judge = (input: object) => desk.judge(command, input).refusals;
  const form = new Form(paper, { shape: command.input, prefix: '', path: [] }, judge);
  if (offered.ask) offered.ask(form);
  else form.rest();
  const plain = paper.envelope ? undefined : judgeWhole(paper, desk, command);
  if (plain?.refusals.length) offered.ifRefused?.(form, plain.refusals);
  return { paper, ...(plain && !paper.envelope ? plain : judgeWhole(paper, desk, command)) };
}

/** The refusals that no field could mend. */
const obstaclesIn = ({ paper, refusals }: ReturnType<typeof write>): Refusal[] => [
  ...paper.closed,
  ...refusals.filter((refusal) => !paper.fieldAtFault(refusal)),
];

/** A command judges only a whole input, so the gaps are guessed. */
const obstaclesTo = (offered: OwnedOffer, desk: Desk, answers: Answers): Refusal[] =>
  obstaclesIn(write(offered, desk, { answers, detailed: false, guessing: true }));

/** Works an action out for these answers. It stores nothing and rolls nothing. */
export function fill(offered: OwnedOffer, desk: Desk, answers: Answers = {}, detailed = true): Action {
  const written = write(offered, desk, { answers, detailed, guessing: false });
  const { paper, refusals, warnings } = written;
  const obstacles = paper.complete ? obstaclesIn(written) : obstaclesTo(offered, desk, {});
  const answered = paper.complete && Object.keys(answers).length > 0;
  const open = obstacles.length === 0 || (answered && obstaclesTo(offered, desk, {}).length === 0);

  // As in a payload, warnings that stop a command are its refusals too.
  const onlyWarned = refusals.length === 0 && warnings.length > 0;
  const stopping = onlyWarned ? warnings : refusals;
  const badAnswers = paper.fields.flatMap((field) => field.refusals);
  for (const refusal of stopping) paper.fieldAtFault(refusal)?.refusals.push(refusal);
  const unjudged = open ? [...paper.closed, ...badAnswers] : [...obstacles, ...badAnswers];

  const heading = headingOf(offered);
  return {
    ...heading,
    fields: paper.fields,
    outlook: detailed ? textOf(paper.outlook) : null,
    submitLabel: paper.submitLabel ?? heading.label,
    confirm: paper.confirm ?? offered.confirm ?? null,
    mutation: (paper.envelope ?? offered).command.name,
    input: paper.envelope?.wrap(paper.input) ?? paper.input,
    options: paper.options,
    open,
    ready: paper.complete && stopping.length === 0,
    onlyWarned,
    refusals: paper.complete ? stopping : unjudged,
    warnings,
  };
}
