import { refTo } from '../../../../kernel/campaign/characters';
import { about, id, record } from '../../../../kernel/input/shapes';
import { defineQuery } from '../../../../kernel/referee/query';
import { FORBIDDEN, refuseQuery } from '../../../../kernel/rules/refusals';
import { gmAnd } from '../../../../kernel/secrets/audiences';
import { readEach } from '../../../../kernel/state/source';
import { PHASES } from '../../content/phases';
import { PHASE_RULES } from '../../content/rules/phase';
import { aspectsOf } from '../aspects';
import { Characters, seesGrowth } from '../character';
import { startingPoints } from '../play/fate-points';
import { viewSkills } from '../sheet';
import { chapterId, Chapters, tell } from './chapters';
import { stageAdvance } from './commands/advancing';
import { Generations } from './documents';
import { familyIn, refOf } from './family';
import { settle } from './settlement';
import { allowanceFor, phaseAfter } from './stages';

export const lifeStory = defineQuery({
  name: 'fateLifeStory',
  args: record({
    characterId: about(id, 'Child', 'The child.'),
  }),
  answer({ characterId }, picture) {
    const child = picture.get(Characters, characterId);
    if (!child) return null;
    const kept = picture.getMany(
      Chapters,
      PHASES.map(({ number }) => chapterId(characterId, number)),
    );
    return kept.flatMap((entry) => (entry ? [tell(picture, entry.chapter, seesGrowth(picture, child))] : []));
  },
});

export const familyTies = defineQuery({
  name: 'fateFamilyTies',
  args: record({}),
  answer(_, picture) {
    return readEach(familyIn(picture), (child) =>
      aspectsOf(picture, child)
        .filter(({ kind }) => kind !== 'AGE' && kind !== 'PERSONAL')
        .map(({ kind, name, level, publicLevel, secret, towardId }) => ({
          character: refTo(child),
          kind,
          name,
          toward: towardId === null ? null : refOf(picture, towardId),
          level,
          publicLevel,
          secret,
        })),
    ).flat();
  },
});

export const phasePreview = defineQuery({
  name: 'fatePhasePreview',
  args: record({}),
  answer(_, picture, context) {
    if (!picture.sees(gmAnd()))
      refuseQuery(FORBIDDEN('Only the GM may preview a phase.', { rule: PHASE_RULES.budgets }));
    const generation = picture.get(Generations);
    if (generation?.stage !== 'SPENDING') return null;
    const family = picture.requireMany(Characters, generation.childIds);
    const nextPhase = phaseAfter(generation.phase, family);
    const settlements = settle(picture, generation);
    const { refusals } = context.judge(stageAdvance, {});
    const changes = readEach(family, (child) => {
      const settlement = settlements.find((each) => each.child.id === child.id);
      const grown = { ...child, ...settlement?.growth };
      return {
        character: refTo(child),
        chapter: settlement ? tell(picture, settlement.chapter, true) : null,
        skills: viewSkills(grown.skills),
        aspects: aspectsOf(picture, grown),
        postings: [
          ...(settlement?.postings ?? []),
          ...(nextPhase === null ? [startingPoints(child)] : allowanceFor(picture, child, nextPhase)),
        ],
      };
    });
    return {
      phase: generation.phase,
      nextPhase,
      ready: refusals.length === 0,
      refusals,
      children: changes.filter(({ chapter, postings }) => chapter ?? postings.length > 0),
    };
  },
});
