import { type Offer, offer } from '../../../kernel/forms/offer';
import { characterChoices } from '../../../kernel/forms/people';
import { type Picture } from '../../../kernel/secrets/picture';
import { isMask } from '../../../kernel/secrets/visibility';
import { KNOCKOUT_HINT } from '../content/explanations';
import { careGive, firstAiderSet, patientAdmit, patientDischarge } from '../services/care';
import { Characters, healthOf, isKeptByDoctor, isKnockedOut } from '../services/character';
import { canGiveFirstAid, canGiveMedicalCare } from '../services/condition';
import { healthAdjust, knockoutSet } from '../services/health-commands';
import { aboutThem, conditionOf, isHurt, partyOf, type Viewed } from './people';

const group = 'Health';

const CARE_HINT =
  'Care restores nothing at once. It makes sleep heal faster, until they are well or hit again.';

const giveCare = (picture: Picture, giver: Viewed) =>
  offer(careGive, {
    label: 'Give care',
    group,
    hint: CARE_HINT,
    given: { giverId: giver.id },
    ask(form) {
      const hidden = giver.visibility === 'HIDDEN';
      // Nobody can tell whether a masked NPC is hurt.
      const choices = characterChoices(
        picture,
        Characters,
        (patient) =>
          isMask(patient) ? !hidden : isHurt(patient) && (patient.visibility === 'HIDDEN') === hidden,
        (patient) => (isMask(patient) ? null : conditionOf(patient)),
      );
      const hurt = partyOf(picture).filter(isHurt);
      form.ask('characterId', { choices, default: (hurt.find(({ care }) => care === null) ?? hurt[0])?.id });
      form.ask('care', canGiveMedicalCare(giver) ? { default: 'MEDICAL' } : { among: ['FIRST_AID'] });
    },
  });

function leaveHospital(patient: Viewed): Offer {
  if (!isKeptByDoctor(patient))
    return offer(patientDischarge, {
      label: 'Leave the hospital',
      group,
      given: { ...aboutThem(patient), againstAdvice: false },
    });
  return offer(patientDischarge, {
    label: 'Leave against advice',
    group,
    hint: `The doctor wants ${patient.name} to stay until they have ${patient.maxHealth - 1} health.`,
    given: { ...aboutThem(patient), againstAdvice: true },
    confirm: 'Only the GM can have them admitted again. Walk out?',
  });
}

const hurtOrHeal = (character: Viewed) =>
  offer(healthAdjust, {
    label: 'Hurt or heal',
    group,
    hint: `${conditionOf(character)}.`,
    given: aboutThem(character),
    ask(form) {
      const health = healthOf(character);
      const change = form.ask('change', {
        default: -1,
        min: -Math.max(health, 1),
        max: character.maxHealth - health || -1,
      });
      if (change !== null && change < 0 && health + change <= 0)
        form.ask('knockoutMinutes', { advanced: true });
      form.ask('reason');
      form.submitAs('Apply');
    },
  });

function treatments(patient: Viewed): Offer[] {
  const given = aboutThem(patient);
  const tend = offer(careGive, {
    name: 'centuryCareReceive',
    label: 'Have them tended',
    group,
    hint: CARE_HINT,
    by: 'GM',
    given,
    ask: (form) => void form.ask('care', { default: 'MEDICAL' }),
  });
  const admit = offer(patientAdmit, {
    label: 'Admit them to hospital',
    group,
    hint: 'They get medical care. One who comes in 2 or more down is kept until within 1 of full health.',
    given,
  });
  return patient.admission ? [] : [tend, admit];
}

export function healthActions(picture: Picture, character: Viewed): Offer[] {
  const given = aboutThem(character);
  const trained = !character.firstAider;
  const knockout = offer(knockoutSet, {
    label: 'Bring round',
    group,
    hint: KNOCKOUT_HINT,
    given,
    ask: (form) => void form.ask('minutes', { default: 0 }),
  });
  const training = offer(firstAiderSet, {
    label: trained ? 'Train them in first aid' : 'Take away their first aid training',
    group,
    given: { ...given, trained },
  });
  return [
    ...(canGiveFirstAid(character) && character.encounterId === null ? [giveCare(picture, character)] : []),
    ...(character.admission ? [leaveHospital(character)] : []),
    hurtOrHeal(character),
    ...(isKnockedOut(character) ? [knockout] : []),
    ...(isHurt(character) ? treatments(character) : []),
    ...(canGiveMedicalCare(character) ? [] : [training]),
  ];
}
