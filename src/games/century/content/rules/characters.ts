import { extension, ruling, written } from '../../../../kernel/rules/rules';

export const CHARACTER_RULES = {
  types: written(
    'century.character.types',
    'A player character is one of sixteen types, which sets their knacks and what they start with.',
  ),
  stats: written(
    'century.character.stats',
    'Forceful, Agile, Insightful and Charming share the numbers -1, 0, +1 and +2, one each.',
  ),
  health: written('century.character.health', 'It takes 4 hits to drop an unhurt player character.'),
  kit: written(
    'century.character.kit',
    'Each type starts with its own cash and gear; a few may trade cash for a pistol or a hypnotic focus.',
  ),
  home: written(
    'century.character.home',
    'Everyone starts with clothes and a safe place to live, except a Hobo, who has one outfit and no home.',
  ),
  gender: written(
    'century.character.gender',
    'Any type can have any gender, non-binary included. To play a Doughboy, a Pugilist or a Suffragette against tradition, have a word with the GM first.',
  ),
  titles: written(
    'century.character.titles',
    'Some types go by other titles: Bluesman, Sheik, Gentleman or Lady Detective, Heiress and Newsie.',
  ),
  estate: written(
    'century.character.estate',
    'A Tycoon has a car, a mansion or a penthouse, and two of these: a chauffeur, a plane with an optional pilot, a speedboat and a yacht with a captain, and a private train car.',
  ),
  staff: written(
    'century.character.staff',
    "A Tycoon's chauffeur adds 1 when driving and the pilot adds 1 when flying, and neither has any other bonus. The game gives the yacht's captain none at all, so the captain rolls as any NPC does.",
  ),
  readyMade: ruling(
    'century.character.ready-made',
    "Five characters come ready-made. Betsy's Charming is +2, since her printed +4 includes her knack. The game prints Jimmy's Agile as both +1 and +2; his sheet's +2 stands.",
  ),
  retirement: ruling(
    'century.character.retirement',
    'A retired character can no longer act or be acted on. Their sheet and ledger stay readable, and the GM can bring them back.',
  ),
  another: ruling(
    'century.character.another',
    'A player can make several characters before anyone has rolled, bought, handed over or fought. After that, one who has had a character asks the GM for another.',
  ),
  amending: extension(
    'century.character.amending',
    "The GM may amend any sheet, giving a reason, and is warned on going past the rules of creation. A new type swaps the old one's knacks, luck and Wallet Points for its own, and brings no kit; a new Tycoon gives up cash and windfalls. Raising greatest health leaves wounds as they are, and lowering it takes only the health that no longer fits.",
  ),
  npc: ruling(
    'century.character.npc',
    'Left to the defaults, an NPC adds 0 to every stat and drops after 3 hits. The GM may set other stats, and up to 1,000 health. A type lends an NPC its knacks but no cash or gear.',
  ),
};
