import { ruling, written } from '../../../../kernel/rules/rules';

export const HEALTH_RULES = {
  knockout: written(
    'century.health.knockout',
    'Losing all health knocks a character out, and never kills. It lasts about five minutes unless the GM sets another time, as when the whole party is down.',
  ),
  waking: ruling(
    'century.health.waking',
    "Health never falls below 0. A knockout ends by the campaign's clock, leaving the character at 0 (by house rule, at 1), a single hit from the next.",
    'wakeWithHealth',
  ),
  revived: ruling('century.health.revived', 'Regaining any health ends a knockout early.'),
  helpless: ruling('century.health.helpless', 'Nobody acts while unconscious.'),
  captured: written(
    'century.health.captured',
    'The unconscious are at the mercy of their foes, who will tie them up or carry them off sooner than risk a murder charge. The GM should use this sparingly.',
  ),
  gmHits: ruling('century.health.gm-hits', 'The GM may deal or restore hits at any time, giving a reason.'),
  sleep: written(
    'century.health.sleep',
    'Each 4 hours asleep heals 1. First aid shortens that to 3 hours; medical care makes it 2 for the 4 hours. Health never passes its maximum.',
  ),
  sleepBlocks: ruling(
    'century.health.sleep-blocks',
    'Healing comes as each block of sleep is completed. Spare minutes are kept for the next sleep, so splitting one costs nothing, but they are lost once the sleeper is well or their care changes. A sleeper rests even while knocked out.',
  ),
  care: ruling(
    'century.health.care',
    'Care heals nothing by itself, in a fight or out of one. It ends when the patient is well, or is hit again outside hospital. Of two kinds, only the better counts.',
  ),
  carers: ruling(
    'century.health.carers',
    'A Nurse, a Doctor or anyone else with the Medicine knack gives first aid or medical care anywhere. Anyone whom the GM marks gives first aid.',
  ),
  doctor: written(
    'century.health.doctor',
    'Hospitals and clinics give medical care. Whoever arrives missing 2 or more health is kept in by the doctor until no more than 1 is missing.',
  ),
  againstAdvice: ruling(
    'century.health.against-advice',
    'A patient whom the doctor is keeping can leave only by going against advice.',
  ),
  clock: ruling(
    'century.health.clock',
    "The campaign's clock starts at midnight on day 1. Only the GM moves it, by letting time pass or by letting characters sleep.",
  ),
  busy: ruling(
    'century.health.busy',
    'Nobody in a fight or a chase sleeps, is admitted, banks, reaches a stash or changes type, and no era ends during either. Giving care takes a round in a fight, and must wait in a chase.',
  ),
};
