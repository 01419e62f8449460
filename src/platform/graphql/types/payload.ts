import { Ctx, ObjectType, Root } from 'type-graphql';
import type { Payload as Outcome } from '../../../kernel/referee/command';
import { sheetOrMask } from '../../../kernel/game';
import { readEach } from '../../../kernel/state/source';
import type { Context } from '../context';
import { field, object, optional } from '../decorators';
import { Character } from './character';
import { Event } from './event';
import { Request } from './request';
import { Refusal, Warning } from './rules';

/** Extended by every mutation's payload, whose own fields are all null on a refusal or a dry run. */
@ObjectType({ simpleResolvers: true })
export abstract class Payload {
  @field(
    () => [Refusal],
    'Every reason that the command was not carried out. Empty if it was, or in a dry run would have been.',
  )
  refusals!: Refusal[];

  @field(
    () => [Warning],
    'What looks like a slip. Unless `options.strict` is false they stop the command, and if nothing else does they are its `refusals` too.',
  )
  warnings!: Warning[];

  @field(
    () => Boolean,
    'True if nothing but warnings stopped the command. Show them, and send it again with `strict: false` to go ahead.',
  )
  onlyWarned!: boolean;

  @field(
    () => [Event],
    'What happened, as you may see it. Empty on a refusal or a dry run, when the other fields are null.',
  )
  events!: Event[];

  @field(() => [Request], 'The requests that the command made or settled.')
  requests!: Request[];

  @optional(
    () => [Character],
    'Every character whom the command made or changed, as far as you can tell, with their sheets as they now stand. Select it to keep a cache fresh.',
  )
  changedCharacters(@Root() { changedCharacterIds: ids }: Outcome<object>, @Ctx() context: Context) {
    if (!ids?.length) return ids ? [] : null;
    const { reader } = context;
    return reader.look((picture) =>
      readEach(ids, (id) => {
        const seen = picture.character(reader.game.characters, id);
        return seen ? [sheetOrMask(reader.game, picture, seen)] : [];
      }).flat(),
    );
  }
}

@object('The result of a command about a character of any game.')
export class CharacterPayload extends Payload {
  @optional(() => Character, 'The sheet afterwards.')
  character!: Character | null;
}
