import { extension, ruling, written } from '../../../../kernel/rules/rules';

export const PHASE_RULES = {
  stages: ruling(
    'fate.phase.stages',
    'The GM takes each phase through planning, then bidding if a parent is contested, then spending.',
  ),
  parents: written(
    'fate.phase.parents',
    'As a phase begins, the GM may change Connections to the parents, above all when a new child is born.',
  ),
  floor: ruling('fate.phase.connection-floor', 'A Connection never falls below 0.'),
  plans: ruling(
    'fate.phase.plans',
    'All who are born must plan, if only to keep their Potential. When planning closes, other players learn the trainer and the activity.',
  ),
  spending: ruling(
    'fate.phase.spending',
    'No phase skips spending. Any child whose plan buys points hands one in, even if all were directed or given away. So does any child who shares a trainer or an activity.',
  ),
  budgets: ruling(
    'fate.phase.budgets',
    "A child's points, and where they went, are private to their player and the GM. Where sheets are open, a sibling who trains them sees these too.",
  ),
  review: written('fate.phase.review', 'The GM reviews what is bought, and may send a spending back.'),
  sentBack: ruling(
    'fate.phase.sent-back',
    'A child whose spending is sent back may also change their purchases. Their training, activity and slip stand, and so do any directed points that were not sent back.',
  ),
  commit: ruling(
    'fate.phase.commit',
    'By ending the spending stage the GM approves it all, and every sheet changes together.',
  ),
  reopening: ruling(
    'fate.phase.reopening',
    'The GM may reopen planning until the phase commits. Every plan, slip and spending of the phase is then made again.',
  ),
  reopeningOne: ruling(
    'fate.phase.reopening-one',
    'The GM may have one child plan again, unless they are a contestant or handed in a slip for a contest that has been decided. Once planning has closed, the table hears the new trainer and activity at once, and the plan cannot claim a parent whom another child has.',
  ),
  deadline: extension(
    'fate.phase.deadline',
    'At a deadline, an absent child follows their standing order. Without one they save their Potential, bid 1, and have a legal spending worked out for them. A tie left to the GM goes to the eldest, and between twins to the one who joined first.',
  ),
};

export const TRAINING_RULES = {
  once: written(
    'fate.training.once',
    'Training costs 1 Experience, and a child trains at most once in a phase.',
  ),
  cost: ruling(
    'fate.training.cost',
    "Training with a parent or a sibling is that phase's one training, even if the parent is lost to a higher bid.",
  ),
  outside: written(
    'fate.training.outside',
    'An outside trainer gives 4 skill points and a dot of Connection. The GM places from 1 to 4 of the points.',
  ),
  parent: written(
    'fate.training.parent',
    'A parent whom nobody else wants gives 4 skill points and a dot of Connection. The GM places 1 of the points.',
  ),
  sibling: written(
    'fate.training.sibling',
    "Another player's child gives 4 skill points and a dot of Influenced-by, and picks the skill for 1 of the points.",
  ),
  influence: ruling(
    'fate.training.influence',
    'Influenced-by takes the place of a Connection, and teaching costs the sibling nothing.',
  ),
  eligible: written(
    'fate.training.eligible',
    'A child who trains another is two or more age steps older, and three or more ranks ahead in the skill that they pick.',
  ),
  measured: ruling(
    'fate.training.measured',
    'Trainer and pupil are compared by their ages in 1939, and by their skills before the phase.',
  ),
};
