import { Standing } from '../../cast/standing';
import { useTable } from '../../table/table';
import { Card, Secret } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { ConfirmButton } from '../../ui/form';
import { SheetTools } from '../gm/sheet-tools';
import { BrickFace, Pyramid } from '../pyramid/pyramid';
import { AdvanceButton } from '../scene/advancements';
import { RollButtons, RollForm } from '../scene/roll-form';
import { type OfCharacter, openActions, WithCharacter } from './character';
import { LifeStory } from './life-story';
import { Boxes, FatePoints, Wounds } from './marks';
import { FamilyTies } from './ties';

function Aspects({ character }: OfCharacter) {
  const reveals = openActions(character, 'fateAspectReveal');
  const lines = character.condition.aspectBoxes.map((line) => ({
    ...line,
    aspect: character.aspects.find(({ key }) => key === line.key),
  }));
  const isOwn = ({ aspect }: (typeof lines)[number]) => aspect?.kind === 'PERSONAL';
  return (
    <ul class="lines aspects">
      {[...lines.filter(isOwn), ...lines.filter((line) => !isOwn(line))].map(
        ({ key, title, boxes, ticked, aspect }) => {
          const reveal = reveals.find(({ input }) => input.aspect === key);
          return (
            <li key={key}>
              <span class="grow">{title}</span>
              <Boxes label={title} count={boxes} ticked={ticked} />
              {aspect?.secret && (
                <div class="row">
                  <Secret>
                    {aspect.publicLevel > 0
                      ? `Really ${aspect.level}; the table sees ${aspect.publicLevel}`
                      : 'Secret'}
                  </Secret>
                  {reveal && (
                    <ConfirmButton
                      look="quiet"
                      label="Reveal"
                      name={reveal.label}
                      mutation="fateAspectReveal"
                      input={reveal.input}
                    >
                      Everyone will learn the truth about “{title}”.
                    </ConfirmButton>
                  )}
                </div>
              )}
            </li>
          );
        },
      )}
    </ul>
  );
}

function Skills({ character, playable }: OfCharacter & { playable: boolean }) {
  const { id, skills } = character;
  if (!skills) return <p class="empty">Only their player and the GM know.</p>;
  if (skills.length === 0) {
    const grows = playable && openActions(character, 'fateAdvancementSubmit').length > 0;
    return <p class="empty">Average at everything, so far.{grows && ' Spend Potential to learn.'}</p>;
  }
  if (!playable) return <Pyramid skills={skills} />;
  return (
    <>
      <Pyramid
        skills={skills}
        brick={(skill) => (
          <DialogButton
            key={skill.name}
            id={`roll:${id}:${skill.name}`}
            class="brick"
            label={<BrickFace skill={skill} />}
            name={`Roll ${skill.name}`}
            title={`Roll ${skill.name}`}
          >
            <RollForm character={character} skill={skill.name} />
          </DialogButton>
        )}
      />
      <p class="hint">Tap a skill to roll it. Any other is Average.</p>
    </>
  );
}

function SheetView({ character }: OfCharacter) {
  const { id, name, npc, age, birthYear, description, potential, fatePoints, condition } = character;
  const playable = useTable().mayPlay(id);
  return (
    <Card class="identity" title={name} aside={<Standing id={id} />}>
      <div class="particulars">
        <span>
          Aged {age}, born {birthYear}
        </span>
        <FatePoints count={fatePoints} />
        {!npc && potential !== null && <span>{potential} Potential</span>}
      </div>
      {description && <p class="prose">{description}</p>}
      {playable && (
        <div class="row">
          <RollButtons id={id} name={name} look="primary" />
          <AdvanceButton character={character} />
        </div>
      )}
      <div class="columns">
        <div class="stack">
          <h3>Skills</h3>
          <Skills character={character} playable={playable} />
          <h3>Wounds</h3>
          <Wounds condition={condition} />
        </div>
        <div>
          <h3>Aspects</h3>
          <Aspects character={character} />
        </div>
      </div>
    </Card>
  );
}

export function Sheet({ id }: { id: string }) {
  return <WithCharacter id={id}>{(character) => <SheetView character={character} />}</WithCharacter>;
}

export function SheetAndStory({ id }: { id: string }) {
  const { isGm } = useTable();
  return (
    <WithCharacter id={id}>
      {(character) => (
        <>
          <SheetView character={character} />
          {isGm && <SheetTools character={character} />}
          {!character.npc && (
            <div class="columns">
              <LifeStory id={id} name={character.name} />
              <FamilyTies focusId={id} />
            </div>
          )}
        </>
      )}
    </WithCharacter>
  );
}
