import { type Turn } from '../../../../kernel/referee/turn';
import { refTo } from '../../../../kernel/campaign/characters';
import { labelOf } from '../../content/ladder';
import { type ACCOUNTS, addLevels, type FateCharacter, growthAudience, rankIn } from '../character';
import { arrearsAfter, type Purchases } from '../arrears';
import type { Gains } from './chapters';
import type { Raise } from './documents';
import { type NamedPlan, trainerName, withLevels } from './naming';
import { costOf, POINTS_PER_PURCHASE } from './plans';
import { raised } from './raises';
import { SkillsGained } from './events';

// What spending Experience does to a sheet and its ledger, in a phase or in play.

export interface Posting {
  account: (typeof ACCOUNTS)[number];
  change: number;
  reason: string;
}

/** `connection` names the trainer with whom one is gained, if any. */
export function grow(child: FateCharacter, plan: Purchases, raises: Raise[], connection: string | null) {
  const { aspects } = plan;
  const growth = {
    arrears: arrearsAfter(child, plan),
    skills: raised(child.skills, raises),
    aspects: withLevels(child.aspects, aspects),
    connections: connection === null ? child.connections : addLevels(child.connections, connection, 1),
  };
  const gains: Gains = {
    skillGains: growth.skills
      .map(({ name, rank }) => ({ name, ranks: rank - rankIn(child, name), rank, label: labelOf(rank) }))
      .filter(({ ranks }) => ranks > 0),
    aspectGains: [
      ...withLevels([], aspects).map(({ name, level }) => ({
        kind: 'PERSONAL' as const,
        name,
        change: level,
      })),
      ...(connection === null ? [] : [{ kind: 'CONNECTION' as const, name: connection, change: 1 }]),
    ],
  };
  return { growth, gains };
}

/** Tells the player and the GM which skills rose, where the public event may not. */
export function confideSkills(turn: Turn, child: FateCharacter, gainedSkills: Gains['skillGains']): void {
  const audience = growthAudience(turn.state, child);
  if (audience && gainedSkills.length > 0)
    turn.emit(SkillsGained, { character: refTo(child), gainedSkills }, audience);
}

export interface Outlay {
  plan: NamedPlan;
  /** The skill points that its training brought. */
  trained: number;
  /** Skill points that were never placed, and why. */
  lost: { points: number; reason: string }[];
  directed: readonly Raise[];
  raises: readonly Raise[];
}

/** From Potential to Experience, to skill points, to skills. Each reason starts with `occasion`. */
export function postingsOf(occasion: string, { plan, trained, lost, directed, raises }: Outlay): Posting[] {
  const posting = (account: Posting['account'], change: number, reason: string): Posting => ({
    account,
    change,
    reason: `${occasion}: ${reason}`,
  });
  const buy = (experience: number, points: number, what: string) => [
    posting('EXPERIENCE', -experience, what),
    posting('SKILL_POINTS', points, what),
  ];
  const place = (placed: readonly Raise[], how: string) =>
    placed.map(({ skill, ranks }) => posting('SKILL_POINTS', -ranks, `${how} ${skill}`));

  const cost = costOf(plan);
  return [
    posting('POTENTIAL', -cost, 'turned into Experience'),
    posting('EXPERIENCE', cost, 'made from Potential'),
    ...buy(plan.skillPurchases, plan.skillPurchases * POINTS_PER_PURCHASE, 'skill purchase'),
    ...plan.aspects.flatMap((aspect) => buy(1, 1, `a level of ${aspect}`)),
    ...(plan.training ? buy(1, trained, `training with ${trainerName(plan.training)}`) : []),
    ...lost.map(({ points, reason }) => posting('SKILL_POINTS', -points, reason)),
    ...place(directed, 'directed to'),
    ...place(raises, 'spent on'),
  ].filter(({ change }) => change !== 0);
}
