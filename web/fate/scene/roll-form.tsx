import { graphql } from 'rulekeeper/client';
import { usePlace, useTab } from '../../table/memory';
import { useTable } from '../../table/table';
import type { ButtonLook } from '../../ui/button';
import { More } from '../../ui/card';
import { Checkbox, ChooseOne } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { optionsOf, Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import { RankStepper } from '../rank-stepper';
import { actionsOf, type OfCharacter, WithCharacter } from '../sheet/character';
import { useOwnCheck } from './check';
import { AnswerField, CheckOdds, PLAIN_THROW, SkillField, ThrowFields, throwOf } from './throw-fields';

const ROLL = graphql(`
  mutation FateRoll($input: FateCheckRollInput!, $options: CommandOptions) {
    result: fateCheckRoll(input: $input, options: $options) {
      onlyWarned
      refusals {
        message
        field
      }
      check {
        id
      }
    }
  }
`);

const FIGHT = graphql(`
  mutation FateFight($input: FateExchangeRollInput!, $options: CommandOptions) {
    result: fateExchangeRoll(input: $input, options: $options) {
      onlyWarned
      refusals {
        message
        field
      }
      check {
        id
      }
    }
  }
`);

const AGAINST = [
  { value: 'difficulty', label: 'A difficulty' },
  { value: 'opponent', label: 'Someone' },
  { value: 'nothing', label: 'Just roll' },
] as const;

export function RollForm({
  character,
  skill: given,
  fight = false,
}: OfCharacter & { skill?: string; fight?: boolean }) {
  const characterId = character.id;
  const { cast, isGm, playable } = useTable();
  const [, setTab] = useTab();
  const [, setOwnCheck] = useOwnCheck();
  const usual = actionsOf(character, fight ? 'fateExchangeRoll' : 'fateCheckRoll')[0]?.input;
  const id = `roll:${characterId}:${given ?? fight}`;
  // A fight is many rolls with one skill against one opponent, so each starts from the last that was made.
  const [last, setLast] = usePlace<{ skill?: string; opponentId?: string }>(`last-${id}`, {});
  const initial = {
    ...PLAIN_THROW,
    caption: '',
    final: false,
    answer: '',
    skill: given ?? last.skill ?? usual?.skill ?? '',
    against: 'difficulty' as (typeof AGAINST)[number]['value'],
    difficulty: 1,
    opponentId: last.opponentId ?? '',
    ageMatters: false,
  };
  const form = useForm(id, initial);
  const { skill, difficulty, opponentId, ageMatters, modifier, final, caption } = form.values;
  const against = fight ? 'opponent' : form.values.against;
  const others = cast.filter(({ id }) => id !== characterId);
  const opponent = against === 'opponent' ? others.find(({ id }) => id === opponentId) : undefined;

  // Whoever plays both sides can roll both at once.
  const answering = playable.find((one) => one === opponent);
  const answer = answering && optional(form.values.answer);

  function onDone({ check }: { check: { id: string } | null }) {
    setLast({ skill, opponentId });
    setOwnCheck(check?.id);
    setTab('play');
  }

  function roll() {
    const input = { characterId, skill, ageMatters, final, ...throwOf(form.values, usual?.visibility) };
    const opposed = { ...input, opponent: { characterId: opponentId, skill: answer } };
    if (fight) form.request(FIGHT, opposed, { caption, onDone });
    else if (against === 'opponent') form.request(ROLL, opposed, { caption, onDone });
    else
      form.request(
        ROLL,
        { ...input, difficulty: against === 'difficulty' ? difficulty : undefined },
        { caption, onDone },
      );
  }

  const odds = { characterId, skill, ageMatters, modifier };
  return (
    <Form form={form} submit={fight ? 'Have at them' : 'Roll'} onSubmit={roll}>
      {!given && <SkillField field={form.field('skill')} character={character} />}
      {!fight && <ChooseOne field={form.field('against')} label="Against" options={AGAINST} />}
      {against === 'difficulty' && <RankStepper field={form.field('difficulty')} label="Difficulty" />}
      {against === 'opponent' && (
        <Select field={form.field('opponentId', 'opponent')} label="Opponent" options={optionsOf(others)} />
      )}
      {answering && (
        <WithCharacter key={answering.id} id={answering.id}>
          {(other) => <AnswerField field={form.field('answer')} character={other} />}
        </WithCharacter>
      )}
      <Checkbox field={form.field('ageMatters')} label="Age matters" />
      <TextField field={form.field('caption')} label="What for" placeholder="Optional: it goes in the log" />
      <More label="More choices">
        <ThrowFields field={form.field} character={character} fight={fight} />
        {isGm && <Checkbox field={form.field('final')} label="It stands as it falls" />}
      </More>
      {against === 'difficulty' && <CheckOdds {...odds} difficulty={difficulty} opposed={false} />}
      {opponent?.__typename === 'MaskedCharacter' && (
        <p class="hint">You know too little of {opponent.name} to tell the odds.</p>
      )}
      {opponent?.__typename === 'FateCharacter' && (
        <CheckOdds
          {...odds}
          opponent={{ characterId: opponentId, skill: answer ?? skill }}
          opposed
          note={`if ${opponent.name} answers with ${answer ?? skill}`}
        />
      )}
    </Form>
  );
}

export function RollButtons({ id, name, look }: { id: string; name: string; look?: ButtonLook['look'] }) {
  return (
    <>
      <DialogButton id={`roll:${id}`} look={look} label="Roll" title={`${name} rolls`}>
        <WithCharacter id={id}>{(character) => <RollForm character={character} />}</WithCharacter>
      </DialogButton>
      <DialogButton id={`fight:${id}`} label="Fight" title={`${name} fights`}>
        <WithCharacter id={id}>{(character) => <RollForm character={character} fight />}</WithCharacter>
      </DialogButton>
    </>
  );
}
