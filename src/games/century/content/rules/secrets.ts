import { extension } from '../../../../kernel/rules/rules';

export const SECRET_RULES = {
  fighters: extension(
    'century.secret.fighters',
    'Everyone in a fight or a chase has an open sheet. Entering one reveals a masked or hidden NPC, who cannot be concealed again until it is over.',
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
