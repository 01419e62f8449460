/** The action with this name, for a character or for the campaign, filled in with these answers. */
export function formOf(seat, characterId, name, answers = {}) {
  const action = seat.query('actions', { characterId }).find((each) => each.name === name);
  return action && seat.query('action', { key: action.key, answers });
}

export const fieldOf = (form, name) => form.fields.find((field) => field.name === name);

export const labelsOf = (form, name) => fieldOf(form, name).choices.map(({ label }) => label);

export const namesOffered = (seat, characterId) =>
  seat.query('actions', { characterId }).map(({ name }) => name);
