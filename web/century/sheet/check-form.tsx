import { graphql, type VariablesOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { type RollVisibility, useResults, VisibilityField } from '../../log/roll-fields';
import { useTable } from '../../table/table';
import { More } from '../../ui/card';
import { ChooseOne } from '../../ui/choices';
import { Odds } from '../../ui/dice';
import { optionsOf, Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { signed } from '../../ui/text';
import { keyOptions, type Stat, STATS } from '../terms';
import type { OfCharacter } from './character';
import { edgeOf, KnackFields, NO_EDGE, rollOf, RulingFields } from './edge';

const ODDS = graphql(`
  query CheckOdds(
    $characterId: ID!
    $stat: CenturyStat!
    $knack: String
    $luck: CenturyLuck
    $modifier: Int!
    $advantage: Boolean!
  ) {
    odds: centuryNextCheckOdds(
      characterId: $characterId
      stat: $stat
      knack: $knack
      luck: $luck
      modifier: $modifier
      advantage: $advantage
    ) {
      failure {
        probability
      }
      partial {
        probability
      }
      success {
        probability
      }
      modifiers {
        value
        source
      }
      droppedBecause
    }
  }
`);

function CheckOdds(check: VariablesOf<typeof ODDS>) {
  const { data, error } = useQuery(ODDS, check);
  if (error !== undefined || !data?.odds) return <p class="hint odds-space">{error}</p>;
  const { failure, partial, success, modifiers, droppedBecause } = data.odds;
  const sum = modifiers.map(({ value, source }) => `${signed(value)} ${source}`);
  return (
    <div class="odds-space">
      <p class="hint">{[...sum, droppedBecause].filter(Boolean).join(' · ')}</p>
      <Odds
        bands={[
          { ...failure, label: 'failure', tone: 'bad' },
          { ...partial, label: 'partial', tone: 'mixed' },
          { ...success, label: 'success', tone: 'good' },
        ]}
      />
    </div>
  );
}

export function CheckForm({
  character,
  stat: firstStat,
  knack = '',
}: OfCharacter & { stat: Stat; knack?: string }) {
  const characterId = character.id;
  const concealed = useTable().cast.some(({ id, visibility }) => id === characterId && visibility !== 'OPEN');
  const initial = { ...NO_EDGE, knack, stat: firstStat, caption: '', visibility: '' as RollVisibility };
  const form = useForm(`check:${characterId}:${knack || firstStat}`, initial, { stayOpen: true });
  const { onDone, shown } = useResults();
  const { stat, caption, visibility } = form.values;
  const roll = () =>
    form.send(
      'centuryCheckRoll',
      { characterId, stat, ...rollOf(form.values), visibility: visibility || undefined },
      { caption, onDone },
    );
  return (
    shown ?? (
      <Form form={form} submit="Roll" onSubmit={roll}>
        <TextField
          field={form.field('caption')}
          label="What for"
          placeholder="Optional: it goes in the log"
        />
        {knack && <ChooseOne field={form.field('stat')} label="Stat" options={keyOptions(STATS)} />}
        <KnackFields character={character} field={form.field} />
        <More label="More choices">
          <VisibilityField field={form.field('visibility')} concealed={concealed} />
          <RulingFields field={form.field} />
        </More>
        <CheckOdds characterId={characterId} stat={stat} {...edgeOf(form.values)} />
      </Form>
    )
  );
}

export function ConForm({ character }: OfCharacter) {
  const characterId = character.id;
  const { cast, isGm, playersEnterDice } = useTable();
  const form = useForm(`con:${characterId}`, { ...NO_EDGE, caption: '', markId: '' }, { stayOpen: true });
  const { onDone, shown } = useResults();
  const { caption, markId } = form.values;
  const roll = () =>
    form.send(
      'centuryConAttempt',
      { characterId, markId: markId || undefined, ...rollOf(form.values) },
      { caption, onDone },
    );
  return (
    shown ?? (
      <Form form={form} submit="Try it on" onSubmit={roll}>
        <TextField
          field={form.field('caption')}
          label="The pitch"
          placeholder="Optional: it goes in the log"
        />
        <Select
          field={form.field('markId')}
          label="The mark"
          blank="A passer-by"
          options={optionsOf(cast.filter(({ id }) => id !== characterId))}
        />
        <KnackFields character={character} field={form.field} />
        {(isGm || playersEnterDice) && (
          <More label="More choices">
            <RulingFields field={form.field} />
          </More>
        )}
        <CheckOdds characterId={characterId} stat="CHARMING" {...edgeOf(form.values)} />
      </Form>
    )
  );
}
