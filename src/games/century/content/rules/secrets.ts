import { extension } from '../../../../kernel/rules/rules';

export const SECRET_RULES = {
  fighters: extension(
    'century.secret.fighters',
    'A masked NPC fights and runs with the mask on: the table sees their name, moves, totals and hits, but not their dice or sheet. A hidden NPC who enters a fight or a chase becomes masked. Nobody can be concealed further until it is over.',
  ),
  prepared: extension(
    'century.secret.prepared',
    'The GM can lay out a fight in secret and spring it later. Until then it binds nobody, and whoever has since retired is left out. Its name and the reasons for its situations stay secret unless the GM shows them.',
  ),
  items: extension(
    'century.secret.items',
    "A secret item is known only to its holder's player and the GM, and stays secret when it is handed on. Either can reveal it.",
  ),
  weapons: extension(
    'century.secret.weapons',
    'A secret weapon counts for nothing until its holder declares an attack that no open weapon would serve. It is then revealed as the round is played. Autopilot and the default action never bring one out.',
  ),
};
