import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, flag, id, maybe, oneOf } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { ended } from '../../../kernel/text/phrases';
import type { Scene } from '../../../kernel/referee/scene';
import { CARE_WORDS } from '../content/explanations';
import { REFUSALS } from '../content/refusals';
import { HEALTH_RULES } from '../content/rules/health';
import { type Care, CARES, Characters, healthOf, isKeptByDoctor } from './character';
import { applyCare, canGiveFirstAid, canGiveMedicalCare, checkAtLeisure, playConscious } from './condition';
import { characterId } from './inputs';
import { CARE_NAMES } from './phrases';
import { sheetIfReadable, sheetOf } from './sheet';

export const CareGiven = defineEvent<{
  character: CharacterRef;
  carer: CharacterRef | null;
  careGiven: Care;
  care: Care | null;
}>('century.care.given', ({ character, carer, careGiven, care }) => {
  const given = `${character.name} gets ${CARE_NAMES[careGiven]}${carer ? ` from ${carer.name}` : ''}`;
  if (care === careGiven) return `${given}, and will heal faster with sleep.`;
  return `${given}, but ${care ? 'has better care already' : 'is unhurt'}.`;
});

/** What the table sees of care for a masked NPC, whose health is a secret. */
export const CareSeen = defineEvent<{ character: CharacterRef; carer: CharacterRef; careGiven: Care }>(
  'century.care.seen',
  ({ character, carer, careGiven }) =>
    ended(`${carer.name} gives ${CARE_NAMES[careGiven]} to ${character.name}`),
);

export const FirstAiderSet = defineEvent<{ character: CharacterRef; trained: boolean }>(
  'century.first-aider.set',
  ({ character, trained }) =>
    `${character.name} is ${trained ? 'now' : 'no longer'} marked as trained in first aid.`,
  { bookkeeping: true },
);

export const PatientAdmitted = defineEvent<{ character: CharacterRef; keptByDoctor: boolean }>(
  'century.patient.admitted',
  ({ character, keptByDoctor }) =>
    `${character.name} comes under a doctor's care, and ${keptByDoctor ? 'must stay until within 1 of full health' : 'may leave at will'}.`,
);

export const PatientDischarged = defineEvent<{ character: CharacterRef; againstAdvice: boolean }>(
  'century.patient.discharged',
  ({ character, againstAdvice }) =>
    `${character.name} ${againstAdvice ? "walks out against the doctor's advice" : 'is discharged'}.`,
);

function findCarer(scene: Scene, giverId: string, care: Care) {
  const giver = playConscious(scene, giverId, 'giverId');
  if (!giver) return undefined;
  if (!(care === 'MEDICAL' ? canGiveMedicalCare : canGiveFirstAid)(giver)) {
    const message = `${giver.name} is not trained to give ${CARE_NAMES[care]}.`;
    scene.refuse(REFUSALS.NOT_QUALIFIED(message, { field: 'giverId', rule: HEALTH_RULES.carers }));
  }
  checkAtLeisure(
    scene,
    giver,
    giver.encounterId ? 'give care except by spending a round to help' : 'give care',
    'giverId',
  );
  return giver;
}

export const careGive = defineCommand({
  name: 'centuryCareGive',
  by: 'PLAYER',
  input: commandInput('Care for someone who is hurt.', {
    characterId: about(id, 'Patient', 'The patient.'),
    care: about(oneOf(CARES, 'CenturyCare'), 'Care', 'What they are given.', { labels: CARE_WORDS }),
    giverId: about(
      maybe(id),
      'Who gives it',
      'Who gives it. The GM may leave it out, for a carer with no sheet.',
    ),
  }),
  decide({ characterId, care: careGiven, giverId }, scene) {
    if (giverId === null)
      scene.requireGm('give care without naming who gives it', 'giverId', HEALTH_RULES.carers);
    const patient = scene.findInPlay(Characters, characterId, 'characterId');
    const carer = giverId === null ? null : findCarer(scene, giverId, careGiven);
    if (!patient || carer === undefined) return undefined;
    return (turn) => {
      const given = { character: refTo(patient), carer: carer && refTo(carer), careGiven };
      const care = applyCare(turn, patient.id, careGiven);
      if (patient.visibility === 'OPEN') turn.announce(CareGiven, { ...given, care });
      else {
        if (carer?.visibility === 'OPEN') turn.announce(CareSeen, { ...given, carer: refTo(carer) });
        turn.emit(CareGiven, { ...given, care });
      }
      return { character: sheetIfReadable(turn.picture, patient.id) };
    };
  },
});

export const firstAiderSet = defineCommand({
  name: 'centuryFirstAiderSet',
  by: 'GM',
  input: commandInput('Who is trained in first aid.', {
    characterId,
    trained: about(flag(true), 'Trained in first aid', 'False takes the mark away. A Nurse needs none.'),
  }),
  decide({ characterId, trained }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    return (turn) => {
      turn.update(Characters, character.id, { firstAider: trained });
      turn.emit(FirstAiderSet, { character: refTo(character), trained });
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});

export const patientAdmit = defineCommand({
  name: 'centuryPatientAdmit',
  by: 'GM',
  input: commandInput('A patient for a doctor at a hospital or clinic.', {
    characterId,
  }),
  decide({ characterId }, scene) {
    const patient = scene.findInPlay(Characters, characterId, 'characterId');
    if (!patient) return undefined;
    checkAtLeisure(scene, patient, 'be admitted');
    if (patient.admission) {
      const about = { field: 'characterId', rule: HEALTH_RULES.doctor };
      scene.refuse(REFUSALS.IN_HOSPITAL(`${patient.name} has already been admitted.`, about));
    }
    return (turn) => {
      const kept = patient.maxHealth - healthOf(patient) >= 2;
      turn.update(Characters, patient.id, { admission: { kept } });
      applyCare(turn, patient.id, 'MEDICAL');
      turn.emit(PatientAdmitted, { character: refTo(patient), keptByDoctor: kept });
      return { character: sheetOf(turn.picture, patient.id) };
    };
  },
});

export const patientDischarge = defineCommand({
  name: 'centuryPatientDischarge',
  by: 'PLAYER',
  input: commandInput('A patient who leaves.', {
    characterId,
    againstAdvice: about(flag(), 'Against advice', 'They go even if the doctor wants to keep them.'),
  }),
  decide({ characterId, againstAdvice }, scene) {
    // The GM may have an unconscious patient carried out.
    const patient = scene.byGm ? scene.play(Characters, characterId) : playConscious(scene, characterId);
    if (!patient) return undefined;
    if (!patient.admission) {
      const about = { field: 'characterId', rule: HEALTH_RULES.doctor };
      scene.refuse(REFUSALS.NOT_ADMITTED(`${patient.name} has not been admitted.`, about));
    }
    const kept = isKeptByDoctor(patient);
    if (kept && !againstAdvice) {
      const message = `The doctor wants ${patient.name} to stay until they have ${patient.maxHealth - 1} health.`;
      scene.refuse(
        REFUSALS.DOCTOR_INSISTS(message, { field: 'againstAdvice', rule: HEALTH_RULES.againstAdvice }),
      );
    }
    return (turn) => {
      turn.update(Characters, patient.id, { admission: null });
      turn.emit(PatientDischarged, { character: refTo(patient), againstAdvice: kept });
      return { character: sheetOf(turn.picture, patient.id) };
    };
  },
});
