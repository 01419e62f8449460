import { type CharacterRef, refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { defineEvent } from '../../../../kernel/journal';
import { titled } from '../../../../kernel/phrases';
import { viewCampaign } from '../../../../kernel/queries/campaign';
import { INVALID_INPUT } from '../../../../kernel/refusals';
import { id, list, maybe, oneOf, record, text } from '../../../../kernel/shapes';
import { readEach } from '../../../../kernel/source';
import { PLAY_RULES } from '../../content/rules/play';
import { Characters, namesOf } from '../character';
import { sheetOf } from '../sheet';
import { Checks, isPending } from './check-document';
import { changeCondition, conditionOf, Conditions } from './condition-document';
import { because, inflict, type WoundChange } from './inflicting';
import { PLAY_REFUSALS } from './refusals';
import { settle } from './settling';
import { healed, UNHURT, WOUNDS } from './wound-track';

// The GM's hand on wounds, scenes and ticked boxes.

export const WoundHealed = defineEvent<WoundChange>(
  'fate.wound.healed',
  ({ character, wound, woundCause: cause }) =>
    because(
      wound === 'TAKEN_OUT'
        ? `${character.name} is no longer Taken Out`
        : `${character.name} clears one ${titled(wound)} box`,
      cause,
    ),
);

export const SceneEnded = defineEvent<{ recovered: CharacterRef[] }>('fate.scene.ended', ({ recovered }) =>
  recovered.length > 0
    ? `The scene ends. Every wound but Injured is cleared from ${namesOf(recovered)}.`
    : 'The scene ends.',
);

export const RefreshCalled = defineEvent<{ refreshed: CharacterRef[] | null }>(
  'fate.refresh.called',
  ({ refreshed }) =>
    `The GM calls a refresh, clearing the aspect boxes of ${refreshed ? namesOf(refreshed) : 'everyone'}.`,
);

const woundInput = record({ characterId: id, wound: oneOf(WOUNDS), cause: maybe(text) });

export const woundInflict = defineCommand({
  name: 'fateWoundInflict',
  by: 'GM',
  input: woundInput,
  decide({ characterId, wound, cause }, scene) {
    if (!scene.findInPlay(Characters, characterId, 'characterId')) return undefined;
    return (turn) => {
      inflict(turn, characterId, wound, cause);
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});

export const woundHeal = defineCommand({
  name: 'fateWoundHeal',
  by: 'GM',
  input: woundInput,
  decide({ characterId, wound, cause }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    const track = healed(conditionOf(scene.state, characterId), wound);
    if (!track) {
      const about = { field: 'wound', rule: PLAY_RULES.recovery };
      return scene.refuse(PLAY_REFUSALS.NOT_WOUNDED(`${character.name} is not ${titled(wound)}.`, about));
    }
    return (turn) => {
      changeCondition(turn, characterId, track);
      turn.emit(WoundHealed, { character: refTo(character), wound, track, woundCause: cause });
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});

export const sceneEnd = defineCommand({
  name: 'fateSceneEnd',
  by: 'GM',
  input: record({}),
  decide: () => (turn) => {
    const checks = turn.state.list(Checks);
    turn.state.prefetch(Characters, [
      ...turn.state.list(Conditions).map(({ characterId }) => characterId),
      ...checks.flatMap(({ opponentId }) => opponentId ?? []),
    ]);
    for (const check of checks) {
      if (isPending(check)) settle(turn, check);
      else turn.put(Checks, { ...check, status: 'FINAL' });
    }
    const wounded = turn.state
      .list(Conditions)
      .filter(({ clipped, hurt, takenOut }) => clipped + hurt > 0 || takenOut);
    for (const { characterId, injured } of wounded)
      changeCondition(turn, characterId, { ...UNHURT, injured });
    const recovered = turn.state.requireMany(
      Characters,
      wounded.map(({ characterId }) => characterId),
    );
    turn.emit(SceneEnded, { recovered: recovered.filter(({ retired }) => !retired).map(refTo) });
    return { campaign: viewCampaign(turn.picture) };
  },
});

export const refreshCall = defineCommand({
  name: 'fateRefreshCall',
  by: 'GM',
  input: record({ characterIds: maybe(list(id)) }),
  decide({ characterIds }, scene) {
    if (characterIds?.length === 0) {
      scene.refuse(
        INVALID_INPUT('characterIds is empty. Leave it out to refresh everyone.', { field: 'characterIds' }),
      );
    }
    const chosen =
      characterIds &&
      readEach([...characterIds.entries()], ([index, each]) =>
        scene.findInPlay(Characters, each, `characterIds.${index}`),
      )
        .filter((character, index) => character && characterIds.indexOf(character.id) === index)
        .flatMap((character) => (character ? refTo(character) : []));
    return (turn) => {
      const conditions = chosen
        ? readEach(chosen, (each) => conditionOf(turn.state, each.id))
        : turn.state.list(Conditions);
      for (const condition of conditions.filter(
        ({ ticks, secretTicks }) => ticks.length + secretTicks.length > 0,
      )) {
        turn.put(Conditions, { ...condition, ticks: [], secretTicks: [] });
      }
      turn.emit(RefreshCalled, { refreshed: chosen });
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
