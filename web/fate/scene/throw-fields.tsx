import { graphql, type VariablesOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { FacesField, facesOf, type RollVisibility, VisibilityField } from '../../log/roll-fields';
import { useTable } from '../../table/table';
import { ChooseOne, Stepper } from '../../ui/choices';
import { Odds } from '../../ui/dice';
import { type Field, Select, TextField } from '../../ui/fields';
import { signed } from '../../ui/text';
import { useCatalog } from '../catalog';
import type { OfCharacter } from '../sheet/character';

// What every throw of the dice needs, whether it begins a check or answers one.

const ODDS = graphql(`
  query FateOdds(
    $characterId: ID!
    $skill: String!
    $ageMatters: Boolean!
    $modifier: Int!
    $difficulty: Int
    $opponent: FateOddsOpponentInput
  ) {
    odds: fateNextCheckOdds(
      characterId: $characterId
      skill: $skill
      ageMatters: $ageMatters
      modifier: $modifier
      difficulty: $difficulty
      opponent: $opponent
    ) {
      modifiers {
        value
        source
      }
      results {
        result {
          margin
        }
        chance {
          probability
        }
      }
    }
  }
`);

/** With `opposed`, drawing level is a tie and not a success. */
export function CheckOdds({
  opposed,
  note,
  ...check
}: VariablesOf<typeof ODDS> & { opposed: boolean; note?: string }) {
  const { data, error } = useQuery(ODDS, check.skill.trim() ? check : null);
  if (error !== undefined || !data) return <p class="hint chances">{error}</p>;
  const { modifiers, results } = data.odds;
  const chanceOf = (sign: number) =>
    results.reduce(
      (sum, { result, chance }) => sum + (Math.sign(result.margin) === sign ? chance.probability : 0),
      0,
    );
  return (
    <div class="chances">
      <p class="hint">
        {[...modifiers.map(({ value, source }) => `${signed(value)} ${source}`), note]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Odds
        bands={
          opposed
            ? [
                { label: 'lose', probability: chanceOf(-1), tone: 'bad' },
                { label: 'tie', probability: chanceOf(0), tone: 'mixed' },
                { label: 'win', probability: chanceOf(1), tone: 'good' },
              ]
            : [
                { label: 'failure', probability: chanceOf(-1), tone: 'bad' },
                { label: 'success', probability: chanceOf(0) + chanceOf(1), tone: 'good' },
              ]
        }
      />
    </div>
  );
}

function useSkillOptions({ character }: OfCharacter) {
  const { skills } = useCatalog();
  const held = (character.skills ?? []).map(({ name, label }) => ({
    value: name,
    label: `${name} (${label})`,
  }));
  const others = skills
    .filter(({ name }) => !held.some(({ value }) => value === name))
    .map(({ name }) => ({ value: name, label: name }));
  return [...held, ...others];
}

/** The opponent's skill, for one who may roll both sides. */
export function AnswerField({ field, character }: OfCharacter & { field: Field<string> }) {
  return (
    <Select
      field={field}
      label="They answer with"
      options={useSkillOptions({ character })}
      blank="Their choice, after this roll"
    />
  );
}

export function SkillField({ field, character }: OfCharacter & { field: Field<string> }) {
  const options = useSkillOptions({ character });
  const listed = options.some(({ value }) => value === field.value);
  return (
    <>
      <Select
        field={listed ? field : { ...field, problems: [] }}
        label="Skill"
        options={options}
        blank="Something else…"
      />
      {!listed && <TextField field={field} label="Its name" required />}
    </>
  );
}

/** Blank leaves it to the server, which goes by the skill. */
type Intent = '' | 'attack' | 'dodge';

export const PLAIN_THROW = { modifier: 0, faces: '', visibility: '' as RollVisibility, intent: '' as Intent };

type Throw = typeof PLAIN_THROW;

/** `usual` is the visibility that the server offers for this character's rolls. */
export const throwOf = (
  { modifier, faces, visibility, intent }: Throw,
  usual?: Exclude<RollVisibility, ''> | null,
) => ({
  modifier,
  faces: facesOf(faces),
  visibility: visibility || usual,
  dodge: intent ? intent === 'dodge' : undefined,
});

interface ThrowProps extends OfCharacter {
  field: ((name: 'modifier') => Field<number>) &
    ((name: 'faces') => Field<string>) &
    ((name: 'visibility') => Field<RollVisibility>) &
    ((name: 'intent') => Field<Intent>);
  fight: boolean;
}

export function ThrowFields({ field, character, fight }: ThrowProps) {
  const { isGm } = useTable();
  const intents = [
    { value: '', label: 'As the skill suggests' },
    { value: 'attack', label: 'Attack' },
    { value: 'dodge', label: 'Only dodge' },
  ] as const;
  return (
    <>
      {fight && <ChooseOne field={field('intent')} label="Intent" options={intents} />}
      {isGm && <Stepper field={field('modifier')} label="For the situation" show={signed} />}
      <VisibilityField field={field('visibility')} concealed={character.visibility !== 'OPEN'} />
      <FacesField field={field('faces')} />
    </>
  );
}
