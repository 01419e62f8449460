import { balanceOf } from '../../../kernel/campaign/characters';
import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { othersAround } from '../../../kernel/items/actions';
import { type Picture } from '../../../kernel/secrets/picture';
import { isMask } from '../../../kernel/secrets/visibility';
import { dollars } from '../../../kernel/text/phrases';
import { WINDFALL_HINT } from '../content/explanations';
import { SMALL_CHANGE_CENTS, WALLET_POINTS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { MONEY_RULES } from '../content/rules/money';
import { TIER_SYNONYMS } from '../content/synonyms';
import { cashAdjust, cashTransfer, characterMug } from '../services/cash';
import { tiersOf } from '../services/catalog';
import { type CenturyCharacter, Characters } from '../services/character';
import { giftOf } from '../services/gifts';
import { type GivenTo } from '../services/inputs';
import { findNamed } from '../services/matching';
import { proposeDeal } from '../services/purchase-terms';
import { bankVisit, purchaseMake } from '../services/purchases';
import { conAttempt, windfallGrant, windfallRetrieve, windfallStash } from '../services/windfalls';
import { checkOutlook, dealOutlook, describeTier } from './odds';
import { aboutThem, readersOfSheet, type Viewed } from './people';
import { askEdges, askWeapon, facesHint, optionsIn, ownKnackChoices } from './questions';
import { planOf } from './rolls';

const group = 'Money';

const TYCOON_HINT = `Up to ${dollars(SMALL_CHANGE_CENTS)} is simply paid. For more, a d12 decides, and may cost a Wallet Point.`;

/** Asks for a Tycoon's price or anyone else's tier. Only what they could pay is offered. */
export function askPrice(
  form: Form<GivenTo<typeof purchaseMake>>,
  picture: Picture,
  buyer: CenturyCharacter,
  usualTier?: string | null,
) {
  if (buyer.wallet) {
    const most = balanceOf(buyer, 'WALLET_POINTS') > 0 ? {} : { max: SMALL_CHANGE_CENTS };
    return { tier: null, priceCents: form.ask('priceCents', { required: true, hint: TYCOON_HINT, ...most }) };
  }
  const cash = balanceOf(buyer, 'CASH');
  const tiers = tiersOf(picture);
  const affordable = tiers.filter(({ minimumCents }) => minimumCents <= cash);
  if (affordable.length === 0) {
    const least = Math.min(...tiers.map(({ minimumCents }) => minimumCents));
    const message = `${buyer.name} has ${dollars(cash)}, and needs ${dollars(least)} in hand to buy anything.`;
    form.close(REFUSALS.INSUFFICIENT_FUNDS(message, { rule: MONEY_RULES.minimum }));
    return { tier: null, priceCents: null };
  }
  const tier = form.ask('tier', {
    required: true,
    choices: affordable.map((each) => ({ value: each.key, label: each.name, detail: describeTier(each) })),
    default: (usualTier ? findNamed(tiers, usualTier, TIER_SYNONYMS) : affordable[0])?.key,
  });
  return { tier, priceCents: null };
}

const buy = (picture: Picture, buyer: Viewed) =>
  offer(purchaseMake, {
    label: 'Buy',
    group,
    hint: buyer.wallet
      ? TYCOON_HINT
      : 'You always get the goods. An Insightful roll says how much cash they take.',
    given: aboutThem(buyer),
    ask(form) {
      const price = askPrice(form, picture, buyer);
      const seenBy = `${readersOfSheet(picture, buyer)}${buyer.visibility === 'OPEN' ? ', unless you keep it secret' : ''}`;
      if (form.ask('item', { seenBy }) !== null) {
        const weapon = buyer.encounterId === null ? askWeapon(form) : null;
        if (weapon) form.set('weapon', weapon);
        form.ask('secret');
      }
      const carried = balanceOf(buyer, 'WINDFALLS');
      const windfalls = carried > 0 ? form.ask('windfalls', { default: carried, max: carried }) : null;
      const options = buyer.wallet
        ? optionsIn({})
        : askEdges(form, buyer, form.ask('knack', { choices: ownKnackChoices(buyer), advanced: true }));
      const deal = proposeDeal({ refuse: () => undefined }, picture, buyer, {
        ...options,
        ...price,
        windfalls,
      });
      if (deal?.tier) form.ask('faces', { hint: facesHint(deal.plan) });
      else if (deal?.large)
        form.ask('faces', { label: 'Real d12', hint: 'Leave it empty to have it rolled.' });
      form.outlook(() => deal && dealOutlook(deal));
      form.submitAs('Buy it');
    },
  });

const con = (picture: Picture, swindler: Viewed) =>
  offer(conAttempt, {
    label: 'Try a con',
    group,
    hint: `A Charming roll. From 7 it earns a windfall, though on 7 to 9 the GM adds a complication. ${WINDFALL_HINT}`,
    given: aboutThem(swindler),
    ask(form) {
      form.caption({ label: 'The pitch', advanced: false, seenBy: readersOfSheet(picture, swindler) });
      form.ask('markId', {
        choices: othersAround(
          picture,
          Characters,
          swindler,
          (other) => isMask(other) || other.ownerId === null,
        ),
      });
      const options = askEdges(form, swindler, form.ask('knack', { choices: ownKnackChoices(swindler) }));
      const plan = planOf(picture, swindler, options, 'CHARMING');
      form.ask('faces', { hint: facesHint(plan) });
      form.outlook(() => `${checkOutlook(plan)}.`);
      form.submitAs('Try it on');
    },
  });

const pay = (picture: Picture, giver: Viewed) =>
  offer(cashTransfer, {
    label: 'Give cash',
    group,
    hint: giver.wallet
      ? `A day's gifts add up. ${TYCOON_HINT}`
      : `${giver.name} has ${dollars(balanceOf(giver, 'CASH'))}.`,
    given: aboutThem(giver),
    ask(form) {
      form.ask('recipientId', {
        choices: othersAround(picture, Characters, giver, (other) => isMask(other) || !other.wallet),
      });
      const cents = form.ask('cents', giver.wallet ? {} : { max: balanceOf(giver, 'CASH') });
      const deal = giver.wallet && cents !== null ? giftOf(picture, giver, cents).deal : null;
      if (deal?.large) form.ask('faces');
      form.outlook(() => deal && dealOutlook(deal));
      form.submitAs('Hand it over');
    },
  });

function stashing(character: Viewed): Offer[] {
  const moves = [
    [
      windfallStash,
      'WINDFALLS',
      'Stash windfalls',
      'A stash is safe from muggers, and no help with a purchase.',
    ],
    [windfallRetrieve, 'STASHED_WINDFALLS', 'Fetch stashed windfalls', WINDFALL_HINT],
  ] as const;
  return moves.flatMap(([command, account, label, hint]) => {
    const held = balanceOf(character, account);
    if (held === 0) return [];
    return offer(command, {
      label,
      group,
      hint,
      given: aboutThem(character),
      ask: (form) => void form.ask('count', { default: held, max: held, advanced: true }),
    });
  });
}

function gmsDoing(character: Viewed): Offer[] {
  const given = aboutThem(character);
  const cash = balanceOf(character, 'CASH');
  return [
    offer(cashAdjust, {
      label: 'Grant or take cash',
      group,
      hint: `${character.name} has ${dollars(cash)}.`,
      given,
      ask(form) {
        form.submitAs('Apply');
        form.ask('cents', { min: -cash });
        form.ask('reason');
      },
    }),
    offer(windfallGrant, {
      label: 'Grant a windfall',
      group,
      hint: WINDFALL_HINT,
      given,
      ask(form) {
        form.ask('reason');
        if (!character.luck) form.ask('gambling');
      },
    }),
    offer(characterMug, {
      label: 'Mug them',
      group,
      hint: 'They lose every windfall that they carry. Stashed ones are safe.',
      given,
      ask(form) {
        if (cash > 0) form.ask('cents', { max: cash });
      },
    }),
  ];
}

export function moneyActions(picture: Picture, character: Viewed): Offer[] {
  const { wallet } = character;
  const spent = wallet && balanceOf(character, 'WALLET_POINTS') < WALLET_POINTS;
  const bank = offer(bankVisit, {
    label: 'Visit a large bank',
    group,
    hint: `Once a day, it brings Wallet Points back to ${WALLET_POINTS}.`,
    given: aboutThem(character),
  });
  return [
    buy(picture, character),
    con(picture, character),
    ...(wallet || balanceOf(character, 'CASH') > 0 ? [pay(picture, character)] : []),
    ...(spent ? [bank] : []),
    ...stashing(character),
    ...(wallet ? [] : gmsDoing(character)),
  ];
}
