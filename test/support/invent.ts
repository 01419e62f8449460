const NAMES = ['Rex', "Dr. O'Neil", '~ quick', 'Zoë', '__proto__', '=1+1', '<b>@everyone</b>', 'Thug'];

// What people would type into the fields that take keys.
const WORDS = {
  type: [
    'doughboy',
    'Flapper',
    'GAMBLER',
    'nurse',
    'orphan',
    'racketeer',
    'tycoon',
    'scholar',
    'Carny',
    'Crimefighter',
    'Doctor',
    'G.I.',
  ],
  key: ['Carny', 'taxi', 'Rex', 'betsy'],
  kit: ['cash', 'pistol'],
  tier: ['meal', 'SUIT', 'taxi'],
  knack: ['sneaking', 'medicine', 'evasion', 'driving'],
  knacks: ['sneaking', 'medicine', 'juggling'],
  side: ['us', 'them', 'police'],
  skill: ['Stealth', ' athletics', 'Brawling', 'Medical', 'Unarmed', 'Chess', 'Empathy'],
  aspect: ['Family', 'Bookworm', 'Young'],
  aspects: ['Bookworm', 'Tomboy'],
  trainer: ['Nanny', 'The vicar'],
  activity: ['Scouts', 'Choir'],
};

const limit = (shape, type) => shape.pipe?.find((step) => step.type === type)?.requirement;

/**
 * A plausible input for any command, made by walking its shape, so that a new command is played without
 * being listed anywhere. It is well formed, and as likely as not against the rules.
 */
export function invent(shape, context, field = '') {
  const { random, idFor, now } = context;
  switch (shape.type) {
    case 'strict_object':
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.entries)
          .map(([key, entry]) => [key, invent(entry, context, key)])
          .filter(([, value]) => value !== undefined),
      );
    case 'nullish':
    case 'optional':
      return random.chance(/faces/i.test(field) ? 5 : 35) ? invent(shape.wrapped, context, field) : undefined;
    case 'array':
      return Array.from({ length: random.pick([1, 2, 2, 3]) }, () => invent(shape.item, context, field));
    case 'union':
      return invent(
        shape.options.find(({ type }) => type === 'string') ?? random.pick(shape.options),
        context,
        field,
      );
    case 'picklist':
      return random.pick(shape.options);
    case 'boolean':
      return random.chance(50);
    case 'number': {
      const usual =
        field === 'age'
          ? 6 + random.below(13)
          : random.pick(/cents|minutes/i.test(field) ? [5, 50, 240, 2500] : [-1, 0, 1, 1, 2, 3]);
      return Math.min(
        Math.max(usual, limit(shape, 'min_value') ?? -Infinity),
        limit(shape, 'max_value') ?? Infinity,
      );
    }
    case 'string':
      if (/(^id|Ids?)$/.test(field) && !/external/i.test(field)) return idFor(field);
      if (/^at$|At$|deadline/.test(field)) return new Date(now().getTime() + 3_600_000).toISOString();
      return random.pick(WORDS[field] ?? NAMES);
    case 'custom':
      return {};
    default:
      throw new Error(`The bot cannot make up a ${shape.type} for ${field}.`);
  }
}
