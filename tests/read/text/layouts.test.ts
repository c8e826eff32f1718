import { describe, expect, test } from 'vitest';
import { readPuzzle } from '../../../src/read/text/read-puzzle.ts';
import { fold } from '../../../src/core/puzzle/spelling.ts';
import { BANK, FARM, packed, rowsText, spaced, WORDS } from './samples.ts';
import { worded } from './worded.ts';

const LINES = WORDS.join('\n');
const numbered = (join, label = (index) => `${index + 1}  `) =>
  FARM.map((row, index) => label(index) + [...row].join(join)).join('\n');
const boxed = FARM.map((row) => `| ${[...row].join(' | ')} |`);
const RULE = '+---'.repeat(7) + '+';
const KEY = ['HORSE..', 'E.....G', 'N.....O', '.COW..A', '......T', 'SHEEP..', '.......'];

function expectRead(text, { rows = FARM.join('/'), words = BANK, title = '', warns = [] as RegExp[] } = {}) {
  const { puzzle, warnings } = readPuzzle(text);
  expect({
    rows: rowsText(puzzle.grid),
    words: puzzle.targets
      .map((target) => fold(target.text))
      .sort()
      .join(' '),
    title: puzzle.title,
    warnings: worded(warnings),
  }).toEqual({
    rows,
    words: words.split(' ').sort().join(' '),
    title,
    warnings: warns.map((message) => expect.objectContaining({ message: expect.stringMatching(message) })),
  });
}

describe('a grid on its own', () => {
  test.each(
    Object.entries({
      packed: packed(),
      spaced: spaced(),
      'lower case, with old Mac line ends': spaced().toLowerCase().replaceAll('\n', '\r'),
      'each row capitalised by a phone': FARM.map((row) => row[0] + row.slice(1).toLowerCase()).join('\n'),
      'indented with tabs': spaced().replace(/^/gm, '\t\t'),
      'no-break spaces': spaced('\u00A0'),
      'full-width letters': packed().replace(/\w/g, (letter) =>
        String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
      ),
      tabs: spaced('\t'),
      'commas and spaces': spaced(', '),
      hyphens: spaced('-'),
      'semicolons, with a hint for Excel': `sep=;\n${spaced(';')}`,
      'quoted CSV': spaced('","').replace(/^|$/gm, '"'),
      'CSV with empty margins': `,,,,,,,,,\n${spaced(',').replace(/^/gm, ',,').replace(/$/gm, ',')}\n,,,,,,,,,`,
      'a box': [RULE, ...boxed.flatMap((row) => [row, RULE])].join('\n'),
      'a frame': `┌───────────────┐\n${spaced().replace(/^/gm, '│ ').replace(/$/gm, ' │')}\n└───────────────┘`,
      'a Markdown table': [boxed[0], '|:-:'.repeat(7) + '|', ...boxed.slice(1)].join('\n'),
      'a Markdown table with an empty header': [
        '|   '.repeat(7) + '|',
        '|---'.repeat(7) + '|',
        ...boxed,
      ].join('\n'),
      'a code fence': `\`\`\`text\n${spaced()}\n\`\`\``,
      'numbered rows': numbered(' '),
      'numbered packed rows': numbered('', (index) => `${index + 1}. `),
      'rows called Row': numbered(' ', (index) => `Row ${index + 1}: `),
      'column numbers': `   0 1 2 3 4 5 6\n${numbered(' ', (index) => `${index}| `)}`,
      'column letters': `   A B C D E F G\n${numbered(' ')}`,
      'column letters in CSV': `,A,B,C,D,E,F,G\n${numbered(',', (index) => `${index + 1},`)}`,
      'row letters and column numbers': `  1 2 3 4 5 6 7\n${numbered(' ', (index) => `${'ABCDEFG'[index]} `)}`,
      'blank lines between rows': spaced().replaceAll('\n', '\n\n'),
      'blank lines between packed rows': packed().replaceAll('\n', '\n\n'),
      'a stray blank line': spaced().replace('\nX', '\n\nX'),
      'a stray blank line among packed rows': packed().replace('\nX', '\n\nX'),
      'a page break': spaced().replace('\nX', '\n\f\nX'),
      'spaces lost in copying from a PDF': spaced()
        .replace('Z Q K', 'ZQ K')
        .replace('X C O W B F A', 'XCOWBFA'),
      slashes: FARM.join('/'),
      'spaced rows between slashes': `Board: ${spaced().replaceAll('\n', ' / ')}`,
      'rows on one line': FARM.join(' '),
      'a Python list': `grid = [\n${FARM.map((row) => `    ['${[...row].join("', '")}'],`).join('\n')}\n]`,
      'a Python list on one line': JSON.stringify(FARM.map((row) => [...row])).replaceAll('"', "'"),
      'strings in source code': FARM.map((row) => `  "${row}",`).join('\n'),
      'cells in brackets': FARM.map((row) => `[${[...row].join('][')}]`).join('\n'),
      'a size line': `7 7\n${packed()}`,
      'a size on two lines': `7\n7\n${spaced()}`,
      'a size, then one letter a line': `7x7\n${[...FARM.join('')].join('\n')}`,
      'terminal colours': spaced().replaceAll('H', '\u001B[1;32mH\u001B[0m'),
    }),
  )('%s', (_, text) => expectRead(text, { words: '' }));

  test.each([
    ['one packed row', 'jqxfarmkzt', 'JQXFARMKZT'],
    ['one spaced row', 'C A T S', 'CATS'],
    ['one column', 'C\nA\nT\nS', 'C/A/T/S'],
    ['one cell', 'a', 'A'],
    ['rows that are words', 'WORD\nCATS\nDOGS\nFISH', 'WORD/CATS/DOGS/FISH'],
    ['two short rows', 'AT\nNO', 'AT/NO'],
    ['the alphabet', 'A B C D E\nF G H I J\nK L M N O', 'ABCDE/FGHIJ/KLMNO'],
    ['one letter throughout', 'AAAA\n'.repeat(6), 'AAAA/AAAA/AAAA/AAAA/AAAA/AAAA'],
    ['dice faces', 'Qu Th In\nA  #  Er\nING B C\nD E ING', '[QU][TH][IN]/A#[ER]/[ING]BC/DE[ING]'],
    ['Qu in a packed row', 'QuIT\nABC\nDEF', '[QU]IT/ABC/DEF'],
    ['Greek', 'ΓΑΤΑ\nΞΨΩΘ\nΚΛΜΝ', 'ΓΑΤΑ/ΞΨΩΘ/ΚΛΜΝ'],
    ['Ñ in two pieces', 'A N\u0303 O\nÉ T E', 'AÑO/ÉTE'],
    [
      'a shape made with spaces',
      '    A\n  B C D\nE F G H I\n  J K L\n    M',
      '##A##/#BCD#/EFGHI/#JKL#/##M##',
    ],
    ['a shape in CSV', ',A,B,\nC,D,E,F\nG,,,H\n,I,J,', '#AB#/CDEF/G##H/#IJ#'],
    ['a shape made with dots', '..K..\n.QXZ.\nWPLTV\n.BNM.\n..R..', '##K##/#QXZ#/WPLTV/#BNM#/##R##'],
  ])('%s', (_, text, rows) => expectRead(text, { rows, words: '' }));
});

describe('a grid and its words', () => {
  test.each(
    Object.entries({
      'one a line': `${spaced()}\n\n${LINES}`,
      'with no gap': `${packed()}\n${LINES}`,
      'words first, with no gap': `${LINES}\n${packed()}`,
      'counts before each part': `7\n7\n5\n${LINES}\n${packed()}`,
      'a count before the words': `7 7\n\n${spaced()}\n\n5\n${LINES}`,
      'spaces, on the first line': `${WORDS.join(' ')}\n${spaced()}`,
      'spaces, on two lines': `${spaced()}\n\nhorse hen cow\nsheep goat`,
      'a sentence': `${spaced()}\n\nFind these words: horse, hen, cow, sheep and goat.`,
      columns: `${spaced()}\n\nWORD BANK\nHORSE     HEN     COW\nSHEEP     GOAT`,
      'numbered columns': `${spaced()}\n\n1. horse   4. sheep\n2. hen     5. goat\n3. cow`,
      'tick boxes': `${spaced()}\n\n☐ horse ☐ hen ☐ cow\n☐ sheep ☐ goat`,
      'lines to tick': `${spaced()}\n\n${LINES.replace(/^/gm, '____ ')}`,
      'double spacing': `${spaced()}\n\n${LINES}`.replaceAll('\n', '\n\n'),
      groups: `${spaced()}\n\nLarge: horse, cow\nSmall: hen, sheep, goat`,
      'groups under headings': `${spaced()}\n\nLarge:\nhorse\ncow\n\nSmall:\nhen\nsheep\ngoat`,
      'slashes between words': `${spaced()}\n${WORDS.join(' / ')}`,
      'beside the grid': FARM.map((row, index) => `${[...row].join(' ')}      ${WORDS[index] ?? ''}`).join(
        '\n',
      ),
      'beside a packed grid': FARM.map((row, index) => `${row}    ${WORDS[index] ?? ''}`).join('\n'),
      'in a column to the right': FARM.map(
        (row, index) => `${[...row].join()},,${['Words', ...WORDS][index] ?? ''}`,
      ).join('\n'),
      'in a column to the left': FARM.map(
        (row, index) => `${WORDS[index] ?? ''}\t\t${[...row].join('\t')}`,
      ).join('\n'),
      'under a padded heading in CSV': `${spaced(',')}\n,,,,,,\nWords,,,,,,\n${LINES.replace(/$/gm, ',,,,,,')}`,
      'in YAML': `grid:\n${packed().replace(/^/gm, '  - ')}\nwords:\n${LINES.replace(/^/gm, '  - ')}`,
      'under bracketed headings': `[grid]\n${packed()}\n[words]\n${LINES}`,
      'under a heading as wide as the grid': `${packed()}\nTARGETS\n${LINES}`,
      'then a key of dots': `${spaced()}\n\n${LINES}\n\n${spaced(' ', KEY)}`,
      'then a key of dashes': `${spaced()}\n\n${LINES}\n\n${spaced(' ', KEY).replaceAll('.', '-')}`,
      'after a packed key': `${packed()}\n\n${KEY.join('\n')}\n\n${LINES}`,
      'with the key first': `Solution\n${spaced(' ', KEY)}\n\nPuzzle\n${spaced()}\n\n${LINES}`,
      'then the grid again as its key': `${spaced()}\n\n${LINES}\n\nFarm Answer Key\n\n${spaced().toLowerCase()}\n\nHORSE across`,
      'then places': `${spaced()}\n\n${LINES}\n\nHORSE (1,1) E\nHEN 0:0 2:0\nCOW row 4, column 2`,
      'then a farewell': `${spaced()}\n\n${LINES}\n\nGood luck!\nCreated with a puzzle maker at www.example.com\nPage 1 of 1`,
      'spelled out': `${packed()}\n\n${WORDS.map((word) => [...word].join(' ')).join('\n')}`,
    }),
  )('%s', (_, text) => expectRead(text));

  test.each(
    Object.entries({
      plain: `Farm Life\n\n${spaced()}\n\n${LINES}`,
      'touching the grid': `Farm Life\n${packed()}\n${LINES}`,
      'above words that come first': `Farm Life\n${LINES}\n\n${spaced()}`,
      labelled: `Title: Farm Life\nAuthor: A. Teacher\nSize: 7x7\nWords: ${WORDS.join(', ')}\nGrid:\n${packed()}`,
      'in a banner': `=================\n    Farm Life\n=================\n${spaced()}\n-----\n${LINES}`,
      'in a spreadsheet': `Farm Life,,,,,,\n,,,,,,\n${spaced(',')}\n,,,,,,\n${WORDS.join()},,`,
      'in Markdown': `# Farm Life\n\n\`\`\`\n${spaced()}\n\`\`\`\n\n## Words to find\n\n${LINES.replace(/.+/g, '- **$&**')}\n\n## Answers\n\n- horse: top row`,
      'on a worksheet': `Name: ______________   Date: ________\n\nFarm Life\n\nCircle each word from the box. They run across, down\nand sometimes backwards.\n\n${spaced()}\n\nWord Bank (5 words)\n${WORDS.join('\t')}\n\n© 2031 A School`,
      'copied from a PDF': `Name:\nFarm Life\n${spaced()}\nFind the following words in the puzzle.\nWords are hidden → and ↓.\n${LINES}\nwww.example.com`,
      'over a byline': `Farm Life\nYear 3\n\n${spaced()}\n\n${LINES}\nPuzzle by Jo Smith`,
      'over numbered groups': `Farm Life\n${spaced()}\n\nAcross\n1. horse\n2. cow\n3. sheep\n\nDown\n1. hen\n2. goat`,
      'in French': `Farm Life\nNom : ........\n${spaced()}\nMots à trouver : ${WORDS.join(' - ')}`,
    }),
  )('a title %s', (_, text) => expectRead(text, { title: 'Farm Life' }));

  test.each([
    ['as wide as the grid', `ANIMALS\n\n${packed()}\n\n${LINES}`, 'ANIMALS'],
    ['as wide as the grid, and touching it', `Animals\n${packed()}\n${LINES}`, 'Animals'],
    ['that is in the grid', `SHEEP\n${spaced()}\n${LINES}`, 'SHEEP'],
    ['with commas', `Hens, Cows and More\n\n${spaced()}\n\n${LINES}`, 'Hens, Cows and More'],
    ['with a colon', `Unit 3: The Farm\n\n${spaced()}\n\n${LINES}`, 'Unit 3: The Farm'],
    ['spaced out', `W O R D   S E A R C H\n${spaced()}\n${LINES}`, 'WORD SEARCH'],
  ])('a title %s', (_, text, title) => expectRead(text, { title }));

  test('an instruction and no words', () =>
    expectRead(`${spaced()}\n\nMake as many words as you can in three minutes`, {
      words: '',
      warns: [/"Make as many/],
    }));

  test('a title and no words', () => expectRead(`Farm Life\n${spaced()}`, { words: '', title: 'Farm Life' }));

  test.each([
    ['that it spells', 'FROG\nXQZO\nKWVA\nJPMT\nFROG\nGOAT', 'FROG/XQZO/KWVA/JPMT', 'FROG GOAT'],
    [
      'in a grid that is not square',
      'MOUSE\nXQZOK\nTIGER\nJVWKP\nTIGER\nMOUSE\nOX',
      'MOUSE/XQZOK/TIGER/JVWKP',
      'TIGER MOUSE OX',
    ],
    ['before it', 'GOAT\nFROG\nFROG\nXQZO\nKWVA\nJPMT', 'FROG/XQZO/KWVA/JPMT', 'FROG GOAT'],
    ['and parted by commas', 'KITTEN,OWL\nKITTEN\nXQZKWV\nOWLJPZ', 'KITTEN/XQZKWV/OWLJPZ', 'KITTEN OWL'],
    ['in another case', 'XQZO\nKWVA\nJPMT\nlion\nbear', 'XQZO/KWVA/JPMT', 'LION BEAR'],
    ['past its stated size', '2 4\nXQZO\nKWVA\nLION\nBEAR', 'XQZO/KWVA', 'LION BEAR'],
    ['after a blank line', 'CAT\nOXE\nWEN\n\nCAT\nCOW\nTEN\nDOG', 'CAT/OXE/WEN', 'CAT COW TEN DOG'],
  ])('words as long as a packed row, %s', (_, text, rows, words) =>
    expectRead(text, { rows, words, warns: words === 'LION BEAR' ? [/spells none/] : [] }),
  );

  test.each([
    ['one a line', 'ice cream\nhot dog\ntea'],
    ['in columns', 'ICE CREAM    TEA\nHOT DOG'],
    ['with only spaces between them', 'ICE CREAM TEA HOT DOG'],
  ])('phrases %s', (_, bank) =>
    expectRead(`ICECREAM\nXQZKWVJP\nGODTOHXT\nZZKQAETV\n\n${bank}`, {
      rows: 'ICECREAM/XQZKWVJP/GODTOHXT/ZZKQAETV',
      words: 'ICECREAM HOTDOG TEA',
    }),
  );

  test('words that are not in the grid are kept, even those that sound like headings', () =>
    expectRead(`${spaced()}\n\n${LINES}\nkey\nsolution\nword\nguinea pig`, {
      words: `${BANK} KEY SOLUTION WORD GUINEAPIG`,
    }));

  test('a single row and its word', () =>
    expectRead('xqzhorsekt\nhorse', { rows: 'XQZHORSEKT', words: 'HORSE' }));
});
