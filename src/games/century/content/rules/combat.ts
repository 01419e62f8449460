import { defineRefusals } from '../../../../kernel/rules/refusals';
import { extension, ruling, written } from '../../../../kernel/rules/rules';

export const COMBAT_LIMITS = {
  /** In one fight, counting those who are down or gone; and on each side of a chase. */
  fighters: 50,
  /** Rounds in a row with no declaration, after which a deadline stops repeating. */
  idleRounds: 3,
  /** The most health that a fighter may have for the odds of a whole duel. */
  duelHealth: 12,
} as const;

export const COMBAT_REFUSALS = defineRefusals({
  WRONG_ROUND: 'The fight is at another round, or the chase at another leg, than the one named.',
  ENCOUNTER_OVER: 'The fight has ended.',
  INVALID_TARGET: 'The action needs a target and has none, or cannot be aimed at that one.',
  NO_RANGED_WEAPON: 'The character has nothing to shoot with.',
  NOT_IN_FIGHT: 'The character never joined this fight, or has left it.',
  ALREADY_ENGAGED: 'The character is already in a fight or a chase.',
  CHASE_OVER: 'The chase has ended.',
  REVEALS_CHARACTER:
    'A warning: the fight or chase will show the table a hidden NPC, or who plays a masked one.',
});

export const COMBAT_RULES = {
  rounds: ruling(
    'century.combat.rounds',
    `A fight has two or more sides and up to ${COMBAT_LIMITS.fighters} fighters, each in one fight at a time. There is no initiative: all who are standing act at once, round by round.`,
  ),
  sealed: ruling(
    'century.combat.sealed',
    'Declarations are sealed, even from the GM, and can be changed until the last one comes in and resolves the round. The GM may declare for a player, in plain sight of the table, but never reads what the player had chosen.',
  ),
  chance: ruling(
    'century.combat.chance',
    "The GM can let a d6 pick an NPC's mode as the round resolves: 1-2 All-Out, 3-4 Careful, 5-6 Defend. Player characters always choose.",
  ),
  chanceTarget: ruling(
    'century.combat.chance-target',
    'An NPC left to chance with no target draws one evenly from the opponents standing. The d6 count them off in their listed order, and are rolled again if the number would favour the first few.',
  ),
  autopilot: extension(
    'century.combat.autopilot',
    'No round waits for an NPC on autopilot. Unless the GM has declared or left a standing order for them, they are left to chance, and shoot if they have a gun in view. With everyone on autopilot, the GM calls each round.',
  ),
  extras: extension(
    'century.combat.extras',
    "A fight's extras are its NPCs, except for a Tycoon's staff, anyone lent to a player and anyone whom the GM keeps. They can be retired together once they are down or gone, or the fight is over.",
  ),
  situation: ruling(
    'century.combat.situation',
    'The GM may give a fighter a modifier or Advantage, as for darkness or an ambush, for one round or until it is changed. It goes on their attack, defence, dodge or ability, and not on insults. In a chase it works in the same way, leg by leg.',
  ),
  attack: written(
    'century.combat.attack',
    'Each fighter rolls 2d6 once a round, adding Forceful to a melee attack and Agile to a shot, which takes a ranged weapon. Totals are compared with each other, not with the bands of a check.',
  ),
  defend: ruling('century.combat.defend', 'A fighter who Defends adds Agile, and deals no hits.'),
  knacks: written(
    'century.combat.knacks',
    'Pugilists and Doughboys have a knack for melee; Doughboys and Racketeers have one for fighting at range.',
  ),
  knackModes: ruling(
    'century.combat.knack-modes',
    'An attacker has a combat knack at the range of their attack. Whoever Defends has it only if it covers every attack on them, whatever range they declared. However they were learned, Punching is one for melee, and Fighting one for both ranges.',
  ),
  hits: written(
    'century.combat.hits',
    'An attack lands when its total beats that of its target. Careful deals 1 hit. All-Out deals 2, or 1 against Defend, and also lands on a tie with another All-Out.',
  ),
  noCycle: ruling(
    'century.combat.no-cycle',
    'The game likens its modes to rock-paper-scissors, but by its own results Defend does not beat All-Out. The results are what is played.',
  ),
  together: ruling(
    'century.combat.together',
    "Every attack is settled separately and all hits land at once, so a knockout never cancels that round's action and two fighters can drop each other.",
  ),
  doubling: written('century.combat.doubling', 'An armed attacker deals double hits to an unarmed target.'),
  unarmed: ruling(
    'century.combat.unarmed',
    'A fighter may keep their weapons put away for a round. They then count as unarmed, both for the hits that they deal and for those that they take, and cannot shoot or be disarmed.',
  ),
  extraHit: written('century.combat.extra-hit', 'An attack that totals 12 or more deals one more hit.'),
  extraHitOrder: ruling(
    'century.combat.extra-hit-order',
    'The extra hit goes only with an attack that lands, and is added after any doubling, for 5 hits at most. By house rule it is added first.',
    'extraHit',
  ),
  target: ruling(
    'century.combat.target',
    'A fighter hits only the opponent they aim at, who need not be named when just one is standing. An attack on someone who drops out before the round resolves is wasted.',
  ),
  split: written(
    'century.combat.split',
    'An All-Out attack that beats an All-Out target may be split: 1 hit apiece to two opponents.',
  ),
  splitTargets: ruling(
    'century.combat.split-targets',
    'The second target is named when declaring, and is untouched unless the split comes off. Doubling is judged for each target, and the first takes any extra hit.',
  ),
  insults: written(
    'century.combat.insults',
    'When Defend meets Defend, both roll Charming to trade insults; Flappers, Blues Singers, Orphans, Racketeers, Reporters and Suffragettes have the knack. The winner gets +1 next round, and a tie gives it to both.',
  ),
  insultTerms: ruling(
    'century.combat.insult-terms',
    'Insults need each of the two to target the other. Either still rolls to Defend if someone else attacks them. The +1 goes on every roll that the next round calls for, and no later one.',
  ),
  disarm: written('century.combat.disarm', 'An attempt to disarm is made at -2.'),
  disarmTerms: ruling(
    'century.combat.disarm-terms',
    'Either kind of attack can go for the weapon instead of for hits. It must beat the target outright, or reach 7 if unopposed, and they then drop a one-handed weapon at the end of the round.',
  ),
  pickUp: ruling(
    'century.combat.pick-up',
    'Picking up a dropped weapon takes a round. If several reach for it, it goes to the one who dropped it, or else the first listed. Whatever is still on the ground when the fight ends returns to whoever dropped it.',
  ),
  cover: ruling(
    'century.combat.cover',
    'A fighter who takes cover or flees rolls only if attacked. The attack is settled as against Defend, but the roll is a dodge: the Evasion knack counts, and combat knacks do not.',
  ),
  busy: ruling(
    'century.combat.busy',
    'Helping an ally, using an ability or working a machine takes the whole round. An attack on someone so busy is unopposed: on 7 or more, All-Out deals 2 hits and Careful 1, before doubling and the extra hit.',
  ),
  help: ruling(
    'century.combat.help',
    "Help from someone who knows first aid puts a hurt ally under that care once the round's hits have landed. It restores no health on the spot.",
  ),
  flee: ruling(
    'century.combat.flee',
    'A fighter who flees and is still standing after the round is out of the fight. Only a chase, which the GM may start, can stop their escape.',
  ),
  escape: written(
    'century.combat.escape',
    'Everyone in a chase rolls Agile. A runner who makes the roll while the pursuers miss it gets away.',
  ),
  chase: ruling(
    'century.combat.chase',
    'A chase roll is made on 7 or more. A runner who misses while any pursuer makes it is caught; otherwise the chase runs on. Pursuers leave any fight that they were in. Whoever is knocked out or drawn into a fight stops running.',
  ),
  travel: ruling(
    'century.combat.travel',
    "A chase goes by foot, by car or by air. Evasion counts only for a runner on foot. The Driving and Flying knacks count for runner and pursuer alike in their own kind of chase, as does the +1 of a Tycoon's chauffeur or pilot.",
  ),
  chaseLegs: extension(
    'century.combat.chase-legs',
    'The GM calls each leg of a chase. By house rule, so may the player of anyone still in it, though only the GM can type in dice.',
    'playersRollChases',
  ),
  ending: ruling(
    'century.combat.ending',
    'A fight is over once no more than one side has anybody standing in it, or when the GM says so.',
  ),
  luck: extension(
    'century.combat.luck',
    "A Gambler's luck, good or bad, goes on the one roll that they make in a round, even an insult. One who both insults and Defends has it on the defence. It is spent only if a roll is made, and can be called on a leg of a chase too.",
  ),
  typedDice: ruling(
    'century.combat.typed-dice',
    'Typed-in dice are sealed with the declaration and used only if that roll is called for. If it needs only one pair, the first counts. If it needs a second because of the attack that a defender meets or the Advantage that the GM gave, that pair is rolled for them; if for any other reason, the whole roll is made afresh.',
  ),
  deadline: extension(
    'century.combat.deadline',
    `When a round's deadline passes, or the GM calls time, each fighter yet to declare follows their standing order, or else the announced default. A repeating deadline stops after ${COMBAT_LIMITS.idleRounds} rounds running in which nobody declared.`,
  ),
  replay: extension(
    'century.combat.replay',
    'The GM can undo a round and keep its declarations. It then waits for the GM to play it again, with fresh dice unless they were typed in, and no player can change their choice.',
  ),
  standingOrder: extension(
    'century.combat.standing-order',
    'A standing order is sealed like a declaration until first played, and holds for the whole fight, even if a round is undone. If its own target is gone it turns on the first opponent standing, or draws one if left to chance, and yields to the default if it needs a ranged weapon that has been lost.',
  ),
};
