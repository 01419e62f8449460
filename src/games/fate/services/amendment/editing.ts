import type * as v from 'valibot';
import {
  about,
  flag,
  id,
  inputType,
  int,
  list,
  maybe,
  name,
  oneOf,
  or,
  record,
  yesNo,
} from '../../../../kernel/input/shapes';
import type { Scene } from '../../../../kernel/referee/scene';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { describeMiss, sameName } from '../../../../kernel/text/names';
import { standardSkill } from '../../content/skills';
import { type AspectKind, aspectsCalled, aspectsOf } from '../aspects';
import { agedNow } from '../calendar';
import {
  addLevels,
  Characters,
  type Dots,
  dotsToward,
  type FateCharacter,
  type NamedLevel,
} from '../character';
import { FAMILY, parentCalled } from '../generation/plans';
import { ageInput, ageStepsInput } from '../inputs';
import { didYouMean, findNamed, namesIn, nearMiss, slipsInSkill } from '../names';

// What an amendment does to a sheet.

const TIE_KINDS = ['RIVALRY', 'ALLIANCE', 'INFLUENCED_BY'] as const;
export type TieKind = (typeof TIE_KINDS)[number];

const level = int(0, 100);
const naming = {
  name: about(name, 'Name', 'As it is on the sheet. One that the sheet lacks is added.'),
  newName: about(
    maybe(name),
    'New name',
    'What to call it instead. If the sheet has that too, the two are added together.',
    { advanced: true, hint: 'If the sheet has that name too, the two are added together.' },
  ),
};

const skillEdit = inputType('FateSkillAmendInput', 'A change to a skill.', {
  ...naming,
  rank: about(
    maybe(int(-4, 6)),
    'Rank',
    'The rank that it is to have, from -4 to 6. 0 removes it, and a new skill is otherwise Fair.',
  ),
  style: about(maybe(name), 'Style', 'Replaces its style.'),
});

const connectionEdit = inputType(
  'FateConnectionAmendInput',
  'A change to a Connection: with the family, a parent, a trainer or anyone else.',
  {
    ...naming,
    level: about(
      maybe(level),
      'Level',
      'The level that it is to have, up to 100. 0 removes it, and a new one is otherwise 1.',
      { hint: '0 removes it.' },
    ),
  },
);

const aspectEdit = inputType(
  'FateAspectAmendInput',
  'A change to an aspect. A Connection or a tie that the sheet has can be named here too.',
  {
    ...connectionEdit.entries,
    secret: about(
      maybe(yesNo),
      'Secret',
      "True keeps it to the character's player and the GM, and false shows it to the table.",
    ),
  },
);

const tieEdit = inputType(
  'FateTieAmendInput',
  'A change to what the character feels for a child, in that direction only.',
  {
    towardId: about(id, 'Tie toward', 'The other child.'),
    kind: about(oneOf(TIE_KINDS, 'FateTieKind'), 'What they feel', 'What they feel.'),
    level: about(level, 'Level', 'The level that it is to have, up to 100. 0 removes it.', {
      hint: '0 removes it.',
    }),
    secret: about(flag(), 'Secret', 'Sets what they really feel, and leaves what the table sees as it is.', {
      hint: 'Sets what they really feel, and leaves what the table sees.',
    }),
  },
);

export const editsShape = record({
  age: about(
    maybe(ageInput),
    'Age',
    'In the present year. During generation, a new phase of birth brings or takes the Potential of the phases between.',
  ),
  ageSteps: about(
    maybe(ageStepsInput),
    'Age steps',
    'In place of the steps that go with their age, up to 10 either way.',
    { advanced: true, hint: 'Added where age matters, in place of those that go with their age.' },
  ),
  skills: about(or(list(skillEdit), []), 'Skills', 'Skills to add, rename, move or remove.'),
  aspects: about(or(list(aspectEdit), []), 'Aspects', 'Aspects to add, rename, move, hide or remove.'),
  connections: about(
    or(list(connectionEdit), []),
    'Connections',
    'Connections to add, rename, move or remove.',
  ),
  ties: about(or(list(tieEdit), []), 'Ties', 'Rivalry, Alliance and Influenced-by.'),
});
export type Edits = v.InferOutput<typeof editsShape>;
type LevelEdit = Edits['connections'][number];

export interface Renaming {
  kind: AspectKind | 'SKILL';
  from: string;
  to: string;
  /** True for a secret aspect, whose new name must reach nothing that the table reads. */
  secret: boolean;
}

const withDots = (all: readonly Dots[], towardId: string, dots: number): Dots[] =>
  (dotsToward(all, towardId) === 0 ? [...all, { towardId, dots }] : all)
    .map((each) => (each.towardId === towardId ? { towardId, dots } : each))
    .filter((each) => each.dots !== 0);

/** Makes the edits one after another, telling the scene of any that cannot be made. */
export class SheetEditor {
  readonly renamings: Renaming[] = [];

  constructor(
    private readonly scene: Scene,
    public sheet: FateCharacter,
  ) {}

  make({ age, ageSteps, skills, aspects, connections, ties }: Edits): this {
    if (age !== null) this.set(agedNow(this.scene.state, age));
    if (ageSteps !== null) this.set({ ageSteps });
    skills.forEach((edit, index) => this.skill(edit, `skills.${index}`));
    aspects.forEach((edit, index) => this.anyAspect(edit, `aspects.${index}`));
    connections.forEach((edit, index) => this.connection(edit, `connections.${index}`));
    this.scene.state.prefetch(
      Characters,
      ties.map(({ towardId }) => towardId),
    );
    ties.forEach((edit, index) => this.tie(edit, `ties.${index}`));
    return this;
  }

  private set(fields: Partial<FateCharacter>): void {
    this.sheet = { ...this.sheet, ...fields };
  }

  private refuse(message: string, field: string): void {
    this.scene.refuse(INVALID_INPUT(message, { field }));
  }

  /** Renaming one entry to another's name merges the two. */
  private edited(
    kind: Renaming['kind'],
    noun: string,
    all: NamedLevel[],
    edit: LevelEdit,
    at: string,
    secret = false,
  ): NamedLevel[] {
    const held = findNamed(all, edit.name);
    if (!held && edit.newName !== null) {
      this.refuse(describeMiss(noun, edit.name, namesIn(all)), `${at}.name`);
      return all;
    }
    const twin =
      edit.newName === null
        ? undefined
        : findNamed(
            all.filter((entry) => entry !== held),
            edit.newName,
          );
    const typed = (edit.newName ?? held?.name ?? edit.name).trim();
    const name = twin?.name ?? (kind === 'SKILL' ? standardSkill(typed)?.name : undefined) ?? typed;
    const changed = { name, level: edit.level ?? (held ? held.level + (twin?.level ?? 0) : 1) };
    if (held && held.name !== name) this.renamings.push({ kind, from: held.name, to: name, secret });
    return (held ? all.map((entry) => (entry === held ? changed : entry)) : [...all, changed]).filter(
      (entry) => entry !== twin && entry.level !== 0,
    );
  }

  private skill({ rank, style, ...edit }: Edits['skills'][number], at: string): void {
    const { skills } = this.sheet;
    const held = findNamed(skills, edit.name);
    const others = skills.filter((skill) => skill !== held);
    if (edit.newName !== null) this.scene.warn(...slipsInSkill(others, edit.newName, `${at}.newName`));
    else if (!held) this.scene.warn(...slipsInSkill(skills, edit.name, `${at}.name`));

    const levels = skills.map((skill) => ({ name: skill.name, level: skill.rank }));
    const after = this.edited('SKILL', 'skill', levels, { ...edit, level: rank }, at).map((entry) => {
      const former = others.find((skill) => skill.name === entry.name)?.style ?? null;
      const untouched = levels.includes(entry);
      return {
        name: entry.name,
        rank: entry.level,
        style: untouched ? former : (style?.trim() ?? former ?? held?.style ?? null),
      };
    });
    this.set({ skills: after });
  }

  private connection(edit: LevelEdit, at: string): void {
    const { connections } = this.sheet;
    const name = FAMILY.find((member) => sameName(member, edit.name)) ?? edit.name;
    const parent = findNamed(connections, name) ? undefined : parentCalled(name);
    if (parent && parent !== name) this.scene.warn(didYouMean('Connection', name, parent, `${at}.name`));
    else if (edit.newName === null)
      this.scene.warn(...nearMiss('Connection', name, [...FAMILY, ...namesIn(connections)], `${at}.name`));
    this.set({ connections: this.edited('CONNECTION', 'Connection', connections, { ...edit, name }, at) });
  }

  /** A sheet lists Connections and ties among its aspects, so they can be amended by those names too. */
  private anyAspect({ secret, ...edit }: Edits['aspects'][number], at: string): void {
    const found = aspectsCalled(aspectsOf(this.scene.state, this.sheet), edit.name);
    const aspect = found.find(({ kind }) => kind === 'PERSONAL') ?? found[0];
    const kind =
      aspect?.kind ?? (FAMILY.some((member) => sameName(member, edit.name)) ? 'CONNECTION' : 'PERSONAL');
    const named = { ...edit, name: aspect?.name ?? edit.name };

    if (kind === 'PERSONAL') this.personalAspect(named, secret, at);
    else if (found.length > 1)
      this.refuse(`Several aspects are called "${edit.name}". Give the full title of one.`, `${at}.name`);
    else if (kind === 'AGE') this.refuse(`${named.name} follows from the age, so amend that.`, `${at}.name`);
    else if (kind === 'CONNECTION' && secret) this.refuse('A Connection cannot be secret.', `${at}.secret`);
    else if (kind === 'CONNECTION') this.connection(named, at);
    else if (edit.newName !== null) this.refuse("A tie goes by the other child's name.", `${at}.newName`);
    else if (aspect?.towardId) {
      const tie = {
        towardId: aspect.towardId,
        kind,
        level: edit.level ?? aspect.level,
        secret: secret ?? aspect.secret,
      };
      this.tie(tie, at);
    }
  }

  private personalAspect(edit: LevelEdit, secret: boolean | null, at: string): void {
    const held = (list: 'aspects' | 'secretAspects') => findNamed(this.sheet[list], edit.name);
    const hidden = secret ?? (!!held('secretAspects') && !held('aspects'));
    const [list, other] = hidden
      ? (['secretAspects', 'aspects'] as const)
      : (['aspects', 'secretAspects'] as const);
    const moving = secret === null ? undefined : held(other);
    if (moving) {
      this.set({
        [other]: this.sheet[other].filter((aspect) => aspect !== moving),
        [list]: addLevels(this.sheet[list], moving.name, moving.level),
      });
    }
    if (edit.newName === null) {
      const known = namesIn([...this.sheet.aspects, ...this.sheet.secretAspects]);
      this.scene.warn(...nearMiss('aspect', edit.name, known, `${at}.name`));
    }
    this.set({ [list]: this.edited('PERSONAL', 'aspect', this.sheet[list], edit, at, hidden) });
  }

  /** A secret edit sets what the child really feels, and leaves what the table sees. An open one sets what the table sees. */
  private tie({ towardId, kind, level, secret }: Edits['ties'][number], at: string): void {
    const other = this.scene.find(Characters, towardId, `${at}.towardId`);
    if (!other) return;
    const { id, ties, secretTies, influences } = this.sheet;
    const dots = kind === 'RIVALRY' ? -level : level;
    if (other.id === id || other.ownerId === null) {
      this.refuse(
        'A tie is toward another child. A bond with anyone else is a Connection.',
        `${at}.towardId`,
      );
    } else if (kind === 'INFLUENCED_BY') {
      if (secret) this.refuse('Influenced-by cannot be secret.', `${at}.secret`);
      this.set({ influences: withDots(influences, towardId, dots) });
    } else if (secret) {
      this.set({ secretTies: withDots(secretTies, towardId, dots - dotsToward(ties, towardId)) });
    } else {
      this.set({ ties: withDots(ties, towardId, dots) });
    }
  }
}
