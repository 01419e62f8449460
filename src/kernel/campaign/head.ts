import type { DiceStream } from '../dice/stream';

/** The part of a campaign that every command reads and undo never touches. */
export interface CampaignHead {
  id: string;
  name: string;
  game: string;
  externalId: string | null;
  revision: number;
  dice: DiceStream;
  /** Whether players may type in real dice. The GM always may. */
  playersEnterDice: boolean;
  charactersMade: number;
}
