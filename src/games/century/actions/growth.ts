import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { type Picture } from '../../../kernel/secrets/picture';
import { ERAS, erasBetween } from '../content/eras';
import { KNACK_HINT } from '../content/explanations';
import { combatKnacksOf } from '../content/knacks';
import { CRIMEFIGHTER, type PathKind } from '../content/paths';
import { COMBAT_KNACKS } from '../content/stats';
import { characterAdvance, characterAge, characterEvolve, destinations } from '../services/advancement';
import { type CenturyCharacter } from '../services/character';
import { characterRetire } from '../services/creation-commands';
import { eraOf } from '../services/eras';
import { type GivenTo } from '../services/inputs';
import { knackTeach } from '../services/lessons';
import { handOn } from './making';
import { aboutThem, byGm, readersOfSheet, type Viewed } from './people';
import { knackSuggestions, typeChoice } from './questions';

// How a character changes: lessons, paths, eras and leaving play.

const group = 'Character';

type Learning = Form<GivenTo<typeof knackTeach>>;

export function askLesson(form: Learning, picture: Picture, character: CenturyCharacter): void {
  const hint = byGm(picture) ? KNACK_HINT : `${KNACK_HINT} The GM must allow it.`;
  const knack = form.ask('knack', {
    suggestions: knackSuggestions(character.knacks),
    seenBy: readersOfSheet(picture, character),
    hint,
  });
  const held = combatKnacksOf(character);
  if (knack === null)
    form.ask('combatKnack', { among: COMBAT_KNACKS.filter((each) => !held.includes(each)) });
}

const PATH_WORDS = {
  ADVANCED: { label: 'Advance', group, hint: 'They take a more advanced type, and keep all that they have.' },
  EVOLVED: {
    label: 'Evolve',
    group: 'A new era',
    hint: 'They take a type of the new era, and keep all that they have.',
  },
};

const NO_WAY_BACK = 'Only the GM can take this back. Go on?';

function paths(picture: Picture, character: Viewed, kind: PathKind): Offer[] {
  const open = destinations(picture, character, kind).filter(
    ({ era }) => erasBetween(era, eraOf(picture)) >= 0,
  );
  if (open.length === 0) return [];
  return [
    offer(kind === 'ADVANCED' ? characterAdvance : characterEvolve, {
      ...PATH_WORDS[kind],
      given: aboutThem(character),
      ask(form) {
        const type = form.ask('type', { choices: open.map((path) => typeChoice(path.type)) });
        if (type === CRIMEFIGHTER) form.ask('gadget', { required: true });
        askLesson(form, picture, character);
        if (!byGm(picture)) form.confirm(NO_WAY_BACK);
      },
    }),
  ];
}

const waysIntoTheEra = (picture: Picture, character: Viewed): Offer[] => [
  offer(characterAge, {
    label: 'Grow older',
    group: 'A new era',
    hint: `They enter ${ERAS[eraOf(picture)].name} as they are, perhaps with one more knack.`,
    given: aboutThem(character),
    occasion: eraOf(picture),
    ask(form) {
      askLesson(form, picture, character);
      if (!byGm(picture)) form.confirm(NO_WAY_BACK);
    },
  }),
  ...paths(picture, character, 'EVOLVED'),
  ...(character.ownerId === null ? [] : [handOn(picture, character)]),
];

export const growthActions = (picture: Picture, character: Viewed): Offer[] => [
  ...(character.era === eraOf(picture) ? [] : waysIntoTheEra(picture, character)),
  ...(byGm(picture) ? paths(picture, character, 'ADVANCED') : []),
  offer(knackTeach, {
    label: 'Teach a knack',
    group,
    given: aboutThem(character),
    ask: (form) => askLesson(form, picture, character),
  }),
  offer(characterRetire, {
    label: 'Retire',
    group,
    given: aboutThem(character),
    confirm: `${character.name} leaves play, and only the GM can bring them back. Go on?`,
  }),
];
