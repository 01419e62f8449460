import { refTo } from '../../../../kernel/campaign/characters';
import { SEEN_BY } from '../../../../kernel/forms';
import { about, commandInput, id, inputType, int, list, maybe, name } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { Scene } from '../../../../kernel/referee/scene';
import { Turn } from '../../../../kernel/referee/turn';
import {
  type Field,
  HIDDEN_CHARACTER,
  INVALID_INPUT,
  LIMIT_EXCEEDED,
} from '../../../../kernel/rules/refusals';
import { readEach } from '../../../../kernel/state/source';
import { sameName } from '../../../../kernel/text/names';
import { PLAY_RULES } from '../../content/rules/play';
import { SECRET_RULES } from '../../content/rules/secrets';
import { Characters, type FateCharacter } from '../character';
import { refuseIfUnborn } from '../generation/family';
import { nearMiss } from '../names';
import { refuseIfTakenOut } from '../play/condition-document';
import { followFight } from '../play/deadlines';
import { PLAY_REFUSALS } from '../play/refusals';
import { type Fight, fightOf, Fights, MOST_FIGHTERS } from './documents';
import { breakUp, leaveFight } from './ending';
import { FighterJoined, FightStarted } from './events';
import { checkTurn, pass } from './rounds';
import { recordOf, viewFight } from './view';

const rule = PLAY_RULES.rounds;

const fightId = about(id, 'Fight', 'The fight.');
const sideName = about(name, 'Side', 'What the side is called, such as The children.', {
  seenBy: SEEN_BY.table,
});

const withFight = ({ picture }: Turn, { id }: Fight) => ({
  fight: viewFight(picture, picture.require(Fights, id)),
});

function findFight(scene: Scene, given: string): Fight | undefined {
  const fight = scene.find(Fights, given, 'fightId');
  if (!fight?.over) return fight;
  return scene.refuse(
    PLAY_REFUSALS.NOT_FIGHTING('That fight is over.', { field: 'fightId', rule: PLAY_RULES.fightEnds }),
  );
}

function checkNewFighter(scene: Scene, fighter: FateCharacter, field: Field): void {
  const { id, name, visibility } = fighter;
  refuseIfUnborn(scene, fighter, field);
  if (visibility === 'OPEN') refuseIfTakenOut(scene, fighter, field);
  if (visibility === 'HIDDEN')
    scene.refuse(
      HIDDEN_CHARACTER(`${name} is hidden. Mask or reveal them first.`, { field, rule: SECRET_RULES.hidden }),
    );
  if (fightOf(scene.state, id))
    scene.refuse(PLAY_REFUSALS.ALREADY_FIGHTING(`${name} is already in a fight.`, { field, rule }));
}

function checkSize(scene: Scene, fighters: number, field: Field): void {
  if (fighters > MOST_FIGHTERS)
    scene.refuse(LIMIT_EXCEEDED(`A fight holds at most ${MOST_FIGHTERS} fighters.`, { field }));
}

const sideInput = inputType('FateFightSideInput', 'Those who fight together.', {
  name: sideName,
  characterIds: about(list(id, MOST_FIGHTERS), 'Who', 'Its fighters. They may be masked, but not hidden.'),
});

export const fightStart = defineCommand({
  name: 'fateFightStart',
  by: 'GM',
  handlesHidden: true,
  input: commandInput('A fight of many.', { sides: about(list(sideInput, 10), 'Sides', 'From two to ten.') }),
  decide({ sides }, scene) {
    const fighters = sides.flatMap(({ name, characterIds }) =>
      characterIds.map((characterId) => ({ characterId, side: name.trim() })),
    );
    checkSize(scene, fighters.length, 'sides');
    if (scene.refusals.length > 0) return undefined;
    if (sides.length < 2)
      scene.refuse(INVALID_INPUT('A fight needs at least two sides.', { field: 'sides', rule }));
    readEach([...sides.entries()], ([index, side]) => {
      const field = `sides.${index}.characterIds`;
      if (side.characterIds.length === 0)
        scene.refuse(INVALID_INPUT(`Nobody fights for ${side.name}.`, { field }));
      if (sides.slice(0, index).some((earlier) => sameName(earlier.name, side.name)))
        scene.refuse(INVALID_INPUT('Each side needs a name of its own.', { field: `sides.${index}.name` }));
      readEach([...new Set(side.characterIds)], (characterId) => {
        const fighter = scene.findInPlay(Characters, characterId, field);
        if (!fighter) return;
        checkNewFighter(scene, fighter, field);
        if (fighters.filter((each) => each.characterId === characterId).length > 1)
          scene.refuse(INVALID_INPUT(`${fighter.name} is named twice.`, { field }));
      });
    });
    return (turn) => {
      const fight = turn.add(Fights, { round: 1, over: false, fighters, actedIds: [] });
      turn.announce(FightStarted, { fight: recordOf(turn.state, fight) });
      followFight(turn, fight.id);
      return withFight(turn, fight);
    };
  },
});

export const fightJoin = defineCommand({
  name: 'fateFightJoin',
  by: 'PLAYER',
  input: commandInput('Someone who joins a fight of many.', {
    fightId,
    characterId: about(
      id,
      'Character',
      'Who joins. They act in this round, unless they already did before leaving it.',
    ),
    side: about(sideName, 'Side', "One of the fight's sides, or a new one."),
  }),
  decide(input, scene) {
    const [fight, fighter] = [findFight(scene, input.fightId), scene.play(Characters, input.characterId)];
    if (!fight || !fighter) return undefined;
    checkNewFighter(scene, fighter, 'characterId');
    checkSize(scene, fight.fighters.length + 1, 'characterId');
    const known = fight.fighters.map(({ side }) => side);
    const side = known.find((each) => sameName(each, input.side)) ?? input.side.trim();
    scene.warn(...nearMiss('side', side, known, 'side'));
    scene.askGm("Joining a fight is the GM's to allow.", 'side', rule);
    return (turn) => {
      turn.update(Fights, fight.id, { fighters: [...fight.fighters, { characterId: fighter.id, side }] });
      turn.announce(FighterJoined, { fightId: fight.id, character: refTo(fighter), sideName: side });
      followFight(turn, fight.id);
      return withFight(turn, fight);
    };
  },
});

function findFighter(
  scene: Scene,
  characterId: string,
): { fighter: FateCharacter; fight: Fight } | undefined {
  const fighter = scene.play(Characters, characterId);
  const fight = fighter && fightOf(scene.state, characterId);
  if (fighter && fight) return { fighter, fight };
  return (
    fighter &&
    scene.refuse(
      PLAY_REFUSALS.NOT_FIGHTING(`${fighter.name} is in no fight.`, { field: 'characterId', rule }),
    )
  );
}

export const fightPass = defineCommand({
  name: 'fateFightPass',
  by: 'PLAYER',
  input: commandInput('A fighter who begins no exchange in this round.', {
    characterId: about(id, 'Character', 'Who holds back. They still answer any attack.'),
    round: about(maybe(int()), 'Round', 'Keeps a late pass out of the next round.', { only: 'PROGRAMS' }),
  }),
  decide({ characterId, round }, scene) {
    const found = findFighter(scene, characterId);
    if (!found) return undefined;
    const { fighter, fight } = found;
    checkTurn(scene, fight, fighter);
    if (round !== null && round !== fight.round)
      scene.refuse(
        INVALID_INPUT(`This was meant for round ${round}, but the fight is in round ${fight.round}.`, {
          field: 'round',
          rule,
        }),
      );
    return (turn) => {
      pass(turn, fight.id, fighter);
      followFight(turn, fight.id);
      return withFight(turn, fight);
    };
  },
});

export const fightLeave = defineCommand({
  name: 'fateFightLeave',
  by: 'PLAYER',
  input: commandInput('A fighter who runs away or gives up.', {
    characterId: about(id, 'Character', 'Who leaves.'),
  }),
  decide({ characterId }, scene) {
    const found = findFighter(scene, characterId);
    if (!found) return undefined;
    scene.askGm("Getting out of a fight is the GM's to allow.", 'characterId', PLAY_RULES.fightEnds);
    return (turn) => {
      leaveFight(turn, found.fight, found.fighter);
      return withFight(turn, found.fight);
    };
  },
});

export const fightEnd = defineCommand({
  name: 'fateFightEnd',
  by: 'GM',
  openCaption: true,
  input: commandInput('A fight of many to end.', { fightId }),
  decide(input, scene) {
    const fight = findFight(scene, input.fightId);
    if (!fight) return undefined;
    return (turn) => {
      breakUp(turn, fight);
      return withFight(turn, fight);
    };
  },
});
