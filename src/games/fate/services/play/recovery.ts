import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import {
  about,
  commandInput,
  id,
  inputType,
  list,
  maybe,
  oneOf,
  record,
  text,
} from '../../../../kernel/input/shapes';
import { viewCampaign } from '../../../../kernel/queries/campaign';
import { defineCommand } from '../../../../kernel/referee/command';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { readEach } from '../../../../kernel/state/source';
import { ended, titled } from '../../../../kernel/text/phrases';
import { PLAY_RULES } from '../../content/rules/play';
import { Characters, type FateCharacter, namesOf } from '../character';
import { fightOf, Fights } from '../fight/documents';
import { breakUp } from '../fight/ending';
import { refuseIfUnborn } from '../generation/family';
import { sheetOf } from '../sheet';
import { Checks, isPending } from './check-document';
import { changeCondition, conditionOf, Conditions } from './condition-document';
import { followFight, prefetchTimers, timeCheck } from './deadlines';
import { because, inflict, type WoundChange } from './inflicting';
import { PLAY_REFUSALS } from './refusals';
import { settle } from './settling';
import { SharedRolls } from './shared-rolls';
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
    ? `The scene ends, and ${namesOf(recovered)} ${recovered.length > 1 ? 'get' : 'gets'} over any wound short of Injured.`
    : 'The scene ends.',
);

export const RefreshCalled = defineEvent<{ refreshed: CharacterRef[] | null }>(
  'fate.refresh.called',
  ({ refreshed }) =>
    `The GM calls a refresh, clearing the aspect boxes of ${refreshed ? namesOf(refreshed) : 'everyone'}.`,
  { bookkeeping: true },
);

export const WoundsCleared = defineEvent<{ character: CharacterRef }>(
  'fate.wounds.cleared',
  ({ character }) =>
    ended(`With the end of the scene, every wound but Injured is cleared from ${character.name}`),
  { bookkeeping: true },
);

/** A public event may name the open ones. Each of the others needs an event of their own. */
const byOpenness = (characters: readonly FateCharacter[]) => ({
  open: characters.filter(({ visibility }) => visibility === 'OPEN').map(refTo),
  concealed: characters.filter(({ visibility }) => visibility !== 'OPEN').map(refTo),
});

const woundInput = inputType('FateWoundInput', 'A wound that the GM deals or heals.', {
  characterId: about(id, 'Character', 'Whose it is.'),
  wound: about(oneOf(WOUNDS, 'FateWound'), 'Wound', 'Which row of the track.'),
  cause: about(maybe(text), 'What did it', 'What did it, such as a fall or a week in bed.'),
});

export const woundInflict = defineCommand({
  name: 'fateWoundInflict',
  by: 'GM',
  input: woundInput,
  decide({ characterId, wound, cause }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character || refuseIfUnborn(scene, character, 'characterId')) return undefined;
    return (turn) => {
      inflict(turn, characterId, wound, { woundCause: cause, alreadyTold: false });
      followFight(turn, fightOf(turn.state, characterId)?.id ?? null);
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
      const where = { field: 'wound', rule: PLAY_RULES.recovery };
      return scene.refuse(PLAY_REFUSALS.NOT_WOUNDED(`${character.name} is not ${titled(wound)}.`, where));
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
  openCaption: true,
  input: record({}),
  decide: () => (turn) => {
    const checks = turn.state.list(Checks);
    turn.state.prefetch(Characters, [
      ...turn.state.list(Conditions).map(({ characterId }) => characterId),
      ...checks.flatMap(({ opponentId }) => opponentId ?? []),
    ]);
    prefetchTimers(turn.state, checks);
    for (const fight of turn.state.list(Fights)) breakUp(turn, fight);
    for (const check of checks.filter(({ fightId }) => fightId === null)) {
      if (isPending(check)) timeCheck(turn, settle(turn, check));
      else turn.put(Checks, { ...check, status: 'FINAL' });
    }
    for (const { id } of turn.state.list(SharedRolls)) turn.remove(SharedRolls, id);
    const wounded = turn.state
      .list(Conditions)
      .filter(({ clipped, hurt, takenOut }) => clipped + hurt > 0 || takenOut);
    for (const { characterId, injured } of wounded)
      changeCondition(turn, characterId, { ...UNHURT, injured });
    const recovered = turn.state.requireMany(
      Characters,
      wounded.map(({ characterId }) => characterId),
    );
    const { open, concealed } = byOpenness(recovered.filter(({ retired }) => !retired));
    turn.emit(SceneEnded, { recovered: open });
    for (const character of concealed) turn.emit(WoundsCleared, { character });
    return { campaign: viewCampaign(turn.picture) };
  },
});

export const refreshCall = defineCommand({
  name: 'fateRefreshCall',
  by: 'GM',
  handlesHidden: true,
  input: commandInput('Who is refreshed.', {
    characterIds: about(maybe(list(id)), 'Whom', 'Left out, everyone.'),
  }),
  decide({ characterIds }, scene) {
    if (characterIds?.length === 0) {
      scene.refuse(
        INVALID_INPUT('The list of characters is empty. Leave it out to refresh everyone.', {
          field: 'characterIds',
        }),
      );
    }
    const chosen =
      characterIds &&
      readEach([...characterIds.entries()], ([index, each]) =>
        scene.findInPlay(Characters, each, `characterIds.${index}`),
      )
        .filter((character, index) => character && characterIds.indexOf(character.id) === index)
        .flatMap((character) => character ?? []);
    return (turn) => {
      const conditions = chosen
        ? readEach(chosen, (each) => conditionOf(turn.state, each.id))
        : turn.state.list(Conditions);
      for (const condition of conditions.filter(
        ({ ticks, secretTicks }) => ticks.length + secretTicks.length > 0,
      )) {
        turn.put(Conditions, { ...condition, ticks: [], secretTicks: [] });
      }
      const { open, concealed } = byOpenness(chosen ?? []);
      if (!chosen || open.length > 0) turn.emit(RefreshCalled, { refreshed: chosen && open });
      for (const character of concealed) turn.emit(RefreshCalled, { refreshed: [character] });
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
