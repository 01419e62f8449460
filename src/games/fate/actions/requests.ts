import { playerOf } from '../../../kernel/campaign/characters';
import { type Offer, plainChoices, sheetChoices } from '../../../kernel/forms';
import { itemRequest } from '../../../kernel/items/actions';
import { callFor } from '../../../kernel/requests/forms';
import { requestable, type Requestable } from '../../../kernel/requests/requestable';
import { Picture } from '../../../kernel/secrets/picture';
import type { RollVisibility } from '../../../kernel/secrets/visibility';
import { signed } from '../../../kernel/text/phrases';
import { labelOf } from '../content/ladder';
import { standardSkill } from '../content/skills';
import { itemCommands } from '../services/belongings';
import { Characters, type FateCharacter } from '../services/character';
import { characterCreate } from '../services/creation';
import { fightJoin, fightLeave } from '../services/fight/commands';
import { familyIn, idsOf, isBorn } from '../services/generation/family';
import { namesIn } from '../services/names';
import { checkAnswer, checkRoll, exchangeRoll } from '../services/play/roll-commands';
import { type FormOf, GROUPS, ladderChoices, readersOfSheet } from './common';
import { askAge } from './family';
import { ANOTHER_SKILL, askSkill, SKILL_SUGGESTIONS, skillsOf } from './skills';
import { askAgainst, takenOutIds } from './throws';

// The GM's calls for rolls, and what players ask the GM for.

const nameIn = (picture: Picture, id: string | undefined) =>
  picture.character(Characters, id ?? '')?.name ?? 'someone';

const atModifier = (modifier: number | null | undefined) => (modifier ? `, at ${signed(modifier)}` : '');

const DIFFICULTY_HINT = 'Average is what an untaught child manages.';

interface Opposed {
  visibility?: RollVisibility | null | undefined;
  opponent?: { characterId: string; visibility?: RollVisibility | null | undefined } | null | undefined;
}

/** How the opponent answers, where the player will not see that roll. */
function unseen({ opponent, visibility }: Opposed, picture: Picture): string[] {
  if (!opponent) return [];
  const inSight = (opponent.visibility ?? 'PUBLIC') === 'PUBLIC' && visibility !== 'BLIND';
  if (inSight && picture.get(Characters, opponent.characterId)) return [];
  return ['skill', 'modifier', 'faces', 'dodge'].map((key) => `opponent.${key}`);
}

const CHECK_REQUEST = requestable(checkRoll, {
  deed({ skill, difficulty, opponent, modifier }, picture) {
    const against = opponent ? ` against ${nameIn(picture, opponent.characterId)}` : '';
    const needing = difficulty == null ? '' : `, needing ${labelOf(difficulty)}`;
    return `roll ${skill ?? 'the dice'}${against}${needing}${atModifier(modifier)}`;
  },
  playersChoice: ['faces'],
  concealable: ['difficulty', 'modifier', 'opponent'],
  unseen,
  ask(form, { opponent }) {
    if (!opponent) form.ask('difficulty', { choices: ladderChoices(), hint: DIFFICULTY_HINT });
    form.ask('ageMatters', { advanced: true });
    form.ask('modifier');
    form.ask('faces');
  },
});

export const REQUESTS: Requestable[] = [
  CHECK_REQUEST,
  requestable(exchangeRoll, {
    deed: ({ opponent, modifier }, picture) =>
      `fight ${nameIn(picture, opponent?.characterId)}${atModifier(modifier)}`,
    playersChoice: ['skill', 'dodge', 'faces'],
    concealable: ['modifier'],
    unseen,
    ask(form, { characterId }, picture) {
      const fighter = picture.get(Characters, characterId ?? '');
      if (fighter)
        form.ask('skill', {
          choices: skillsOf(fighter).filter((choice) => choice !== ANOTHER_SKILL),
          required: false,
        });
      form.ask('modifier');
      form.ask('faces');
    },
  }),
  requestable(checkAnswer, {
    deed: ({ modifier }) => `answer the challenge${atModifier(modifier)}`,
    playersChoice: ['skill', 'dodge', 'faces'],
    concealable: [],
  }),
  requestable(characterCreate, {
    deed: ({ name, age }) =>
      `add ${name ?? 'a child'}${age === undefined ? '' : `, aged ${age},`} to the family`,
    ask: (form, _, picture) => askAge(form, picture),
  }),
  itemRequest(itemCommands.itemGrant),
  requestable(fightJoin, {
    deed: ({ side }) => `join the fight${side ? `, on the side of ${side}` : ''}`,
    ask: () => undefined,
  }),
  requestable(fightLeave, { deed: () => 'get out of the fight' }),
] as Requestable[];

function askTerms(form: FormOf<typeof checkRoll>, picture: Picture, characterIds: string[]): void {
  const rollers = picture.getMany(Characters, characterIds).flatMap((roller) => roller ?? []);
  const invented = rollers.flatMap(({ skills }) => namesIn(skills)).filter((skill) => !standardSkill(skill));
  askSkill(form, {
    label: 'Skill',
    choices: [...SKILL_SUGGESTIONS, ...plainChoices([...new Set(invented)]), ANOTHER_SKILL],
    seenBy: 'Whoever knows of the call',
  });
  const npcs = sheetChoices(
    picture,
    Characters,
    ({ id, ownerId }) => ownerId === null && !characterIds.includes(id),
  );
  const against = askAgainst(form, npcs);
  if (against === 'DIFFICULTY')
    form.ask('difficulty', { choices: ladderChoices(), default: 1, required: true, hint: DIFFICULTY_HINT });
  const part = against === 'OPPONENT' ? form.part('opponent') : undefined;
  const opponent = picture.get(Characters, part?.ask('characterId', { choices: npcs }) ?? '');
  if (part && opponent) {
    askSkill(part, {
      label: 'They answer with',
      choices: skillsOf(opponent),
      seenBy: readersOfSheet(picture, opponent),
    });
    part.ask('oneRoll', { default: characterIds.length > 1 });
  }
  form.plainly('ageMatters', 'modifier');
  if (opponent?.visibility === 'HIDDEN') form.set('visibility', 'BLIND');
  else form.ask('visibility');
}

export const callOffer = (picture: Picture): Offer =>
  callFor(CHECK_REQUEST, {
    name: 'callForRoll',
    label: 'Call for a roll',
    group: GROUPS.requests,
    hint: 'Asks players to roll against one difficulty, or one opponent. Each answers in a tap.',
    who() {
      const takenOut = takenOutIds(picture);
      const able = (roller: FateCharacter) =>
        playerOf(roller) !== null && isBorn(picture, roller) && !takenOut.includes(roller.id);
      return {
        choices: sheetChoices(picture, Characters, able),
        default: idsOf(familyIn(picture).filter(able)),
      };
    },
    ask: (form, characterIds) => askTerms(form, picture, characterIds),
  });
