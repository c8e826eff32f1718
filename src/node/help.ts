import { DICE_NAMES } from '../core/puzzle/dice.ts';
import { LANGUAGE_CODES, PLAYABLE_CODES } from '../core/puzzle/languages.ts';
import { DEFAULT_PORT } from './options.ts';

export const HELP = `Wordtrail plays, solves and makes word grids.

Usage:
  wordtrail [serve] [--port N]       serve the game on this computer (port ${DEFAULT_PORT})
  wordtrail roll [--dice ${DICE_NAMES.join('|')}] [--seed TEXT] [options]
                                     roll a board and solve it
  wordtrail solve FILE [options]     solve a puzzle in a text file, a picture, a PDF, a .docx
                                     or an .xlsx; FILE may be - for standard input
  wordtrail make WORDFILE...|--theme ID [--mosaic] [--size 15x15] [--paths straight|crooked]
                 [--seed TEXT] [--title TEXT] [--language CODE] [--out FILE] [--json]
                                     make a word search or a mosaic; the size is rows x columns
                                     --out writes a .pdf, an .svg or a puzzle file
                                     several word files make a book
  wordtrail themes [--json]          list the themes
  wordtrail daily [--date YYYY-MM-DD] [--kind board|search|mosaic] [--language CODE] [--json]
                                     print a day's puzzle; --json also gives its words

Options of roll and solve, which override a file's own rules:
  --words FILE       use this word list as the dictionary
  --targets FILE     look for these words only
  --paths straight|crooked
  --revisit          let a crooked word return to a cell
  --min N, --max N   the length of dictionary words, in letters
  --qu               read a lone Q as the Qu tile
  --names            allow proper names
  --language CODE    the letters and the built-in dictionary: ${PLAYABLE_CODES.join(', ')}
                     or, with your own words: ${LANGUAGE_CODES.filter((code) => !PLAYABLE_CODES.includes(code)).join(', ')}
  --use-all N        list sets of N words (1 to 3) that together use every cell
  --json             print one JSON object

  --help, --version

Exit status: 0 done, 1 bad input, 2 bad usage, 3 printed but incomplete.
`;
