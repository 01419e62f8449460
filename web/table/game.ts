import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action } from 'rulekeeper/client';
import type { Entry } from '../api/entries';
import type { FormLook } from '../forms/look';

/** At a table, or by post. */
export type Pace = 'table' | 'post';

export type Outcome = 'SUCCESS' | 'PARTIAL' | 'FAILURE';

/** What a game adds to the page. The log, notes, seats and the GM's common tools are the same in both. */
export interface GameScreens {
  title: string;
  /** A line for the home page. */
  pitch: string;
  /** The `data-theme` under which its colours and type are defined. */
  theme: string;
  /** Sent once a campaign is started from the home page, to suit it to the way that it will be played. */
  setUp?: Record<Pace, Action[]>;
  /** A fragment on `Event`, with what its screens need of the log's entries besides the common fields. */
  eventFields?: object;
  /** How a roll went, for the stamp on its entry. */
  outcomeOf?: (entry: Entry) => Outcome | undefined;
  /** What an entry is about, where a later one may tell of the same thing with another outcome. */
  subjectOf?: (entry: Entry) => string | undefined;
  /** The rules whose dice only make a choice for someone. The log keeps those dice under "Why?". */
  quietRules?: readonly string[];
  /** How it dresses some actions' forms, by the action's name or its mutation. */
  forms?: Partial<Record<string, FormLook>>;
  /** What a player or the GM should do now. */
  Play: ComponentType;
  /** The same for a spectator, to be read across a room. */
  Stage: ComponentType;
  /** The sheet of a character who is not masked from the viewer, with what the viewer may do to it. */
  Sheet: ComponentType<{ id: string }>;
  /** Buttons that make characters, shown with the cast. */
  NewCharacters: ComponentType;
  /** The game's own part of the GM's tab, such as house rules. */
  Settings: ComponentType;
}

export const GameContext = createContext<GameScreens | null>(null);

/** The screens of the game that the open campaign plays. */
export function useGame(): GameScreens {
  const screens = useContext(GameContext);
  if (!screens) throw new Error('The campaign has not loaded.');
  return screens;
}
