import { extension } from '../../../../kernel/rules/rules';

export const GROWTH_RULES = {
  latecomers: extension(
    'fate.growth.latecomers',
    'A child who arrives by the planning of their birth phase is like any other. One who arrives later is given the Potential of the phases that they missed, and enters the phase being planned, or else the next, or else play. From a missed birth phase, that Potential buys only aspects, which bring no skill point. From each later phase, it pays for at most one training. A withdrawn child comes back in the same way.',
  ),
  advancement: extension(
    'fate.growth.advancement',
    'After generation, Potential is awarded by the GM. It buys what it bought in a phase, with a parent or an outsider as the trainer. The pyramid and the cap hold. In 1939, skills are open or closed as they were in phase 6.',
  ),
  approval: extension(
    'fate.growth.approval',
    "An advancement changes nothing until the GM approves it. The GM first places 1 of a parent's points, or from 1 to 4 of an outsider's, and may send it back.",
  ),
  anotherChild: extension(
    'fate.growth.another-child',
    'A player needs the leave of the GM for a child who joins after generation, or for a second child once generation has started.',
  ),
  year: extension(
    'fate.growth.year',
    'After generation the GM may move the year on. Everyone ages, with their age aspect, and no birth year changes. Phases of life go on in threes: a skill that needs one more opens in 1940, and one that needs two in 1943.',
  ),
  amendment: extension(
    'fate.growth.amendment',
    'The GM may amend any sheet at any time, giving a reason, and is warned where it goes past the rules of creation. A choice already handed in goes back if the amendment makes it illegal.',
  ),
  rebalance: extension(
    'fate.growth.rebalance',
    'When an amendment leaves the pyramid unbalanced, the next spending must balance it. Until the child can afford that, they save their Potential.',
  ),
  newAge: extension(
    'fate.growth.new-age',
    'If an amended age moves a birth during generation, the child gains or loses the Potential of the phases between, and plans again if their plan no longer fits.',
  ),
};
