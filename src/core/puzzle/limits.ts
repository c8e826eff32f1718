/** The longest side of a board that is rolled, or sized by hand. */
export const MAX_BOARD_SIDE = 18;
/** The longest side of a word search that is made. */
export const MAX_MADE_SIDE = 30;
/** The longest side of a grid that is opened or pasted. */
export const MAX_SIDE = 50;
export const MAX_TILE_LETTERS = 4;
export const MAX_WORD_LETTERS = 64;
export const MAX_TARGETS = 2_000;
export const MAX_BOOK_PUZZLES = 300;
export const MAX_PUZZLE_BYTES = 1024 * 1024;
export const MAX_LIST_WORDS = 3_000_000;
export const MAX_LIST_BYTES = 48 * 1024 * 1024;
