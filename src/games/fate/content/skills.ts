import { nameKey } from '../../../kernel/text/names';

export const SKILL_GROUPS = ['OBSERVATION', 'PHYSICAL', 'SOCIAL', 'EDUCATIONAL', 'COMBAT'] as const;
export type SkillGroup = (typeof SKILL_GROUPS)[number];

export interface StandardSkill {
  name: string;
  group: SkillGroup;
  description: string;
  /** The first phase of a child's life in which it can be bought. The birth phase is 1, and has no skills. */
  fromLifePhase: number;
  needsStyle: boolean;
}

const skill = (group: SkillGroup, name: string, description: string, fromLifePhase = 2): StandardSkill => ({
  name,
  group,
  description,
  fromLifePhase,
  needsStyle: name === 'Unarmed',
});

export const STANDARD_SKILLS: readonly StandardSkill[] = [
  skill(
    'OBSERVATION',
    'Alertness',
    'Catching what you were not looking for, down to a hunch that all is not well.',
  ),
  skill('OBSERVATION', 'Examine', 'Searching, listening or watching on purpose.'),
  skill(
    'PHYSICAL',
    'Athletics',
    'Getting about by muscle on land or in water, and ducking a blow when no fighting skill fits.',
  ),
  skill('PHYSICAL', 'Stealth', 'Going unseen and unheard, and pocketing small things unnoticed.'),
  skill('PHYSICAL', 'Survival', 'Living out of doors: finding the way, food, warmth and cover.'),
  skill('SOCIAL', 'Charisma', 'Getting your way by being liked.'),
  skill('SOCIAL', 'Presence', 'Getting your way by being feared or respected.'),
  skill('SOCIAL', 'Empathy', 'Telling what others feel, and when they are fibbing.'),
  skill('SOCIAL', 'Sincerity', 'Showing only the face that you choose, whether to bear up or to lie.'),
  skill(
    'EDUCATIONAL',
    'Domestic',
    'Needle, kitchen and the running of a house, with its staff, guests and books.',
  ),
  skill('EDUCATIONAL', 'Industrial', 'Workshop crafts, and working or mending machines.'),
  skill(
    'EDUCATIONAL',
    'Medical',
    "First aid, and knowing common illnesses, poisons and remedies. It falls short of a doctor's training.",
    3,
  ),
  skill('EDUCATIONAL', 'Sciences', 'The study of nature, living or not, and advanced mathematics.', 4),
  skill('EDUCATIONAL', 'Classics', 'Latin, Greek, the ancient writers and the seven liberal arts.'),
  skill('COMBAT', 'Brawling', 'Scrapping with no rules, using teeth, feet or whatever is to hand.'),
  skill('COMBAT', 'Unarmed', 'A taught way of fighting empty-handed, in a named style such as boxing.'),
  skill('COMBAT', 'Fencing', 'Swordplay as a sport.', 3),
  skill('COMBAT', 'Firearms', 'Shooting with pistol and rifle as a sport.', 3),
];

const BY_KEY = new Map(STANDARD_SKILLS.map((standard) => [nameKey(standard.name), standard]));

export const standardSkill = (name: string): StandardSkill | undefined => BY_KEY.get(nameKey(name));
