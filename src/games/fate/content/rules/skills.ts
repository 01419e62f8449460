import { ruling, written } from '../../../../kernel/rules/rules';

export const POINT_RULES = {
  potential: ruling(
    'fate.points.potential',
    'Each phase of life, the first included, brings 1 Potential as it opens, and what is not used is kept. A house rule can make it 2 or 3.',
    'potentialPerPhase',
  ),
  unborn: ruling(
    'fate.points.before-birth',
    'Phases before a birth bring no Potential. By house rule they do, and the child is born with it.',
    'potentialBeforeBirth',
  ),
  experience: written(
    'fate.points.experience',
    'Any amount of Potential can become Experience in a phase. A point of it buys 3 skill points, or training, or a level of an aspect along with 1 skill point.',
  ),
  conversion: ruling(
    'fate.points.conversion',
    'Potential becomes Experience only as it is used, so none is left over.',
  ),
  birthPhase: written(
    'fate.points.birth-phase',
    'In the phase of their birth a child can buy aspects and nothing else.',
  ),
  forfeit: ruling(
    'fate.points.forfeit',
    'The skill point that comes with an aspect is lost in the phase of birth.',
  ),
  spendAll: written(
    'fate.points.spend-all',
    'Skill points cannot be saved: all are placed in the phase that bought them.',
  ),
};

export const SKILL_RULES = {
  ranks: written(
    'fate.skill.ranks',
    'Every skill starts at Average, and each point lifts it one rung. Four points reach Superb, the limit.',
  ),
  gates: written(
    'fate.skill.gates',
    'A child waits until two phases after that of their birth for Fencing, Firearms or Medical, and until three after it for Sciences.',
  ),
  gatesBindAll: ruling(
    'fate.skill.gates-bind-all',
    'A skill that is closed to a child is closed to whoever directs their points too.',
  ),
  style: written(
    'fate.skill.style',
    'Unarmed is first bought with a style, such as boxing. More styles can be named as it rises.',
  ),
  open: written('fate.skill.open-list', 'A child may buy skills besides the 18 standard ones.'),
  names: ruling(
    'fate.skill.names',
    'Names of skills, aspects, trainers and activities match whatever their case, spacing, punctuation or Unicode form. A near miss of a known name is accepted with a warning, and a style can be rolled by its own name.',
  ),
  pyramid: written(
    'fate.pyramid.balance',
    'When a phase ends, every occupied rung above Fair rests on a rung with more skills than it has. Only the finished phase is checked.',
  ),
  directedFirst: ruling(
    'fate.pyramid.directed-first',
    "Directed points are placed before the rest, and must leave the player some way to a balanced pyramid. If they are placed again, so are the player's.",
  ),
};
