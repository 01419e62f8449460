import { ActionButtons, only, useActions } from '../forms';
import { SettingsForm } from '../gm/settings-form';
import type { GameScreens } from '../table/game';
import { Card } from '../ui/card';
import { checkIdOf, EVENT_FIELDS } from './entries';
import { FORM_LOOKS } from './looks';
import { Play, Stage } from './play';
import { Sheet } from './sheet/sheet';

function NewCharacters() {
  return (
    <ActionButtons
      actions={only(useActions(null), 'fateNpcCreate', 'fateNpcsCreate', 'fateCharacterCreate')}
    />
  );
}

function HouseRules() {
  const [rules] = only(useActions(null), 'fateHouseRulesSet');
  return <Card title="House rules">{rules && <SettingsForm actionKey={rules.key} />}</Card>;
}

const THREE_DAYS = 259_200;

export const fate: GameScreens = {
  title: 'FATE children',
  pitch: 'Grow up as brothers and sisters in Britain, and face 1939 together.',
  theme: 'fate',
  setUp: {
    table: [],
    post: [
      { mutation: 'fateHouseRulesSet', input: { gmSetsDifficulties: true } },
      { mutation: 'fatePlayDeadlineSet', input: { answerSeconds: THREE_DAYS } },
    ],
  },
  eventFields: EVENT_FIELDS,
  subjectOf: checkIdOf,
  forms: FORM_LOOKS,
  Play,
  Stage,
  Sheet,
  NewCharacters,
  Settings: HouseRules,
};
