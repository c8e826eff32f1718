import { rowsOf } from '../../../src/core/puzzle/grid.ts';

export const FARM = ['HORSEKV', 'EZQKWPG', 'NJTLMDO', 'XCOWBFA', 'QVKZRMT', 'SHEEPXJ', 'WBDKLZQ'];
export const WORDS = ['HORSE', 'HEN', 'COW', 'SHEEP', 'GOAT'];
export const BANK = WORDS.join(' ');

export const spaced = (separator = ' ', rows = FARM) =>
  rows.map((row) => [...row].join(separator)).join('\n');
export const packed = () => spaced('');

/** `CAT/[QU]I#` */
export const rowsText = (grid) =>
  rowsOf(grid)
    .map((row) => row.map((tile) => (tile.length > 1 ? `[${tile}]` : tile || '.')).join(''))
    .join('/');

const SYLLABLES = [...'bdfgklmnprst'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

/** Different made-up words that can be said aloud. */
export const manyWords = (count) =>
  Array.from({ length: count }, (_, index) => {
    let word = '';
    for (let left = index + SYLLABLES.length; left > 0; left = Math.floor(left / SYLLABLES.length)) {
      word += SYLLABLES[left % SYLLABLES.length];
    }
    return word;
  });
