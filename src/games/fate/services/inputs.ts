import { SEEN_BY } from '../../../kernel/forms';
import { about, int, text } from '../../../kernel/input/shapes';

// Shapes that several commands share.

export const NPC_LIMITS = { defaultAge: 30, age: 120, aspectLevel: 10, ageSteps: 10, atOnce: 50 };

export const ageInput = int(0, NPC_LIMITS.age);
export const ageStepsInput = int(-NPC_LIMITS.ageSteps, NPC_LIMITS.ageSteps);

export const reasonInput = about(text, 'Why', "Only the GM and the character's player read it.", {
  seenBy: SEEN_BY.books,
});
