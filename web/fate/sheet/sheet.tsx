import { Belongings } from '../../cast/belongings';
import { PLACED_ON_CHARACTER } from '../../cast/placed';
import { Standing } from '../../cast/standing';
import { ActionButtons, type Listed, only, OpenAction, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { Card, Secret } from '../../ui/card';
import { useChoices } from '../choices';
import { GROWING } from '../growing/generation';
import { BrickFace, Pyramid } from '../pyramid/pyramid';
import { ADVANCING } from '../scene/advancements';
import { ROLLS, useShowDice } from '../scene/check';
import { type OfCharacter, WithCharacter } from './character';
import { LifeStory } from './life-story';
import { Boxes, FatePoints, Wounds } from './marks';
import { FamilyTies } from './ties';

interface Props extends OfCharacter {
  actions: Listed[] | undefined;
}

function Aspects({ character, actions }: Props) {
  const lines = character.condition.aspectBoxes.map((line) => ({
    ...line,
    aspect: character.aspects.find(({ key }) => key === line.key),
  }));
  const isOwn = ({ aspect }: (typeof lines)[number]) => aspect?.kind === 'PERSONAL';
  return (
    <ul class="lines aspects">
      {[...lines.filter(isOwn), ...lines.filter((line) => !isOwn(line))].map(
        ({ key, title, boxes, ticked, aspect }) => {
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
                  <OpenAction
                    action={only(actions, 'fateAspectReveal')[0]}
                    answers={{ aspect: key }}
                    omit={['aspect']}
                    look="quiet"
                    label="Reveal"
                    name={`Reveal ${title}`}
                  />
                </div>
              )}
            </li>
          );
        },
      )}
    </ul>
  );
}

function Skills({ character: { skills }, actions }: Props) {
  const [roll] = only(actions, 'fateCheckRoll');
  const showDice = useShowDice();
  if (!skills) return <p class="empty">Only their player and the GM know.</p>;
  if (skills.length === 0) {
    const grows = only(actions, 'fateAdvancementSubmit').length > 0;
    return <p class="empty">Average at everything, so far.{grows && ' Spend Potential to learn.'}</p>;
  }
  if (!roll) return <Pyramid skills={skills} />;
  return (
    <>
      <Pyramid
        skills={skills}
        brick={(skill) => (
          <OpenAction
            key={skill.name}
            action={roll}
            answers={{ skill: skill.name }}
            omit={['skill']}
            class="brick"
            label={<BrickFace skill={skill} />}
            name={`Roll ${skill.name}`}
            onDone={showDice}
          />
        )}
      />
      <p class="hint">Tap a skill to roll it. Any other is Average.</p>
    </>
  );
}

function Healing({ actions }: Pick<Props, 'actions'>) {
  const [heal] = only(actions, 'fateWoundHeal');
  return useChoices(heal, 'wound').map(({ value, label }) => (
    <OpenAction key={label} action={heal} answers={{ wound: value }} instant label={`Heal: ${label}`} />
  ));
}

const ITEM_ACTIONS = ['fateItemTransfer', 'fateItemConceal', 'fateItemReveal', 'fateItemRemove'];

/** These are on the sheet itself, or on a card of the Play tab. */
const PLACED = [
  ...PLACED_ON_CHARACTER,
  ...ROLLS,
  ...ITEM_ACTIONS,
  'fateItemGrant',
  ...GROWING,
  ...ADVANCING,
  'fateAspectReveal',
  'fateAllyHelp',
  'fateWoundHeal',
];

const unplaced = (actions: Listed[] = []) =>
  actions.filter(({ name, subjectId }) =>
    subjectId === null ? !PLACED.includes(name) : ['fateFightJoin', 'fateFightLeave'].includes(name),
  );

function SheetView({ character, actions }: Props) {
  const { id, name, npc, age, birthYear, description, potential, fatePoints, condition } = character;
  const { isGm } = useTable();
  const showDice = useShowDice();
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
      <div class="row">
        {only(actions, ...ROLLS)
          .filter(({ subjectId }) => subjectId === null)
          .map((action, index) => (
            <OpenAction
              key={action.key}
              action={action}
              look={index === 0 ? 'primary' : undefined}
              title={`${action.label}: ${name}`}
              onDone={showDice}
            />
          ))}
        <ActionButtons actions={only(actions, 'fateAdvancementSubmit')} />
      </div>
      <div class="columns">
        <div class="stack">
          <h3>Skills</h3>
          <Skills character={character} actions={actions} />
          <h3>Wounds</h3>
          <Wounds condition={condition} />
        </div>
        <div class="stack">
          <h3>Aspects</h3>
          <Aspects character={character} actions={actions} />
          <Belongings items={character.items} actions={actions} names={ITEM_ACTIONS}>
            <div class="row">
              <OpenAction
                look="quiet"
                action={only(actions, 'fateItemGrant')[0]}
                label={isGm ? undefined : 'Ask for something'}
              />
            </div>
          </Belongings>
        </div>
      </div>
      <div class="row">{!isGm && <ActionButtons actions={unplaced(actions)} />}</div>
    </Card>
  );
}

/** `brief` leaves out the life story and the family's ties. */
export function Sheet({ id, brief }: { id: string; brief?: boolean }) {
  const { isGm, mayPlay } = useTable();
  const actions = useActions(mayPlay(id) ? id : undefined);
  return (
    <WithCharacter id={id}>
      {(character) => (
        <>
          <SheetView character={character} actions={actions} />
          {isGm && (
            <Card tone="gm" title="What befalls them">
              <div class="row">
                <Healing actions={actions} />
                <ActionButtons actions={unplaced(actions)} />
              </div>
            </Card>
          )}
          {!brief && !character.npc && (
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
