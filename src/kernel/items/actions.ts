import { type Character } from '../campaign/characters';
import { type ChoiceSearch } from '../forms/choices';
import { Form } from '../forms/form';
import { type Offer, offer } from '../forms/offer';
import { characterChoices, readersOf } from '../forms/people';
import { type Command } from '../referee/command';
import { type Requestable, requestable } from '../requests/requestable';
import { type Picture } from '../secrets/picture';
import { type Seen } from '../secrets/veil';
import { isMask, type Mask, sheetAudience } from '../secrets/visibility';
import { type Kind } from '../state/documents';
import { toldApart } from '../text/names';
import { type Grant } from './commands';
import type { Belonging, Holder } from './items';

type OneItem = { characterId: string; itemId: string };

interface ItemCommands<Granted> {
  itemGrant: Command<Granted>;
  itemRemove: Command<OneItem>;
  itemReveal: Command<OneItem>;
  itemConceal: Command<OneItem>;
  itemTransfer: Command<OneItem & { recipientId: string; seized?: boolean | null | undefined }>;
}

const group = 'Belongings';

/** Those with whom a character can have dealings. One who is hidden deals only with others who are. */
export const othersAround = <Doc extends Character>(
  picture: Picture,
  kind: Kind<Doc>,
  { id, visibility }: Character,
  wanted: (other: Seen<Doc> | Mask) => boolean = () => true,
): ChoiceSearch<string> =>
  characterChoices(picture, kind, (other) => {
    const hidden = !isMask(other) && other.visibility === 'HIDDEN';
    return other.id !== id && hidden === (visibility === 'HIDDEN') && wanted(other);
  });

/** What a character can do with their things. `askTraits` asks for the game's own fields of a new item. */
export function itemActions<Doc extends Holder, Granted extends Grant>(
  picture: Picture,
  holder: Seen<Doc>,
  game: { characters: Kind<Doc>; commands: ItemCommands<Granted>; askTraits?: (form: Form<Granted>) => void },
): Offer[] {
  const { itemGrant, itemRemove, itemTransfer, itemReveal, itemConceal } = game.commands;
  const given = { characterId: holder.id };
  const choicesOf = (items: Belonging[]) =>
    toldApart(items).map(({ id, name, secret }) => ({
      value: id,
      label: name,
      detail: secret ? 'Secret' : null,
    }));
  const aboutOne = (
    command: Command<OneItem>,
    items: Belonging[],
    spec: Pick<Offer, 'label' | 'hint' | 'confirm'>,
  ) =>
    items.length === 0
      ? []
      : [
          offer(command, {
            ...spec,
            group,
            given,
            ask: (form) => void form.ask('itemId', { choices: choicesOf(items) }),
          }),
        ];

  const handOver = offer(itemTransfer, {
    label: 'Hand over an item',
    group,
    hint: 'A secret item stays secret when it changes hands.',
    given,
    ask(form) {
      form.ask('itemId', { choices: choicesOf(holder.items) });
      form.ask('recipientId', { choices: othersAround(picture, game.characters, holder) });
      form.ask('seized');
      form.submitAs('Hand it over');
    },
  });
  const gain = offer(itemGrant as Command<Grant>, {
    ...(picture.viewer?.role === 'GM'
      ? { label: 'Give an item', hint: 'Puts something on the sheet, at no cost.' }
      : { label: 'Pick something up', hint: 'Something found or made, which the GM must allow.' }),
    group,
    given,
    ask(form) {
      form.ask('name', {
        seenBy: `${readersOf(picture, sheetAudience(holder))}${holder.visibility === 'OPEN' ? ', unless it is kept secret' : ''}`,
      });
      game.askTraits?.(form as unknown as Form<Granted>);
      form.ask('secret');
    },
  });

  return [
    ...(holder.items.length > 0 ? [handOver] : []),
    ...aboutOne(
      itemReveal,
      holder.items.filter(({ secret }) => secret),
      { label: 'Show a secret item', confirm: 'Everyone who can read the sheet will know of it. Show it?' },
    ),
    ...aboutOne(
      itemConceal,
      holder.items.filter(({ secret }) => !secret),
      {
        label: 'Keep an item secret',
        hint: 'It leaves the sheet that the other players see, with no announcement.',
      },
    ),
    ...aboutOne(itemRemove, holder.items, {
      label: 'Get rid of an item',
      confirm: 'It is taken off the sheet, and only the GM can give it back. Go on?',
    }),
    gain,
  ];
}

/** How a player's request for something found reads. The GM can rename it, and `askTraits` asks for the rest. */
export const itemRequest = <Granted extends Grant>(
  itemGrant: Command<Granted>,
  askTraits?: (form: Form<Granted>, input: Partial<Granted>) => void,
): Requestable =>
  requestable(itemGrant as Command<Grant>, {
    deed: ({ name }) => `gain an item: ${name}`,
    ask(form, input, picture) {
      if (picture.viewer?.role !== 'GM') return;
      form.ask('name', { seenBy: "Whoever can read the sheet, or if it is secret, the character's player" });
      askTraits?.(form as unknown as Form<Granted>, input as Partial<Granted>);
      form.ask('secret', { advanced: true });
    },
  });
