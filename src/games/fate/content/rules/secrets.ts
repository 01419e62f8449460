import { extension, ruling } from '../../../../kernel/rules/rules';

export const SECRET_RULES = {
  sheets: ruling(
    'fate.secret.sheets',
    "Only a child's player and the GM see that child's skills, Potential and purchases, since the sums would show a secret gift. A sibling who trains them learns which lessons fit, and an open roll shows the rank that it uses. By house rule, everyone sees everything.",
    'openSheets',
  ),
  aspects: extension(
    'fate.secret.aspects',
    "A secret aspect is known to the character's player and the GM. Either may reveal it, and invoking it in the open does so too.",
  ),
  twoLevels: extension(
    'fate.secret.two-levels',
    'Where secret dots wear down a tie that the table sees, its boxes and its stake stay as the table sees them, so that using it gives nothing away.',
  ),
  rolls: extension(
    'fate.secret.rolls',
    "A private or blind check leaves an earlier open roll as it was, and does not use up the -1 for being Clipped. A blind roll for a player's character stands as it falls.",
  ),
  terms: extension(
    'fate.secret.terms',
    'The GM may call for a roll and conceal its difficulty and modifier. The table sees the dice and whether it succeeds, and not the margin.',
  ),
  masked: extension(
    'fate.secret.masked-opponent',
    'A masked opponent rolls blind unless the GM says otherwise. The table sees its own dice and wounds, and neither the margin nor what the opponent suffers.',
  ),
  hidden: extension(
    'fate.secret.hidden-opponent',
    'A check between a hidden character and a seen one is blind on both sides, and the GM rolls both. They cannot fight until the hidden one is masked or revealed.',
  ),
};
