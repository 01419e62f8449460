import * as v from 'valibot';
import { sum } from '../../../../kernel/dice/rolls';
import { int } from '../../../../kernel/input/shapes';
import type { SheetSection } from '../../../../kernel/referee/ruleset';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import type { Field } from '../../../../kernel/rules/refusals';
import { admits } from '../../../../kernel/secrets/audiences';
import type { Picture } from '../../../../kernel/secrets/picture';
import { type Seen, shown } from '../../../../kernel/secrets/veil';
import { defineKind, Documents } from '../../../../kernel/state/documents';
import { PLAY_RULES } from '../../content/rules/play';
import { aspectsOf, aspectTitle, boxesOf } from '../aspects';
import { Characters, type FateCharacter, playerAndGm } from '../character';
import { PLAY_REFUSALS } from './refusals';
import { BOXES_IN_ROW, penaltiesOf, trackOf, UNHURT, type WoundTrack } from './wound-track';

const shape = v.object({
  id: v.string(),
  characterId: v.string(),
  clipped: int(0),
  hurt: int(0),
  injured: int(0),
  takenOut: v.boolean(),
  offBalance: v.boolean(),
  /** The latest check that the table knows them to have rolled. */
  checkId: v.nullable(v.string()),
  /** An aspect's key for each box that is ticked. */
  ticks: v.array(v.string()),
  secretTicks: v.array(v.string()),
});
export type StoredCondition = v.InferOutput<typeof shape>;

/** A character who has not yet played has none. */
export const Conditions = defineKind<StoredCondition>({
  name: 'fate.condition',
  noun: 'condition',
  shape,
  shownOnSheetOf: ({ characterId }) => characterId,
  knownTo(condition, viewer, state) {
    const character = state.require(Characters, condition.characterId);
    if (admits(playerAndGm(character), viewer)) return true;
    // Secret ticks alone must not show that there is a condition.
    const { checkId, ticks, clipped, hurt, injured, takenOut } = condition;
    const blank = checkId === null && ticks.length + clipped + hurt + injured === 0 && !takenOut;
    return !blank && character.visibility === 'OPEN';
  },
  fields: {
    ...shown('id', 'characterId', 'clipped', 'hurt', 'injured', 'takenOut', 'offBalance', 'checkId', 'ticks'),
    secretTicks: ({ characterId, secretTicks }, viewer, state) =>
      admits(playerAndGm(state.require(Characters, characterId)), viewer) ? secretTicks : [],
  },
});

export function conditionOf(documents: Documents, characterId: string): StoredCondition {
  const id = `condition:${characterId}`;
  return (
    documents.get(Conditions, id) ?? { id, characterId, ...UNHURT, checkId: null, ticks: [], secretTicks: [] }
  );
}

export const changeCondition = (turn: Turn, characterId: string, fields: Partial<StoredCondition>) =>
  turn.put(Conditions, { ...conditionOf(turn.state, characterId), ...fields });

/** Goes by what the actor may know, so that a refusal tells nothing of a masked character. */
export function refuseIfTakenOut(scene: Scene, { id, name }: FateCharacter, field: Field): void {
  if (conditionOf(scene.picture, id).takenOut) {
    scene.refuse(PLAY_REFUSALS.TAKEN_OUT(`${name} is Taken Out.`, { field, rule: PLAY_RULES.takenOut }));
  }
}

export const timesTicked = (ticks: readonly string[], key: string): number =>
  ticks.filter((tick) => tick === key).length;

export interface AspectBoxes {
  key: string;
  title: string;
  boxes: number;
  ticked: number;
}

/** How a character stands in play, as a viewer may see it. */
export interface Condition extends WoundTrack {
  penalty: number;
  aspectBoxes: AspectBoxes[];
}

export function viewCondition(picture: Picture, character: Seen<FateCharacter>): Condition {
  const condition = conditionOf(picture, character.id);
  const ticks = [...condition.ticks, ...condition.secretTicks];
  return {
    ...trackOf(condition),
    penalty: sum(penaltiesOf(condition).map(({ value }) => value)),
    aspectBoxes: aspectsOf(picture, character).map((aspect) => ({
      key: aspect.key,
      title: aspectTitle(aspect),
      boxes: boxesOf(aspect),
      ticked: Math.min(boxesOf(aspect), timesTicked(ticks, aspect.key)),
    })),
  };
}

export function outlineCondition({
  clipped,
  hurt,
  injured,
  takenOut,
  penalty,
  aspectBoxes,
}: Condition): SheetSection[] {
  return [
    {
      heading: 'Wounds',
      lines: [
        ...Object.entries({ Clipped: clipped, Hurt: hurt, Injured: injured })
          .filter(([, marked]) => marked > 0)
          .map(([label, marked]) => ({ label, value: `${marked} of ${BOXES_IN_ROW}` })),
        ...(takenOut ? [{ label: 'Taken Out', value: 'yes' }] : []),
        ...(penalty < 0 ? [{ label: 'On the next roll', value: `${penalty}` }] : []),
      ],
    },
    {
      heading: 'Ticked boxes',
      lines: aspectBoxes
        .filter(({ ticked }) => ticked > 0)
        .map(({ title, ticked, boxes }) => ({ label: title, value: `${ticked} of ${boxes}` })),
    },
  ];
}
