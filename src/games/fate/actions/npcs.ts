import type * as v from 'valibot';
import { type Form, type Offer, offer, SEEN_BY, sheetChoices } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { standardSkill } from '../content/skills';
import { presentAge } from '../services/calendar';
import { Characters, type FateCharacter } from '../services/character';
import { findNamed } from '../services/names';
import { npcCreate, npcRetire, npcsCreate, npcsRetire, npcUpdate } from '../services/play/npcs';
import { GROUPS, ladderChoices, readersOfSheet } from './common';
import { SKILL_SUGGESTIONS, STYLE_SUGGESTIONS } from './skills';

const group = GROUPS.cast;

type TraitsForm = Pick<Form<Pick<v.InferInput<typeof npcUpdate.input>, 'skills' | 'aspects'>>, 'each'>;

/** `npc` is the sheet to start from. */
function askTraits(form: TraitsForm, seenBy: string, npc?: FateCharacter): void {
  form.each('skills', { defaults: npc?.skills ?? [] }, (entry) => {
    const name = entry.ask('name', {
      suggestions: SKILL_SUGGESTIONS,
      hint: 'Any other skill is Average.',
      seenBy,
    });
    if (name === null) return;
    const held = findNamed(npc?.skills ?? [], name);
    entry.ask('rank', {
      choices: ladderChoices(),
      default: held?.rank ?? 1,
      hint: 'Average is what an untaught child manages.',
    });
    if (held?.style ?? standardSkill(name)?.needsStyle)
      entry.ask('style', { suggestions: STYLE_SUGGESTIONS, seenBy });
  });
  const aspects = [
    ...(npc?.aspects ?? []).map((aspect) => ({ ...aspect, secret: false })),
    ...(npc?.secretAspects ?? []).map((aspect) => ({ ...aspect, secret: true })),
  ];
  form.each('aspects', { defaults: aspects }, (entry) => {
    entry.ask('name', {
      hint: 'What they are like, such as Nosy.',
      seenBy: `${seenBy}. A secret one is kept from the table`,
    });
    entry.rest();
  });
}

function askSheet(
  form: Pick<Form<Omit<v.InferInput<typeof npcCreate.input>, 'externalId'>>, 'ask' | 'each' | 'plainly'>,
): void {
  form.ask('name', { seenBy: 'Everyone, unless they are hidden' });
  form.ask('age', { hint: 'From 16 they count as Mature II.' });
  // Whatever is prepared stays secret until the GM says otherwise.
  const visibility = form.ask('visibility', { default: 'HIDDEN', required: true });
  askTraits(form, visibility === 'OPEN' ? SEEN_BY.table : `${SEEN_BY.gm}, until their sheet is opened`);
  const seenBy = visibility === 'HIDDEN' ? `${SEEN_BY.gm}, until they are met` : SEEN_BY.table;
  form.ask('description', { seenBy, hint: 'What anyone who meets them sees. A mask shows it too.' });
  form.ask('pronouns', { seenBy });
  form.plainly('fatePoints', 'ageSteps');
}

export const castOffers = (picture: Picture): Offer[] => [
  offer(npcCreate, {
    label: 'New NPC',
    group,
    hint: 'Someone for you to play. Their skills need no pyramid.',
    ask: askSheet,
  }),
  offer(npcsCreate, {
    label: 'New gang',
    group,
    hint: 'Several NPCs with one sheet, numbered: Bully 1, Bully 2.',
    ask(form) {
      form.ask('count', { default: 3 });
      askSheet(form);
      form.ask('firstNumber');
    },
  }),
  offer(npcsRetire, {
    label: 'Retire NPCs',
    group,
    hint: 'They leave play. You can bring them back.',
    ask: (form) =>
      form.ask('characterIds', {
        choices: sheetChoices(picture, Characters, ({ ownerId }) => ownerId === null),
        ifNone: 'No NPC is in play.',
      }),
  }),
];

export const npcOffers = (picture: Picture, npc: FateCharacter): Offer[] => [
  offer(npcUpdate, {
    label: 'Rewrite the sheet',
    group: GROUPS.sheet,
    hint: 'Replaces their age, skills and aspects. The table is not told what changed.',
    given: { characterId: npc.id },
    ask(form) {
      form.ask('age', { default: presentAge(picture, npc) });
      askTraits(form, readersOfSheet(picture, npc), npc);
    },
  }),
  offer(npcRetire, {
    label: 'Retire',
    group: GROUPS.sheet,
    given: { characterId: npc.id },
    confirm: `${npc.name} leaves play. You can bring them back.`,
  }),
];
