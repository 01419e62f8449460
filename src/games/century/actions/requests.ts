import { balanceOf, playerOf } from '../../../kernel/campaign/characters';
import { canPlay, Seats } from '../../../kernel/campaign/seats';
import { Form } from '../../../kernel/forms/form';
import { type Offer } from '../../../kernel/forms/offer';
import { itemRequest } from '../../../kernel/items/actions';
import { callFor } from '../../../kernel/requests/forms';
import { type Requestable, requestable } from '../../../kernel/requests/requestable';
import { type Picture } from '../../../kernel/secrets/picture';
import { toKey } from '../../../kernel/text/keys';
import { toldApart } from '../../../kernel/text/names';
import { dollars, signed, titled } from '../../../kernel/text/phrases';
import { knackFits, type KnackUse } from '../content/knacks';
import { characterAge, characterEvolve } from '../services/advancement';
import { type CenturyCharacter, Characters, isKnockedOut } from '../services/character';
import { checkRoll } from '../services/checks';
import { actionDeclare } from '../services/combat/declare';
import { contestRoll } from '../services/contests';
import { characterCreate, readyMadeCreate } from '../services/creation-commands';
import { type GivenTo } from '../services/inputs';
import { itemCommands } from '../services/items';
import { knackTeach } from '../services/lessons';
import { knackNamed } from '../services/named-knacks';
import { purchaseMake } from '../services/purchases';
import { conAttempt } from '../services/windfalls';
import { askLesson } from './growth';
import { askPrice } from './money';
import { checkOutlook } from './odds';
import { byGm } from './people';
import { askEdges, askWeapon, facesHint, optionsIn, ownKnackChoices } from './questions';
import { askOpposition, planOf } from './rolls';

// How the game's commands read and bend when the GM calls for them, or a player asks.

const PLAYERS_CHOICE = ['knack', 'luck', 'faces'] as const;

const rollerIn = (picture: Picture, { characterId }: { characterId?: string }) =>
  characterId === undefined ? undefined : picture.get(Characters, characterId);

const drawingOn = ({ knack }: { knack?: string | null | undefined }) =>
  knack ? `, with the ${titled(toKey(knack))} knack` : '';

function onTerms(input: {
  modifier?: number | null | undefined;
  advantage?: boolean | null | undefined;
}): string {
  return `${input.modifier ? ` at ${signed(input.modifier)}` : ''}${input.advantage ? ' with Advantage' : ''}`;
}

/** A player who answers a call is offered the knacks that need no leave. The GM is offered all. */
function askKnack<Given extends { knack?: string | null | undefined }>(
  whole: Form<Given>,
  picture: Picture,
  roller: CenturyCharacter,
  use: KnackUse,
  typed: string | null | undefined,
): string | null {
  const form = whole as unknown as Form<{ knack?: string | null | undefined }>;
  const named = knackNamed(roller, typed ?? null);
  const choices = ownKnackChoices(
    roller,
    (knack) => byGm(picture) || knackFits(knack, use) || knack === named,
  );
  const chosen = form.ask('knack', { choices, default: named });
  // Another spelling would count as the player's own change, and lose the GM's leave.
  if (chosen !== null && chosen === named) form.set('knack', typed);
  return chosen;
}

const CHECK_REQUEST = requestable(checkRoll, {
  deed: (input) => `roll ${titled(input.stat ?? '')}${onTerms(input)}${drawingOn(input)}`,
  playersChoice: PLAYERS_CHOICE,
  // Advantage shows in the number of dice.
  concealable: ['modifier'],
  ask(form, input, picture, termsConcealed) {
    const roller = rollerIn(picture, input);
    const stat = form.ask('stat') ?? input.stat;
    if (!roller || !stat) return;
    const open = (input.visibility ?? 'PUBLIC') === 'PUBLIC';
    const mayCallLuck = open || roller.visibility !== 'OPEN';
    const chosen = askEdges(form, roller, askKnack(form, picture, roller, stat, input.knack), mayCallLuck);
    // A player is not asked for the GM's terms, which stand as they were set.
    const options = byGm(picture) ? chosen : optionsIn({ ...input, knack: chosen.knack, luck: chosen.luck });
    const plan = planOf(picture, mayCallLuck ? roller : { ...roller, luck: null }, options, stat);
    form.ask('faces', { hint: facesHint(plan) });
    if (!byGm(picture))
      form.outlook(
        () => `${checkOutlook(plan)}${termsConcealed ? ", before the GM's secret modifier" : ''}.`,
      );
  },
});

const conRequest = requestable(conAttempt, {
  deed: (input) => `try a con${onTerms(input)}${drawingOn(input)}`,
  playersChoice: PLAYERS_CHOICE,
  concealable: ['modifier'],
  ask(form, input, picture) {
    const roller = rollerIn(picture, input);
    if (roller) askEdges(form, roller, askKnack(form, picture, roller, 'CON', input.knack));
    form.ask('faces');
  },
});

const purchaseRequest = requestable(purchaseMake, {
  deed(input) {
    const price = input.tier
      ? `priced as a ${titled(toKey(input.tier))}`
      : `for ${dollars(input.priceCents ?? 0)}`;
    return `buy ${input.item ?? 'something'}${input.weapon ? ', a weapon' : ''}, ${price}${drawingOn(input)}`;
  },
  playersChoice: [...PLAYERS_CHOICE, 'windfalls'],
  // What it costs would give the modifier away.
  concealable: [],
  ask(form, input, picture) {
    const buyer = rollerIn(picture, input);
    if (!buyer) return;
    askPrice(form, picture, buyer, input.tier);
    if (input.item && byGm(picture)) form.set('weapon', askWeapon(form, input.weapon));
    const carried = balanceOf(buyer, 'WINDFALLS');
    if (carried > 0) form.ask('windfalls', { max: carried, advanced: true });
    if (!buyer.wallet) askEdges(form, buyer, askKnack(form, picture, buyer, 'PURCHASE', input.knack));
    form.ask('faces');
  },
});

const contestRequest = requestable(contestRoll, {
  deed(input, picture) {
    const opponent =
      input.opponentId === undefined ? undefined : picture.character(Characters, input.opponentId);
    return `roll ${titled(input.stat ?? '')} against ${opponent?.name ?? 'someone'}${input.stakeCents ? `, for ${dollars(input.stakeCents)}` : ''}`;
  },
  playersChoice: PLAYERS_CHOICE,
  concealable: [],
  // Of a masked opponent's roll, the table is told only the stat and the total.
  unseen: ({ opponentId }, picture) =>
    rollerIn(picture, { characterId: opponentId })
      ? []
      : ['knack', 'luck', 'modifier', 'advantage', 'faces'].map((key) => `opposition.${key}`),
  ask(form, input, picture) {
    const roller = rollerIn(picture, input);
    const stat = form.ask('stat') ?? input.stat;
    form.ask('stakeCents');
    if (roller && stat) askEdges(form, roller, askKnack(form, picture, roller, stat, input.knack));
    form.ask('faces');
    if (byGm(picture))
      askOpposition(form.part('opposition'), rollerIn(picture, { characterId: input.opponentId }));
  },
});

const learning = ({ knack, combatKnack }: Partial<GivenTo<typeof knackTeach>>) => {
  const learned = knack ?? combatKnack;
  return learned ? `, and learn ${titled(toKey(learned))}` : '';
};

function askLessonAgain(
  form: Form<GivenTo<typeof knackTeach>>,
  input: { characterId?: string },
  picture: Picture,
): void {
  const pupil = rollerIn(picture, input);
  if (pupil) askLesson(form, picture, pupil);
}

/** For a request whose terms the GM takes or leaves. */
const asItStands = () => undefined;

export const requests: readonly Requestable[] = [
  CHECK_REQUEST,
  conRequest,
  purchaseRequest,
  contestRequest,
  itemRequest(itemCommands.itemGrant, (form, { weapon }) => form.set('weapon', askWeapon(form, weapon))),
  requestable(characterAge, { deed: (input) => `grow older${learning(input)}`, ask: askLessonAgain }),
  requestable(characterEvolve, {
    deed: (input) => `evolve into a ${titled(toKey(input.type ?? ''))}${learning(input)}`,
    ask: askLessonAgain,
  }),
  requestable(characterCreate, { deed: ({ name }) => `make another character, ${name}`, ask: asItStands }),
  requestable(readyMadeCreate, {
    deed: ({ key }) => `take another character, ${titled(toKey(key ?? ''))}`,
    ask: asItStands,
  }),
  requestable(actionDeclare, {
    deed: ({ ability }) => `make a move in the fight${drawingOn(ability ?? {})}`,
    ask: asItStands,
  }),
];

export const callForRoll = (picture: Picture): Offer =>
  callFor(CHECK_REQUEST, {
    name: 'callForRoll',
    label: 'Call for a roll',
    group: 'Requests',
    hint: 'Each player answers in one tap, or first names a knack, luck or real dice.',
    who() {
      const seats = picture.list(Seats).filter(canPlay);
      const canAnswer = (each: CenturyCharacter) =>
        seats.some(({ id }) => id === playerOf(each)) && !isKnockedOut(each);
      const played = toldApart(
        picture.find(Characters, { having: ['ownerId', 'lentToId'] }).filter(canAnswer),
      );
      return {
        choices: played.map(({ id, name }) => ({ value: id, label: name })),
        default: played.filter(({ ownerId }) => ownerId !== null).map(({ id }) => id),
      };
    },
    ask(form) {
      form.ask('stat');
      form.ask('modifier', { advanced: false });
      form.plainly('advantage', 'visibility');
    },
  });
