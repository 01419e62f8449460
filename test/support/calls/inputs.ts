export const reason = 'As agreed';
export const none = () => ({});

/** The input of a command about one character of the scene. */
export const about =
  (who, more = none) =>
  (scene) => ({ characterId: scene[who], ...(typeof more === 'function' ? more(scene) : more) });
