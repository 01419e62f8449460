import { type Offer, offer } from '../../../kernel/forms/offer';
import { sheetChoices } from '../../../kernel/forms/people';
import { about } from '../../../kernel/input/described';
import { int } from '../../../kernel/input/shapes';
import { LIMITS } from '../../../kernel/rules/limits';
import { type Picture } from '../../../kernel/secrets/picture';
import { ERA_KEYS, ERAS, erasBetween } from '../content/eras';
import { type CenturyCharacter, Characters } from '../services/character';
import { clockAdvance, sleepTake } from '../services/clock-commands';
import { Chases, stillRunning } from '../services/combat/chase-document';
import { KNOCKOUT_MINUTES } from '../services/condition';
import { eraBegin, eraOf } from '../services/eras';
import { MINUTES_A_DAY } from '../services/phrases';
import { conditionOf, partyOf } from './people';

const group = 'Set the scene';

const COUNT = about(int(1, 10_000), 'How many', 'A length of time.');

const UNITS = [
  { value: 1, label: 'Minutes' },
  { value: 60, label: 'Hours' },
  { value: MINUTES_A_DAY, label: 'Days' },
];

const passTime = offer(clockAdvance, {
  label: 'Pass time',
  group,
  hint: "Moves the story's clock. Knockouts run out, but only sleep heals.",
  ask(form) {
    const count = form.aside('count', COUNT, { default: KNOCKOUT_MINUTES, decides: ['minutes'] });
    const unit = form.choose('unit', 'Of', { choices: UNITS, default: 1 });
    if (count !== null && unit !== null) form.set('minutes', count * unit);
    form.submitAs('Let it pass');
  },
});

const sleep = (picture: Picture) =>
  offer(sleepTake, {
    label: 'Sleep',
    group,
    hint: 'Moves the clock. Sleep heals 1 every 4 hours, or more after care.',
    ask(form) {
      const atLeisure = ({ id, encounterId }: CenturyCharacter) =>
        encounterId === null && !chased.includes(id);
      const chased = picture.list(Chases).flatMap((chase) => [...stillRunning(chase), ...chase.pursuerIds]);
      const party = partyOf(picture).filter(atLeisure).slice(0, LIMITS.listLength);
      form.ask('characterIds', {
        choices: sheetChoices(picture, Characters, atLeisure, conditionOf),
        default: party.map(({ id }) => id),
        ifNone: 'Nobody is free to sleep now.',
      });
      const hours = form.aside('hours', COUNT, { label: 'Hours', default: 8, decides: ['minutes'] });
      if (hours !== null) form.set('minutes', hours * 60);
      form.submitAs('Lights out');
    },
  });

export function timeActions(picture: Picture): Offer[] {
  const later = ERA_KEYS.filter((era) => erasBetween(eraOf(picture), era) > 0);
  const choices = later.map((era) => {
    const { name, fromYear, toYear, threats } = ERAS[era];
    return { value: era, label: name, detail: `${fromYear} to ${toYear}. ${threats.join(', ')}` };
  });
  const nextEra = offer(eraBegin, {
    label: 'Next era',
    group,
    hint: "Each player's character then grows older, evolves or hands on to an heir.",
    occasion: eraOf(picture),
    ask(form) {
      form.ask('era', { choices, default: later[0] });
      form.submitAs('Turn the years');
    },
  });
  return [passTime, sleep(picture), ...(later.length > 0 ? [nextEra] : [])];
}
