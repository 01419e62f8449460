import { extension, ruling, written } from '../../../../kernel/rules/rules';

export const ERA_RULES = {
  eras: written(
    'century.era.eras',
    'Play has four eras: the Early Years, then one each for the 1940s, 1950s and 1960s. The later ones bring threats of their own, and types that are new or have evolved from older ones.',
  ),
  paths: written(
    'century.era.paths',
    'Some types lead to a stronger, advanced type, and some to an evolved type of a later era. The catalog lists every path.',
  ),
  advancing: extension(
    'century.era.advancing',
    'Advancing is up to the GM, who can teach one new knack with it. The character changes type and loses nothing.',
  ),
  keptPaths: ruling(
    'century.era.kept-paths',
    'An advanced type keeps the evolved paths of the type that it came from, so a Shamus may become a Gumshoe.',
  ),
  teaching: extension(
    'century.era.teaching',
    'The GM may teach any character a knack at any time, since many types have no advanced path.',
  ),
  newcomers: extension(
    'century.era.newcomers',
    'Once its era has come, the GM can start a character as a type that the game only names. They have the knacks and cash that the GM gives, and no others.',
  ),
  crimefighter: extension(
    'century.era.crimefighter',
    'Each new Crimefighter picks one gadget: the grappling line, or the gas gun, which is a one-handed ranged weapon.',
  ),
  passage: extension(
    'century.era.passage',
    'A new era puts a choice to every character: grow older, evolve along a path, or retire for an heir. Those who stay can learn one knack from the GM.',
  ),
  entering: extension(
    'century.era.entering',
    'A player makes their own heir, and the GM ages or evolves a character. By house rule, the player may do that too, but cannot add a knack.',
    'playersEnterEras',
  ),
  heir: extension(
    'century.era.heir',
    "An heir is a new character who also gets the elder's items. One era on it is a younger sibling; two or more on it is a child, who may learn one of the elder's knacks as well.",
  ),
  homebrew: extension(
    'century.homebrew.types',
    'Advanced and later types come with only a name. The GM can fill them in, or invent new ones, with paths to them. Such a type plays like a built-in one, and whoever reaches it by a path gains its knacks. Players see it in the catalog only once the GM opens it to them.',
  ),
  homebrewTiers: extension(
    'century.homebrew.tiers',
    'A campaign may add price tiers. A worse band never takes less, and none takes more than the minimum.',
  ),
  homebrewKept: extension(
    'century.homebrew.kept',
    'Changing or removing a homebrew type alters nobody who already has it.',
  ),
};
