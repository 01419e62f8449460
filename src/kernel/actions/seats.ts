import { ROLES, Seats } from '../campaign/seats';
import { campaignUpdate } from '../commands/campaign';
import { seatCreate, seatHandOver, seatRevoke, seatUpdate } from '../commands/seats';
import { type Offer, offer, seatChoices } from '../forms';
import type { Picture } from '../secrets/picture';

const group = 'Seats';

export function seatActions(picture: Picture): Offer[] {
  const others = () => seatChoices(picture, ({ id }) => id !== picture.viewer?.id);
  const seatNamed = (seatId: string | null) => (seatId === null ? undefined : picture.get(Seats, seatId));
  return [
    offer(seatCreate, {
      label: 'Add a seat',
      group,
      hint: 'Makes a place at the table, with its own way in.',
    }),
    offer(seatUpdate, {
      label: 'Change a seat',
      group,
      hint: 'Renames someone, or changes what they may do and see.',
      ask(form) {
        const seat = seatNamed(form.ask('seatId', { choices: seatChoices(picture) }));
        if (!seat) return;
        form.ask('name', { default: seat.name, required: true });
        const role = form.ask('role', { default: seat.role, required: true });
        if (role === null || role === seat.role) return;
        if (role === 'GM' || role === 'INTEGRATION')
          form.confirm(`${seat.name} will be able to read every secret of the GM's. Go on?`);
        if (seat.id === picture.viewer?.id)
          form.confirm('You will no longer be a GM, and only a GM can make you one again. Go on?');
      },
    }),
    offer(seatHandOver, {
      label: 'Make someone the GM in my place',
      group,
      hint: 'To run the game together, change their role instead.',
      confirm:
        'They will read every secret, and you will lose the notes, the NPCs and Undo. Only they can give the chair back. Go on?',
      ask(form) {
        form.ask('seatId', { choices: others() });
        form.ask('role', { among: ROLES.filter((role) => role === 'PLAYER' || role === 'SPECTATOR') });
      },
    }),
    offer(seatRevoke, {
      label: 'Remove a seat',
      group,
      hint: 'Their characters stay, for you to play or give to someone else.',
      confirm: 'They lose their way in, for good. This cannot be undone. Go on?',
      ask: (form) => form.ask('seatId', { choices: others() }),
    }),
    offer(campaignUpdate, {
      label: 'Name and real dice',
      group: 'Campaign',
      hint: 'Renames the campaign, or lets players roll their own dice.',
      ask(form) {
        const { name, playersEnterDice } = picture.campaign;
        form.ask('name', { default: name, required: true });
        form.ask('playersEnterDice', { default: playersEnterDice });
      },
    }),
  ];
}
