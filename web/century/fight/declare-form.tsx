import { useEffect, useRef } from 'preact/hooks';
import type { InputOf } from 'rulekeeper/client';
import { FacesField, facesOf } from '../../log/roll-fields';
import { More, Pending, Pips } from '../../ui/card';
import { Checkbox, ChooseOne } from '../../ui/choices';
import { optionsOf, Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import { type Fight, nameOf } from '../scene';
import { type OfCharacter, openActions, useCharacter } from '../sheet/character';
import { FIGHT_ACTIONS, type FightAction, keyOptions, type Stat, STATS } from '../terms';
import { RoundOdds } from './round-odds';
import { StandingOrder } from './standing-order';

type Declaration = InputOf<'centuryActionDeclare'>;
type Range = NonNullable<Declaration['range']>;

const MODES = { ALL_OUT: 'Hit hard', CAREFUL: 'Pick your moment', DEFEND: 'Guard, and jeer' };
const isMode = (action: string): action is keyof typeof MODES => action in MODES;

const BLANK = {
  action: '' as FightAction | '',
  targetId: '',
  secondTargetId: '',
  range: '' as Range | '',
  itemId: '',
  stat: '' as Stat | '',
  knack: '',
  disarm: false,
  unarmed: false,
  lucky: false,
  note: '',
  faces: '',
};

/** Narrows the declarations that the server offers by each choice in turn, so that only legal ones are shown. */
function narrow(offered: Declaration[], chosen: typeof BLANK) {
  const ofAction = offered.filter(({ action }) => action === chosen.action);
  const targetIds = [...new Set(ofAction.flatMap(({ targetId }) => targetId ?? []))];
  const targetId = targetIds.find((id) => id === chosen.targetId) ?? targetIds[0];
  const onTarget = ofAction.filter((one) => one.targetId === targetId);
  const ranges = [...new Set(onTarget.flatMap(({ range }) => range ?? []))];
  return {
    targetIds,
    targetId,
    ranges,
    range: ranges.find((range) => range === chosen.range) ?? ranges[0],
    canDisarm: onTarget.some(({ disarm }) => disarm),
    canSplit: onTarget.some(({ secondTargetId }) => secondTargetId),
  };
}

function Fields({ fight, character, onDone }: OfCharacter & { fight: Fight; onDone?: () => void }) {
  const form = useForm(`declare:${fight.id}:${character.id}`, BLANK, { occasion: fight.round });
  const { values } = form;
  const { action } = values;
  const offered = openActions(character, 'centuryActionDeclare').map(({ input }) => input);
  const actions = (Object.keys(FIGHT_ACTIONS) as FightAction[]).filter((one) =>
    offered.some((input) => input.action === one),
  );
  const { targetIds, targetId, ranges, range, canDisarm, canSplit } = narrow(offered, values);
  const targets = fight.combatants
    .map((fighter) => ({ ...fighter.character, name: nameOf(fighter) }))
    .filter(({ id }) => targetIds.includes(id));
  const disarm = canDisarm && values.disarm;
  const luck = values.lucky ? 'LUCKY' : undefined;

  // Choosing a move adds the targets and the odds, which a small screen must scroll to.
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (action) end.current?.scrollIntoView({ block: 'nearest' });
  }, [action]);

  function declare() {
    if (!action) return;
    const ability = values.stat ? { stat: values.stat, knack: optional(values.knack) } : undefined;
    const input: Declaration = {
      ...{ encounterId: fight.id, characterId: character.id, round: fight.round },
      ...{ action, targetId, range, disarm, luck, unarmed: values.unarmed },
      ...(action === 'OTHER' && { ability, itemId: optional(values.itemId) }),
      secondTargetId: canSplit && !disarm ? optional(values.secondTargetId) : undefined,
      note: optional(values.note),
      faces: facesOf(values.faces),
    };
    form.send('centuryActionDeclare', input, { onDone });
  }

  return (
    <>
      <Form form={form} submit="Declare in secret" disabled={!action} onSubmit={declare}>
        <ChooseOne
          field={form.field('action')}
          label="Fight"
          options={actions
            .filter(isMode)
            .map((value) => ({ value, label: FIGHT_ACTIONS[value], detail: MODES[value] }))}
        />
        <ChooseOne
          field={{ ...form.field('action'), problems: [] }}
          label="Or"
          options={actions
            .filter((one) => !isMode(one))
            .map((value) => ({ value, label: FIGHT_ACTIONS[value] }))}
        />
        {targetId && (
          <div class="targets">
            {' '}
            <ChooseOne
              field={{ ...form.field('targetId'), value: targetId }}
              label={action === 'HELP' ? 'Whom' : 'Against'}
              options={targets.map(({ id, name, health, maxHealth }) => ({
                value: id,
                label: name,
                detail: <Pips label="Health" value={health} max={maxHealth} />,
              }))}
            />
          </div>
        )}
        {range && ranges.length > 1 && action !== 'DEFEND' && (
          <ChooseOne
            field={{ ...form.field('range'), value: range }}
            label="How"
            options={keyOptions(ranges)}
          />
        )}
        {action === 'OTHER' && fight.droppedWeapons.length > 0 && (
          <Select
            field={form.field('itemId')}
            label="Pick up"
            blank="Nothing"
            options={optionsOf(fight.droppedWeapons.map(({ item }) => item))}
          />
        )}
        {action === 'OTHER' && (
          <div class="row">
            <Select
              field={form.field('stat', 'ability')}
              label="Roll"
              blank="No roll"
              options={keyOptions(STATS)}
            />
            <Select
              field={form.field('knack')}
              label="Knack"
              blank="None"
              options={keyOptions(character.knacks)}
            />
          </div>
        )}
        {isMode(action) && targetId && (
          <RoundOdds
            a={{ characterId: character.id, action, range, disarm, luck }}
            b={{ characterId: targetId }}
          />
        )}
        <More label="More choices">
          <TextField
            field={form.field('note')}
            label="In your own words"
            hint="Shown when the round is revealed."
          />
          {canDisarm && <Checkbox field={form.field('disarm')} label="Try to disarm" />}
          {canSplit && !disarm && (
            <Select
              field={form.field('secondTargetId')}
              label="Split the attack with"
              blank="Nobody"
              options={optionsOf(targets.filter(({ id }) => id !== targetId))}
            />
          )}
          {character.items.some(({ weapon }) => weapon) && (
            <Checkbox field={form.field('unarmed')} label="Keep weapons put away" />
          )}
          {character.luck === 'READY' && (
            <Checkbox field={form.field('lucky', 'luck')} label="Call it lucky" />
          )}
          <FacesField field={form.field('faces')} />
          <StandingOrder character={character} fight={fight} />
        </More>
      </Form>
      <div ref={end} class="form-end" />
    </>
  );
}

export function DeclareForm({
  characterId,
  ...props
}: {
  fight: Fight;
  characterId: string;
  onDone?: () => void;
}) {
  const character = useCharacter(characterId);
  return character.data ? <Fields {...props} character={character.data} /> : <Pending of={character} />;
}
