import { canPlay } from '../../../kernel/campaign/seats';
import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { seatChoices } from '../../../kernel/forms/people';
import { type Picture } from '../../../kernel/secrets/picture';
import { dollars, listed, signed, titled } from '../../../kernel/text/phrases';
import { erasBetween } from '../content/eras';
import { KNACKS } from '../content/knacks';
import { PERK_COUNT } from '../content/money';
import { READY_MADE } from '../content/ready-made';
import { type Stat, STAT_VALUES, statField, statOf, STATS, type Stats } from '../content/stats';
import type { CharacterType, Kit } from '../content/types';
import { joined } from '../services/catalog';
import { characterCreate, npcCreate, readyMadeCreate } from '../services/creation-commands';
import { eraOf } from '../services/eras';
import { heirCreate } from '../services/heirs';
import { type GivenTo } from '../services/inputs';
import { NPC_STATS } from '../services/newcomers';
import { aboutThem, byGm, type Viewed } from './people';
import { askFreeStats, askWeapon, knackChoices, typeChoice, typesOnOffer } from './questions';

// New characters: a player's own, a ready-made one, an heir or an NPC.

const group = 'New characters';

type Designing = Form<GivenTo<typeof characterCreate>>;

/** The stats in the order that this type would want them, going by its knacks. */
function statsWanted({ knacks }: CharacterType): Stat[] {
  const used = knacks.flatMap((knack) => KNACKS.find(({ key }) => key === knack)?.usualStat ?? []);
  return joined(...used, 'CHARMING', 'INSIGHTFUL', 'AGILE', 'FORCEFUL');
}

/** Each stat takes one of the numbers that are left. */
function placeStats(form: Form<Stats>, type: CharacterType): void {
  let left = STAT_VALUES;
  let unplaced = statsWanted(type);
  for (const stat of STATS) {
    const best = left.toReversed()[unplaced.indexOf(stat)];
    const choices = left.map((value) => ({ value, label: signed(value) }));
    const placed = form.ask(statField(stat), { choices, default: best }) ?? best;
    left = left.filter((value) => value !== placed);
    unplaced = unplaced.filter((other) => other !== stat);
  }
}

const describeKit = ({ cashCents, items }: Kit) =>
  listed([cashCents > 0 ? dollars(cashCents) : 'No money', ...items.map(({ name }) => name)]);

function genderHint({ name, tradition, askGm }: CharacterType): string | null {
  if (tradition === 'ANY') return null;
  return `The ${name} is traditionally ${tradition.toLowerCase()}${askGm ? ', so have a word with the GM about another' : ', but need not be'}.`;
}

function askEstate(form: Designing): void {
  const estate = form.part('estate');
  estate.ask('residence', { default: 'MANSION' });
  const perks = estate.ask('perks', { min: PERK_COUNT, max: PERK_COUNT });
  if (perks?.includes('PLANE')) estate.ask('withoutPilot');
}

function askOwner(form: Form<{ ownerId?: string | null | undefined }>, picture: Picture): void {
  if (!byGm(picture)) return;
  const choices = seatChoices(picture, (seat) => canPlay(seat) && seat.id !== picture.viewer?.id);
  form.ask('ownerId', { choices, hint: 'Leave it empty to play them yourself.' });
}

function askDesign(form: Designing, picture: Picture): void {
  const types = typesOnOffer(picture);
  const key = form.ask('type', { choices: types.map(typeChoice) });
  const type = types.find((each) => each.key === key);
  if (!type) return;
  const [kit, anotherKit] = type.kits;
  if (anotherKit)
    form.ask('kit', {
      choices: type.kits.map((each) => ({ value: each.key, label: describeKit(each) })),
      default: kit?.key,
      required: true,
    });
  if (type.wealthy) askEstate(form);
  form.ask('name');
  form.ask('gender', { hint: genderHint(type) });
  placeStats(form.part('stats'), type);
  form.ask('knacks', { choices: knackChoices(joined(...type.knacks, ...KNACKS.map((knack) => knack.key))) });
  form.ask('combatKnacks');
  if (!type.wealthy) form.ask('cashCents');
  if (kit && !anotherKit && !type.wealthy) form.outlook(`Starts with: ${describeKit(kit)}.`);
  form.submitAs('Step into the story');
}

export const handOn = (picture: Picture, elder: Viewed): Offer =>
  offer(heirCreate, {
    label: 'Hand on to an heir',
    group: 'A new era',
    hint: 'They retire, and their belongings go to a younger sibling or, two or more eras on, to a child.',
    given: aboutThem(elder),
    confirm: `${elder.name} leaves play, and the heir gets their belongings but not their money. Go on?`,
    ask(form) {
      askDesign(form, picture);
      if (erasBetween(elder.era, eraOf(picture)) > 1)
        form.ask('knack', { label: `Learns from ${elder.name}`, choices: knackChoices(elder.knacks) });
    },
  });

const newNpc = (picture: Picture) =>
  offer(npcCreate, {
    label: 'New NPC',
    group,
    hint: 'One character for you to play, or a numbered mob.',
    ask(form) {
      const seenBy = 'The GM, and everyone once they are not hidden';
      form.ask('name', { seenBy });
      form.ask('visibility', { default: 'HIDDEN' });
      const count = form.ask('count');
      form.ask('maxHealth');
      const traits = askWeapon(form);
      if (traits) {
        const weapon = form.part('weapon');
        weapon.ask('name', {
          seenBy: 'Whoever can read the sheet',
          default:
            traits.range === 'RANGED'
              ? traits.twoHanded
                ? 'Rifle'
                : 'Pistol'
              : traits.twoHanded
                ? 'Club'
                : 'Knife',
        });
        weapon.set('range', traits.range);
        weapon.set('twoHanded', traits.twoHanded);
        weapon.ask('secret');
      }
      form.ask('description', { seenBy });
      form.ask('pronouns', { seenBy });
      form.ask('type', { choices: typesOnOffer(picture).map(typeChoice) });
      askFreeStats(form.part('stats', NPC_STATS), true);
      form.ask('knacks', { choices: knackChoices(KNACKS.map(({ key }) => key)) });
      form.ask('combatKnacks');
      if (count !== null && count > 1) form.ask('firstNumber');
      form.submitAs('Add to the cast');
    },
  });

export const makingActions = (picture: Picture): Offer[] => [
  offer(characterCreate, {
    label: 'New character',
    group,
    hint: 'Pick a type, then share -1, 0, +1 and +2 among the four stats.',
    ask(form) {
      askDesign(form, picture);
      askOwner(form, picture);
    },
  }),
  offer(readyMadeCreate, {
    label: 'Take a ready-made character',
    group,
    ask(form) {
      const choices = READY_MADE.map(({ key, name, type, stats }) => ({
        value: key,
        label: `${name}, ${titled(type)}`,
        detail: STATS.map((stat) => `${titled(stat)} ${signed(statOf(stats, stat))}`).join(', '),
      }));
      form.ask('key', { choices });
      form.ask('name');
      askOwner(form, picture);
      form.submitAs('Step into the story');
    },
  }),
  newNpc(picture),
];
