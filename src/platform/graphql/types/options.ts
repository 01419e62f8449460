import { IsOptional, Length, Matches } from 'class-validator';
import { Int } from 'type-graphql';
import { INVALID_INPUT, type Refusal } from '../../../kernel/rules/refusals';
import { LIMITS } from '../../../kernel/rules/limits';
import { inputType } from '../../../kernel/input/shapes';
import { requestEntries } from '../../../kernel/requests/making';
import { defaulted, input, optional } from '../decorators';
import { inputClass } from '../inputs';

const RequestOptions = inputClass(inputType('RequestOptions', 'How to ask for a command.', requestEntries));

@input('How to run a command.')
export class CommandOptions {
  @optional(
    () => String,
    'Any text that is unique to this command among those of your seat. For 48 hours a repeat returns the first result, ' +
      'less any token or secret; with other input it gets IDEMPOTENCY_CONFLICT. A refused command does not use up its key.',
  )
  @IsOptional()
  @Length(1, LIMITS.nameLength, {
    message: `idempotencyKey must be 1 to ${LIMITS.nameLength} characters long`,
  })
  @Matches(/^[^\p{Cc}\p{Cs}]*$/u, {
    message: 'idempotencyKey must not contain control characters or broken Unicode',
  })
  idempotencyKey?: string | null;

  @optional(() => Int, 'The revision that you last saw. If the campaign has moved on: STALE_REVISION.')
  expectedRevision?: number | null;

  @defaulted(
    () => Boolean,
    false,
    'Only reports the refusals and warnings. Nothing is stored, rolled or revealed.',
  )
  dryRun!: boolean;

  @optional(
    () => String,
    'What the command is for, on one line: "Lady Ash searches the desk". It comes back on the events, and is as secret as the most secret of them.',
  )
  caption?: string | null;

  @defaulted(
    () => Boolean,
    true,
    'Warnings stop the command, before any die is rolled. Send false to go ahead in spite of them, under the same idempotency key if you like.',
  )
  strict!: boolean;

  @optional(
    () => RequestOptions,
    "Asks instead of acting: a GM asks the character's player, and a player asks the GM. The payload has the `requests`, and its other fields are null.",
  )
  request?: object | null;
}

/** For a mutation that does not pass the referee, and would otherwise be carried out when it was only asked for. */
export const barRequest = (options: CommandOptions | null | undefined): Refusal | undefined =>
  options?.request
    ? { ...INVALID_INPUT('That cannot be asked for.'), field: ['options', 'request'] }
    : undefined;
