import { ruling, written } from '../../../../kernel/rules/rules';

export const CHILD_RULES = {
  phases: written(
    'fate.child.phases',
    'Childhood is played out in six phases of three years, from 1921 to 1938.',
  ),
  age: written('fate.child.age', 'In 1939 a child is no younger than 6 and no older than 18.'),
  birth: ruling(
    'fate.child.birth',
    'A child is born in 1939 less their age, and takes part from the phase that holds that year.',
  ),
  ageAspect: written(
    'fate.child.age-aspect',
    'Ages 6 to 8 are Young II, 9 and 10 Young I, 14 and 15 Mature I, and 16 to 18 Mature II. Ages 11 to 13 have no age aspect.',
  ),
  joining: written('fate.child.joining', "Players give their children's ages before generation starts."),
  family: written('fate.child.family', 'Each child begins with one dot of Connection to the Family.'),
  parents: ruling(
    'fate.child.parents',
    'Mummy and Daddy are Connections of their own, and both begin at 0. A house rule can make that 1, 2 or 3, for children who are yet to be born.',
    'startingParentConnection',
  ),
  earned: ruling(
    'fate.child.earned-aspects',
    'Experience cannot buy the age aspect, a Connection, Rivalry, Alliance or Influenced-by.',
  ),
  withdrawal: ruling(
    'fate.child.withdrawal',
    'The GM may withdraw a child at any stage. Their uncommitted phase is dropped, an undecided contest goes on without them, and the GM directs for any pupil of theirs. A decided contest stands.',
  ),
};
