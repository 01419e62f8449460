import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { useTable } from '../../table/table';
import { CommandButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { Form, useForm } from '../../ui/form';
import { SendBackButton } from '../gm/send-back';
import {
  AspectPurchases,
  planInput,
  planValues,
  PotentialLeft,
  SkillPurchases,
  TrainingFields,
} from '../growing/plan-fields';
import { SentBack } from '../growing/spend-form';
import { Placing } from '../pyramid/placing';
import { actionsOf, type OfCharacter } from '../sheet/character';
import { describePlan, describeRaises, PLAN, type Plan, RAISE, type Raise } from '../terms';

const ADVANCEMENTS = graphql(
  `
    query FateAdvancements {
      fateAdvancements {
        step
        note
        character {
          id
          name
        }
        plan {
          ...Plan
        }
        directedRaises {
          ...Raise
        }
        raises {
          ...Raise
        }
      }
    }
  `,
  [PLAN, RAISE],
);

type Advancement = ResultOf<typeof ADVANCEMENTS>['fateAdvancements'][number] & { plan: Plan };

function BuyForm({ character }: OfCharacter) {
  const characterId = character.id;
  const form = useForm(`advance:${characterId}`, { ...planValues(), raises: [] as Raise[] });
  const { skillPurchases, aspects, training } = planInput(form.values);
  // The GM places a trainer's points first.
  const placesNow = !training && skillPurchases + aspects.length > 0;
  const ask = () =>
    form.send('fateAdvancementSubmit', {
      characterId,
      skillPurchases,
      aspects,
      trainer: training?.trainer,
      raises: placesNow ? form.values.raises : [],
    });
  return (
    <Form form={form} submit="Ask the GM" onSubmit={ask}>
      <PotentialLeft character={character} values={form.values} />
      <SkillPurchases field={form.field('skillPurchases')} max={character.potential ?? 0} />
      <TrainingFields field={form.field('training')} trainer={form.field('trainer')} offers={[{}]} />
      <AspectPurchases field={form.field('aspects')} character={character} />
      {placesNow && (
        <Placing
          field={form.field('raises')}
          whose={{ characterId, directing: false, skillPurchases, aspects }}
        />
      )}
    </Form>
  );
}

export function AdvanceButton({ character }: OfCharacter) {
  const underWay = actionsOf(character, 'fateAdvancementWithdraw').length > 0;
  if (underWay || actionsOf(character, 'fateAdvancementSubmit').length === 0) return null;
  return (
    <DialogButton id={`advance:${character.id}`} label="Spend Potential" title={`${character.name} grows`}>
      <BuyForm character={character} />
    </DialogButton>
  );
}

function PlaceForm({ advancement: { character, plan, step, raises } }: { advancement: Advancement }) {
  const characterId = character.id;
  const directing = step === 'DIRECTING';
  const form = useForm(`advance:${characterId}:placing`, { raises: raises ?? [] }, { occasion: step });
  const { skillPurchases, aspects, training } = plan;
  const send = () =>
    directing
      ? form.send('fateAdvancementDirect', { characterId, ...form.values })
      : form.send('fateAdvancementSubmit', {
          characterId,
          skillPurchases,
          aspects,
          trainer: training?.trainer,
          ...form.values,
        });
  return (
    <Form form={form} submit={directing ? 'Set the lessons' : 'Ask the GM'} onSubmit={send}>
      <Placing field={form.field('raises')} whose={{ characterId, directing }} />
    </Form>
  );
}

function AdvancementCard({ advancement }: { advancement: Advancement }) {
  const { isGm, myWaits } = useTable();
  const { character, plan, step, note, directedRaises, raises } = advancement;
  const characterId = character.id;
  const title = `${character.name} grows`;
  const awaited = myWaits.some(
    (wait) => wait.character?.id === characterId && wait.mutation.startsWith('fateAdvancement'),
  );
  const placed = [...(directedRaises ?? []), ...(raises ?? [])];
  return (
    <Card tone={awaited ? 'now' : undefined} title={title}>
      <p>
        {describePlan(plan)} {placed.length > 0 && describeRaises(placed)}
      </p>
      <SentBack note={note} />
      {awaited && step !== 'REVIEW' && <PlaceForm key={step} advancement={advancement} />}
      <div class="row">
        {!awaited && (
          <span class="hint grow">{isGm ? 'Their player has points to place.' : 'It is with the GM.'}</span>
        )}
        {isGm && step === 'REVIEW' && (
          <>
            <CommandButton look="primary" mutation="fateAdvancementApprove" input={{ characterId }}>
              Approve it
            </CommandButton>
            <SendBackButton
              mutation="fateAdvancementReturn"
              character={character}
              directed={!!directedRaises?.length}
            />
          </>
        )}
        {!awaited && step === 'SPENDING' && (
          <DialogButton id={`advance-for:${characterId}`} label="Place them" title={title}>
            <PlaceForm advancement={advancement} />
          </DialogButton>
        )}
        <CommandButton look="quiet" mutation="fateAdvancementWithdraw" input={{ characterId }}>
          Drop it
        </CommandButton>
      </div>
    </Card>
  );
}

/** The advancements under way whose terms the viewer may read. */
export function Advancements() {
  const all = useQuery(ADVANCEMENTS, {}).data?.fateAdvancements ?? [];
  return (
    <>
      {all.map(
        ({ plan, ...rest }) =>
          plan && <AdvancementCard key={rest.character.id} advancement={{ ...rest, plan }} />,
      )}
    </>
  );
}
