import { More } from '../../ui/card';
import { Form, useForm } from '../../ui/form';
import { actionsOf, type OfCharacter } from '../sheet/character';
import { type OfCheck, useOwnCheck } from './check';
import { CheckOdds, PLAIN_THROW, SkillField, ThrowFields, throwOf } from './throw-fields';

export function AnswerForm({ check, character }: OfCheck & OfCharacter) {
  const {
    id: checkId,
    ageMatters,
    exchange,
    sides: [challenge],
  } = check;
  const [, setOwnCheck] = useOwnCheck();
  const usual = actionsOf(character, 'fateCheckAnswer').find(({ input }) => input.checkId === checkId)?.input;
  // An unseen blow has no skill to match, so they start from the one that they would attack with.
  const attack = exchange && !challenge ? actionsOf(character, 'fateExchangeRoll')[0]?.input : undefined;
  const form = useForm(`answer:${checkId}`, { ...PLAIN_THROW, skill: (attack ?? usual)?.skill ?? '' });
  const { skill, modifier } = form.values;
  const answer = () =>
    form.send(
      'fateCheckAnswer',
      { checkId, skill, ...throwOf(form.values, usual?.visibility) },
      { onDone: () => setOwnCheck(checkId) },
    );
  return (
    <Form form={form} submit={`Answer for ${character.name}`} onSubmit={answer}>
      <SkillField field={form.field('skill')} character={character} />
      {exchange && <p class="hint">Athletics only dodges. Any other skill hits back.</p>}
      {challenge && (
        <CheckOdds
          characterId={character.id}
          skill={skill}
          ageMatters={ageMatters}
          modifier={modifier}
          difficulty={challenge.total}
          opposed
        />
      )}
      <More label="More choices">
        <ThrowFields field={form.field} character={character} fight={exchange} />
      </More>
    </Form>
  );
}
