import { useTable } from '../../table/table';
import { Checkbox, Stepper } from '../../ui/choices';
import { type Field, NumberField, optionsOf, Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional, optionalNumber, signed } from '../../ui/text';
import { useCatalog } from '../catalog';
import { RankStepper } from '../rank-stepper';
import { filled, Rows } from '../rows';
import type { OfCharacter } from '../sheet/character';

/** A skill, an aspect or a Connection. `was` is its name on the sheet, if it is there already. */
interface Line {
  was?: string;
  name: string;
  level: number;
  style: string;
  secret: boolean;
}

const BLANK: Line = { name: '', level: 1, style: '', secret: false };

const TIE_KINDS = [
  { value: 'ALLIANCE', label: 'Alliance' },
  { value: 'RIVALRY', label: 'Rivalry' },
  { value: 'INFLUENCED_BY', label: 'Influenced by' },
] as const;

const TIE = {
  towardId: '',
  kind: 'ALLIANCE' as (typeof TIE_KINDS)[number]['value'],
  level: 1,
  secret: false,
};

function linesOf({ character: { skills, aspects } }: OfCharacter) {
  const ofKind = (wanted: string): Line[] =>
    aspects
      .filter(({ kind }) => kind === wanted)
      .map(({ name, level, secret }) => ({ was: name, name, level, style: '', secret }));
  return {
    skills: (skills ?? []).map(({ name, rank, style }): Line => ({
      was: name,
      name,
      level: rank,
      style: style ?? '',
      secret: false,
    })),
    aspects: ofKind('PERSONAL'),
    connections: ofKind('CONNECTION'),
  };
}

/** Only what differs is sent, so the log tells what the GM changed. A line that was taken out goes to level 0. */
function changesTo(before: Line[], after: Line[]) {
  const kept = filled(after);
  const removed = before
    .filter(({ was }) => !kept.some((line) => line.was === was))
    .map((line) => ({ ...line, level: 0 }));
  return [...removed, ...kept].flatMap((line) => {
    const old = before.find(({ was }) => was === line.was);
    const changed = <Part extends keyof Line>(part: Part) =>
      line[part] === old?.[part] ? undefined : line[part];
    const parts = {
      newName: old && changed('name'),
      level: changed('level'),
      style: changed('style'),
      secret: changed('secret'),
    };
    return Object.values(parts).some((part) => part !== undefined)
      ? { name: old?.name ?? line.name, ...parts }
      : [];
  });
}

function LevelRows({
  field,
  label,
  noun,
  secrets,
}: {
  field: Field<Line[]>;
  label: string;
  noun: string;
  secrets?: boolean;
}) {
  return (
    <Rows field={field} label={label} noun={noun} blank={BLANK}>
      {(part) => (
        <>
          <TextField field={part('name')} label="Name" />
          <Stepper field={part('level')} label="Level" min={0} />
          {secrets && <Checkbox field={part('secret')} label="Secret" />}
        </>
      )}
    </Rows>
  );
}

export function AmendForm({ character }: OfCharacter) {
  const { id: characterId, age, ageSteps } = character;
  const standard = useCatalog().skills;
  const siblings = useTable().cast.filter(({ id, npc }) => !npc && id !== characterId);
  const lines = linesOf({ character });
  // The sheet is the occasion, so that a draft made before it changed cannot undo the change.
  const form = useForm(
    `amend:${characterId}`,
    {
      ...lines,
      age: String(age),
      ageSteps,
      ties: [] as (typeof TIE)[],
      reason: '',
    },
    { occasion: JSON.stringify(lines) },
  );
  const { values } = form;
  const newAge = optionalNumber(values.age);
  const amend = () =>
    form.send('fateCharacterAmend', {
      characterId,
      reason: values.reason,
      age: newAge === age ? undefined : newAge,
      ageSteps: values.ageSteps === ageSteps ? undefined : values.ageSteps,
      skills: changesTo(lines.skills, values.skills).map(({ name, newName, level, style }) => ({
        name,
        newName,
        rank: level,
        style: optional(style ?? ''),
      })),
      aspects: changesTo(lines.aspects, values.aspects).map(({ name, newName, level, secret }) => ({
        name,
        newName,
        level,
        secret,
      })),
      connections: changesTo(lines.connections, values.connections).map(({ name, newName, level }) => ({
        name,
        newName,
        level,
      })),
      ties: values.ties,
    });
  return (
    <Form form={form} submit="Amend the sheet" onSubmit={amend}>
      <div class="row">
        <NumberField field={form.field('age')} label="Age in 1939" min={0} />
        <Stepper field={form.field('ageSteps')} label="Age steps" show={signed} />
      </div>
      <Rows field={form.field('skills')} label="Skills" noun="skill" blank={BLANK}>
        {(part, { name, style }) => (
          <>
            <TextField field={part('name')} label="Skill" suggestions={standard.map((skill) => skill.name)} />
            <RankStepper field={part('level')} label="Rank" />
            {(style || standard.some((skill) => skill.needsStyle && skill.name === name)) && (
              <TextField field={part('style')} label="Style" />
            )}
          </>
        )}
      </Rows>
      <LevelRows field={form.field('aspects')} label="Aspects" noun="aspect" secrets />
      <LevelRows field={form.field('connections')} label="Connections" noun="Connection" />
      {!character.npc && (
        <Rows field={form.field('ties')} label="Ties to set" noun="tie" blank={TIE}>
          {(part) => (
            <>
              <Select field={part('kind')} label="Feeling" options={TIE_KINDS} />
              <Select field={part('towardId')} label="Toward" options={optionsOf(siblings)} />
              <Stepper field={part('level')} label="Level" min={0} />
              <Checkbox field={part('secret')} label="Secret" />
            </>
          )}
        </Rows>
      )}
      <TextField field={form.field('reason')} label="Why" hint="Whoever sees a change reads this." required />
    </Form>
  );
}
