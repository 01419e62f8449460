import { type Offer, offer, readersOf } from '../../../kernel/forms';
import { narrowest } from '../../../kernel/secrets/audiences';
import { Picture } from '../../../kernel/secrets/picture';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { labelOf } from '../content/ladder';
import { standardSkill } from '../content/skills';
import { characterAmend } from '../services/amendment/command';
import { type Aspect, type AspectKind, aspectsOf } from '../services/aspects';
import { presentAge } from '../services/calendar';
import { type FateCharacter, growthAudience } from '../services/character';
import { familyIn } from '../services/generation/family';
import { findNamed } from '../services/names';
import { viewSkills } from '../services/sheet';
import { choicesOf, type FormOf, GROUPS, ladderChoices, readersOfSheet } from './common';
import { SKILL_SUGGESTIONS, STYLE_SUGGESTIONS } from './skills';

type AmendForm = FormOf<typeof characterAmend>;

const HINT = 'Pick one to change it, or type a new one.';

function askSkills(form: AmendForm, picture: Picture, character: FateCharacter): void {
  const seenBy = readersOf(picture, narrowest(sheetAudience(character), growthAudience(picture, character)));
  const held = viewSkills(character.skills).map(({ name, label }) => ({
    value: name,
    label: name,
    detail: label,
  }));
  const suggestions = [
    ...held,
    ...SKILL_SUGGESTIONS.filter(({ value }) => !held.some((skill) => skill.value === value)),
  ];
  form.each('skills', {}, (entry) => {
    const name = entry.ask('name', { label: 'Skill', hint: HINT, suggestions, seenBy });
    if (name === null) return;
    const skill = findNamed(character.skills, name);
    const choices = ladderChoices((rank) =>
      rank === 0 ? 'Takes it off the sheet' : rank === skill?.rank ? 'As it is' : null,
    );
    // With no rank given, renaming one skill to another's name adds the two.
    entry.ask('rank', {
      choices,
      default: skill ? null : 1,
      hint: skill && `It is ${labelOf(skill.rank)} now.`,
    });
    if (skill?.style ?? standardSkill(name)?.needsStyle)
      entry.ask('style', { default: skill?.style, suggestions: STYLE_SUGGESTIONS, seenBy });
    if (skill) entry.ask('newName', { seenBy });
  });
}

function askAspects(form: AmendForm, picture: Picture, character: FateCharacter): void {
  const all = aspectsOf(picture, character);
  const open = readersOfSheet(picture, character);
  const ofKind = (kind: AspectKind) => all.filter((aspect) => aspect.kind === kind);
  const suggest = (aspects: Aspect[]) =>
    aspects.map(({ name, level }) => ({ value: name, label: name, detail: `Level ${level}` }));
  const levelOf = (held: Aspect | undefined) =>
    held ? { hint: `It is ${held.level} now, and 0 removes it.` } : { default: 1, min: 1 };

  form.each('aspects', {}, (entry) => {
    const seenBy = `${open}. A secret one is kept from the table`;
    const name = entry.ask('name', {
      label: 'Aspect',
      hint: HINT,
      suggestions: suggest(ofKind('PERSONAL')),
      seenBy,
    });
    if (name === null) return;
    const held = findNamed(ofKind('PERSONAL'), name);
    entry.ask('level', levelOf(held));
    entry.ask('secret', { default: held?.secret ?? false, hint: 'Only you and their player know of it.' });
    if (held) entry.ask('newName', { seenBy });
  });
  form.each('connections', {}, (entry) => {
    const name = entry.ask('name', {
      label: 'Connection to',
      hint: HINT,
      suggestions: suggest(ofKind('CONNECTION')),
      seenBy: open,
    });
    if (name === null) return;
    const held = findNamed(ofKind('CONNECTION'), name);
    entry.ask('level', levelOf(held));
    if (held) entry.ask('newName', { seenBy: open });
  });
}

function askTies(form: AmendForm, picture: Picture, character: FateCharacter): void {
  // A tie shows on the other child's side too, so a hidden character has none.
  if (character.visibility === 'HIDDEN') return;
  const choices = choicesOf(familyIn(picture).filter(({ id }) => id !== character.id));
  form.each('ties', {}, (entry) => {
    const towardId = entry.ask('towardId', { choices, advanced: true });
    if (towardId === null) return;
    const held = aspectsOf(picture, character).filter((aspect) => aspect.towardId === towardId);
    const kind = entry.ask('kind');
    entry.ask('level', { default: held.find((aspect) => aspect.kind === kind)?.publicLevel ?? 1 });
    if (kind !== 'INFLUENCED_BY') entry.ask('secret');
  });
}

export const amendOffer = (picture: Picture, character: FateCharacter): Offer =>
  offer(characterAmend, {
    label: 'Amend',
    group: GROUPS.sheet,
    hint: 'Corrects or adds to the sheet. Only what you name changes.',
    given: { characterId: character.id },
    ask(form) {
      askSkills(form, picture, character);
      askAspects(form, picture, character);
      askTies(form, picture, character);
      form.ask('age', { advanced: true, hint: `It is ${presentAge(picture, character)} now.` });
      form.plainly('ageSteps', 'reason');
    },
  });
