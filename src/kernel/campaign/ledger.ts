export interface LedgerPlace {
  revision: number;
  /** Counted within one character's entries of the revision, so that it tells nothing of anyone else's. */
  position: number;
}

export interface LedgerEntry extends LedgerPlace {
  characterId: string;
  account: string;
  change: number;
  balance: number;
  reason: string;
}
