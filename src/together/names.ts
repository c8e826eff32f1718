// The names that players go by.

export const MAX_NAME_LENGTH = 30;

const cutTo = (length: number, text: string): string => [...text].slice(0, length).join('').trim();

/** One line, with nothing in it that could turn the text around it back to front. Empty if none of it shows. */
export function tidyName(name: string): string {
  const line = name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(line) ? cutTo(MAX_NAME_LENGTH, line.trim()) : '';
}

/** A friend is known by name, in any letter case, so that a new phone does not make a new friend. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();

export const withoutNumber = (name: string): string => name.replace(/ \(\d+\)$/, '');

/** The name of whoever sits down after `others`, with a number if it is taken. No name stays no name. */
export function nameFor(given: string, others: readonly string[]): string {
  const wanted = tidyName(given);
  const taken = new Set(others.map(nameKey));
  let name = wanted;
  for (let count = 2; name !== '' && taken.has(nameKey(name)); count++) {
    const number = ` (${count})`;
    name = cutTo(MAX_NAME_LENGTH - number.length, withoutNumber(wanted)) + number;
  }
  return name;
}

/** No two alike. */
export const seatNames = (given: readonly string[]): string[] =>
  given.reduce<string[]>((seated, name) => [...seated, nameFor(name, seated)], []);

export const namesOf = (players: readonly { name: string }[]): string[] => players.map(({ name }) => name);

/** Links and stored games may hold "Player 2" for someone who gave no name. */
export const withoutStandIn = (name: string): string =>
  /^Player \d+$/.test(withoutNumber(name)) ? '' : name;
