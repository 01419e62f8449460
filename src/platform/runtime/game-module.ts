import type { ClassType } from 'type-graphql';
import type { Command } from '../../kernel/referee/command';
import type { Game } from '../../kernel/game';
import type { Seat } from '../../kernel/campaign/seats';
import type { DocumentEntity } from '../database/entities/document';

/** What a game's first-run demo is made with. A refusal throws. */
export interface DemoTable {
  /** Adds a player, whose token is printed with the GM's. */
  addPlayer(name: string): Promise<Seat>;
  /** As the GM, unless a seat is given. */
  run<Given, Result extends object>(
    command: Command<Given, unknown, Result>,
    input: Given,
    seat?: Seat,
  ): Promise<Result>;
}

/** A game as the server takes it. */
export interface GameModule {
  game: Game;
  /** What its kinds of document are read through. A kind that is left out is read as a plain `DocumentRow`. */
  entities: DocumentEntity[];
  resolvers: ClassType[];
  /** The GraphQL type of its sheets. */
  characterType: ClassType;
  demo: { name: string; build(table: DemoTable): Promise<void> };
}
