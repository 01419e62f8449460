// What the game's text, and so its players, call things besides their names. Each table goes by key.

export type Synonyms = Readonly<Record<string, readonly string[]>>;

export const TYPE_SYNONYMS: Synonyms = {
  BARNSTORMER: ['pilot', 'aviator'],
  BLUES_SINGER: ['singer', 'musician', 'blueswoman'],
  DOUGHBOY: ['soldier', 'military type'],
  FLAPPER: ['social ace'],
  DETECTIVE: ['sleuth'],
  ORPHAN: ['kid', 'street kid'],
  PUGILIST: ['boxer'],
  RACKETEER: ['criminal', 'bootlegger'],
  REPORTER: ['journalist'],
  SPIRITUALIST: ['medium'],
  TYCOON: ['rich', 'millionaire'],
};

export const KIT_SYNONYMS: Synonyms = {
  CASH: ['money', 'dollars'],
  PISTOL: ['gun', 'pistol with ammo'],
  FOCUS: ['hypnotic focus', 'watch', 'pocket watch', 'pendant', 'crystal pendant'],
};

export const TIER_SYNONYMS: Synonyms = {
  MEAL: ['lunch', 'diner', 'lunch in a diner', 'meal in a diner', 'breakfast', 'dinner', 'food'],
  SUIT: ['new suit', 'clothes'],
};

export const KNACK_SYNONYMS: Synonyms = {
  DANGER: ['dangerous situations', 'brave'],
  DEDUCTION: ['figuring stuff out', 'solving mysteries', 'mysteries'],
  DRIVING: ['driver', 'expert driver', 'drive'],
  EMOTIONS: ['emotion', 'affect emotions', 'music', 'song', 'singing'],
  ENDURANCE: ['tough', 'enduring'],
  EVASION: ['hard to catch', 'evade'],
  EXPERTISE: ['expert', 'expert in multiple fields'],
  FACT_FINDING: ['finding out facts', 'facts', 'rumors', 'rumours'],
  FAST_TALK: ['fast talking'],
  FIGHTING: ['fighter', 'good fighter', 'combat'],
  FLYING: ['fly', 'pilot'],
  GHOSTS: ['ghost', 'talk to ghosts', 'talking to ghosts', 'communicating with ghosts', 'séance'],
  HOBO_SIGNS: ['signs', 'read signs', 'reading signs'],
  HYPNOSIS: ['hypnotism', 'hypnotize', 'hypnotise'],
  INTIMIDATION: ['intimidating', 'intimidate'],
  MECHANICS: ['mechanical', 'mechanical stuff', 'fixing engines'],
  MEDICINE: ['medical', 'heal', 'healing', 'heal people', 'first aid'],
  PERSUASION: ['persuasive', 'persuade'],
  PUNCHING: ['punch', 'punching people', 'boxing'],
  RESISTING_INTIMIDATION: ['stubborn', 'hard to intimidate'],
  RESOURCEFULNESS: ['resourceful'],
  SNEAKING: ['sneaky', 'being sneaky', 'sneak', 'stealth', 'stealthy'],
  SOCIALIZING: ['socialising', 'social situations', 'charming people'],
  SUMMONING_ORPHANS: ['summon orphans', 'summon other orphans', 'summoning other orphans'],
  THROWING_MONEY: ['throwing money at it', 'rich'],
};
