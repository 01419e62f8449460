import type { Choice as FormChoice } from '../../../kernel/forms';
import { Form } from '../../../kernel/forms/form';
import { type Offer, offer } from '../../../kernel/forms/offer';
import { withoutSecretItems } from '../../../kernel/items/items';
import { type Picture } from '../../../kernel/secrets/picture';
import { type Seen } from '../../../kernel/secrets/veil';
import { type Kind } from '../../../kernel/state/documents';
import { toldApart } from '../../../kernel/text/names';
import { signed, titled } from '../../../kernel/text/phrases';
import { combatKnacksOf } from '../content/knacks';
import { type Range, type Stat, statOf } from '../content/stats';
import { type CenturyCharacter, isArmed } from '../services/character';
import {
  type Action,
  ACTION_NAMES,
  ACTIONS,
  type Choice,
  DEFAULT_ACTIONS,
  isAttack,
  mayAttack,
} from '../services/combat/choice';
import { actionDeclare, standingOrderClear, standingOrderSet } from '../services/combat/declare';
import {
  alliesOf,
  type Encounter,
  Encounters,
  type KnownFighter,
  knownFighters,
  opponentsOf,
} from '../services/combat/encounter';
import { type Mode, MODES } from '../services/combat/hits';
import { Declarations, type Slip, slipsOf, StandingOrders } from '../services/combat/slips';
import { canShoot, looseWeapon, secretWeaponFor, showsGun } from '../services/combat/weapons';
import { houseRulesOf } from '../services/house-rules';
import { type GivenTo } from '../services/inputs';
import { luckOf } from '../services/luck';
import { roundOutlook } from './odds';
import { conditionOf, isHurt, type Viewed } from './people';
import { luckToCall, ownKnackChoices } from './questions';

// A fighter's own choices: the round's declaration, and the standing order for a round that they miss.

const group = 'Fight';

/** A fight as one fighter's form sees it. */
interface Corner {
  picture: Picture;
  encounter: Seen<Encounter>;
  character: Viewed;
  own: KnownFighter;
  opponents: KnownFighter[];
  allies: KnownFighter[];
}

function cornerOf(picture: Picture, encounter: Seen<Encounter>, character: Viewed): Corner {
  const fighters = knownFighters(picture, encounter);
  const own = fighters.find(({ id }) => id === character.id) as KnownFighter;
  return {
    picture,
    encounter,
    character,
    own,
    opponents: opponentsOf(own, fighters),
    allies: alliesOf(own, fighters),
  };
}

export const fighterChoices = (fighters: readonly KnownFighter[]): FormChoice<string>[] =>
  fighters.map(({ id, name, sheet }) => ({
    value: id,
    label: name,
    detail: () =>
      sheet ? `${conditionOf(sheet)}${isArmed(withoutSecretItems(sheet)) ? '; armed' : ''}` : 'Masked',
  }));

const sealedBy = ({ picture, encounter, character }: Corner, kind: Kind<Slip>): Choice | undefined =>
  slipsOf(picture, kind, encounter.id, [character.id]).get(character.id)?.sealed?.choice;

const lastTurnOf = ({ encounter, character }: Corner) =>
  encounter.lastRound?.turns.find(({ characterId }) => characterId === character.id);

/** A gun that the table has seen, unless the fighter is far better up close. A secret one is never drawn by default. */
function bestRange(character: CenturyCharacter): Range {
  const edge = (range: Range, stat: Stat) =>
    statOf(character.stats, stat) + (combatKnacksOf(character).includes(range) ? 1 : 0);
  return showsGun(character) && edge('MELEE', 'FORCEFUL') - edge('RANGED', 'AGILE') < 2 ? 'RANGED' : 'MELEE';
}

type Aiming = Form<Pick<GivenTo<typeof actionDeclare>, 'range' | 'targetId' | 'unarmed'>>;

/** Asks whom a mode is aimed at, and how. It starts from `earlier`, then from the last round, then from their best. */
function askAim(form: Aiming, corner: Corner, action: Action, earlier: Choice | undefined) {
  const { character, opponents } = corner;
  const last = lastTurnOf(corner);
  const usual = [earlier?.targetId, last?.targetId, opponents[0]?.id].find((id) =>
    opponents.some((opponent) => opponent.id === id),
  );
  const targetId = form.ask('targetId', {
    choices: fighterChoices(opponents),
    ...(action === 'RANDOM'
      ? { hint: 'Leave it empty, and the dice pick one.' }
      : { default: usual, required: true }),
  });
  const lastAttack = [earlier, last].find((choice) => choice && mayAttack(choice.action));
  const range =
    mayAttack(action) && canShoot(character)
      ? form.ask('range', {
          default: lastAttack?.range ?? bestRange(character),
          required: true,
          detail: (each) => describeRange(character, each),
        })
      : null;
  const unarmed =
    isArmed(character) && range !== 'RANGED' && form.ask('unarmed', { default: earlier?.unarmed });
  return {
    target: opponents.find(({ id }) => id === targetId),
    range: range ?? 'MELEE',
    unarmed: unarmed === true,
  };
}

function describeRange(character: CenturyCharacter, range: Range): string {
  const stat = range === 'MELEE' ? 'FORCEFUL' : 'AGILE';
  const knack = combatKnacksOf(character).includes(range) ? ', with a knack' : '';
  const drawn = secretWeaponFor(character, { action: 'CAREFUL', range, unarmed: false });
  return `${titled(stat)} ${signed(statOf(character.stats, stat))}${knack}${drawn ? `. It reveals ${drawn.name}` : ''}`;
}

type Declaring = Form<GivenTo<typeof actionDeclare>>;

function askMode(
  form: Declaring,
  corner: Corner,
  action: Mode | 'RANDOM',
  earlier: Choice | undefined,
): void {
  const { picture, character, own, opponents } = corner;
  const { target, range, unarmed } = askAim(form, corner, action, earlier);
  const mayDisarm =
    isAttack(action) && target !== undefined && (!target.sheet || looseWeapon(target.sheet) !== undefined);
  const disarm = mayDisarm && form.ask('disarm', { default: earlier?.disarm }) === true;
  if (action === 'ALL_OUT' && !disarm) {
    form.ask('secondTargetId', {
      choices: fighterChoices(opponents.filter((other) => other !== target)),
      default: earlier?.secondTargetId,
    });
  }
  const luck = form.ask('luck', { among: luckToCall(character) });
  form.outlook(() => {
    // Odds would give a masked opponent's sheet away.
    if (!target?.sheet) return null;
    const mine = {
      ...own,
      character,
      mode: action === 'RANDOM' ? null : action,
      range,
      disarm,
      unarmed,
      luck: luckOf(character, luck),
    };
    const shown = withoutSecretItems(target.sheet);
    const theirs = {
      ...target,
      character: shown,
      mode: null,
      range: bestRange(shown),
      disarm: false,
      unarmed: false,
      luck: null,
    };
    return roundOutlook(mine, theirs, houseRulesOf(picture));
  });
}

/** Returns whether it calls for a roll. */
function askOther(form: Declaring, { encounter, character }: Corner): boolean {
  const dropped = toldApart(encounter.ground.map(({ item }) => item));
  if (form.ask('itemId', { choices: dropped.map(({ id, name }) => ({ value: id, label: name })) }) !== null)
    return false;
  const ability = form.part('ability');
  if (
    ability.ask('stat', {
      required: false,
      hint: 'For a song, a trance or the like. Leave it empty for no roll.',
    }) === null
  )
    return false;
  ability.ask('knack', { choices: ownKnackChoices(character) });
  return true;
}

const isOffered =
  ({ character, allies }: Corner) =>
  (action: Action) =>
    action === 'RANDOM' ? character.ownerId === null : action !== 'HELP' || allies.length > 0;

function askDeclaration(form: Declaring, corner: Corner): void {
  const { character, allies } = corner;
  const earlier = sealedBy(corner, Declarations);
  const last = lastTurnOf(corner);
  const lastMode =
    last?.source === 'DECLARATION' && !last.leftToChance
      ? MODES.find((mode) => mode === last.action)
      : undefined;
  const action = form.ask('action', {
    among: ACTIONS.filter(isOffered(corner)),
    default: earlier?.action ?? lastMode,
  });
  form.submitAs('Declare in secret');
  if (action === null) return;

  let rolls = action !== 'HELP';
  if (action === 'HELP') {
    const neediest = allies.find(({ sheet }) => sheet && isHurt(sheet)) ?? allies[0];
    form.ask('targetId', {
      label: 'Whom',
      choices: fighterChoices(allies),
      default: neediest?.id,
      required: true,
    });
  } else if (action === 'OTHER' || action === 'TAKE_COVER' || action === 'FLEE') {
    rolls = action !== 'OTHER' || askOther(form, corner);
    if (rolls) form.ask('luck', { among: luckToCall(character) });
  } else askMode(form, corner, action, earlier);
  form.ask('note', { default: earlier?.note });
  if (rolls) form.ask('faces');
  if (action === 'DEFEND') form.ask('insultFaces');
}

function askStandingOrder(form: Form<GivenTo<typeof standingOrderSet>>, corner: Corner): void {
  const earlier = sealedBy(corner, StandingOrders);
  const among = ([...DEFAULT_ACTIONS, 'RANDOM'] as const).filter(isOffered(corner));
  const action = form.ask('action', { among, default: among.find((each) => each === earlier?.action) });
  if (action !== null && (mayAttack(action) || action === 'DEFEND')) askAim(form, corner, action, earlier);
}

export function declaringActions(picture: Picture, character: Viewed): Offer[] {
  if (character.encounterId === null) return [];
  const encounter = picture.require(Encounters, character.encounterId);
  const { id: encounterId, round, defaultAction } = encounter;
  const whose = { encounterId, characterId: character.id };
  const filed = { group, subjectId: encounterId };
  let seen: Corner | undefined;
  const corner = () => (seen ??= cornerOf(picture, encounter, character));
  const hasOrder = slipsOf(picture, StandingOrders, encounterId, [character.id]).size > 0;
  return [
    offer(actionDeclare, {
      ...filed,
      label: `Declare for round ${round}`,
      hint: 'Everyone chooses in secret, and the moves are revealed together. You can change yours until the last is in.',
      given: { ...whose, round },
      ask: (form) => askDeclaration(form, corner()),
    }),
    offer(standingOrderSet, {
      ...filed,
      label: 'Leave a standing order',
      hint: `It is played when you miss a round. Without one, your move is then: ${ACTION_NAMES[defaultAction]}.`,
      given: whose,
      ask: (form) => askStandingOrder(form, corner()),
    }),
    ...(hasOrder
      ? [offer(standingOrderClear, { ...filed, label: 'Clear the standing order', given: whose })]
      : []),
  ];
}
