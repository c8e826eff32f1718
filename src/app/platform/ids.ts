/** `crypto.randomUUID` is missing on a plain-HTTP host. */
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Where the id of the game in hand is stored. */
export const CURRENT_GAME_KEY = 'wordtrail.current';
