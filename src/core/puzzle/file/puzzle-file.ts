import { rowsOf } from '../grid.ts';
import { InputError } from '../input-error.ts';
import { MAX_TARGETS } from '../limits.ts';
import { createPuzzle, isMosaic, type Puzzle, type PuzzleParts, type Target } from '../puzzle.ts';
import { formatTile, parseTile } from '../tile.ts';
import { quote, splitLines } from './lines.ts';
import { applySetting, type Settings } from './settings.ts';
import { formatTargetLines, splitTargetLine, targetProblem, TOO_MANY_TARGETS } from './target-lines.ts';
import { gridFromRows, unpackRow, type Row } from './tiles.ts';

const NEWEST_VERSION = 2;
const HEADER = /^wordtrail\s+(?:puzzle\s+)?(?:v|version\s+)?(\d+)$/i;

/** Whatever a line would not keep as it stands, or a terminal would obey, is written as `\u0009`. */
const escape = (text: string): string =>
  text.replace(
    /^\s|\s$|[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFD]|\\(?=u[\da-fA-F]{4})/gu,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
const unescape = (text: string): string =>
  text.replace(/\\u([\da-fA-F]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
const mapText = (target: Target, change: (text: string) => string): Target => ({
  ...target,
  text: change(target.text),
  clue: change(target.clue),
});

/** Version 1, which every release opens, knew no mosaics, three languages, and no Hebrew or Arabic conventions. */
function versionOf(puzzle: Puzzle): number {
  const { language, grid, targets, message } = puzzle;
  const marks = targets.flatMap(({ text }) => text.match(/[׳״ךםןףץ]/g) ?? []);
  const isNew =
    isMosaic(puzzle) ||
    !['en', 'es', 'fr'].includes(language) ||
    marks.some((mark) => !grid.tiles.join().includes(mark)) ||
    /[\u0590-\u07FF]/.test(message);
  return isNew ? NEWEST_VERSION : 1;
}

export function formatPuzzle(puzzle: Puzzle): string {
  const { grid, targets } = puzzle;
  const mosaic = isMosaic(puzzle);
  const usual = settingLines(createPuzzle({ grid, targets, ...(mosaic && { kind: 'mosaic' }) }));
  const settings = settingLines(puzzle).filter((line) => !usual.includes(line));
  const words = formatTargetLines(
    targets.map((target) => ({ ...mapText(target, escape), hidden: target.hidden && !mosaic })),
  );
  const head = [`Wordtrail puzzle ${versionOf(puzzle)}`, ...(mosaic ? ['kind: mosaic'] : []), ...settings];
  return `${head.join('\n')}\n\ngrid:\n${formatRows(puzzle)}\n${words && `\nwords:\n${words}\n`}`;
}

function settingLines({ title, description, rules, language, scoring, names, directions, message }: Puzzle) {
  const values = {
    title: [title],
    description: description ? description.split('\n') : [],
    paths: [rules.paths],
    revisit: [rules.revisit ? 'yes' : 'no'],
    min: [rules.min],
    max: [rules.max ?? 'none'],
    language: [language],
    scoring: [scoring],
    names: [names ? 'yes' : 'no'],
    directions: [directions.join(' ') || 'none'],
    message: [message],
  };
  return Object.entries(values).flatMap(([name, lines]) =>
    lines.map((value) => `${name}: ${escape(String(value))}`.trimEnd()),
  );
}

function formatRows({ grid, language }: Puzzle): string {
  const show = (tile: string) => {
    const text = (parseTile(formatTile(tile), language) === tile ? formatTile(tile) : tile) || '.';
    // Alone on its line, a tile of several letters would read as a packed row.
    return grid.width === 1 && /.\p{L}/u.test(text) ? `[${text}]` : text;
  };
  const widest = Math.max(...grid.tiles.map((tile) => show(tile).length));
  const padded = rowsOf(grid).map((row) => row.map((tile) => show(tile).padEnd(widest)));
  return padded.map((row) => row.join(' ').trimEnd()).join('\n');
}

const significantLines = (text: string) =>
  splitLines(text)
    .map((line) => ({ ...line, text: line.text.trim() }))
    .filter((line) => line.text && !line.text.startsWith('//'));

export const isPuzzleFile = (text: string): boolean => HEADER.test(significantLines(text)[0]?.text ?? '');

/** Only what the file states, with no defaults filled in. */
export function parsePuzzleParts(text: string): PuzzleParts {
  const [header, ...lines] = significantLines(text);
  const version = Number(HEADER.exec(header?.text ?? '')?.[1]);
  if (!version) throw new InputError('A puzzle file begins with "Wordtrail puzzle 1".', header?.number);
  const newer = `This puzzle is from a newer Wordtrail (file version ${version}). Update Wordtrail to open it.`;
  if (version > NEWEST_VERSION) throw new InputError(newer);

  let settings: Settings = { rules: {} };
  let section = '';
  const seen = new Set<string>();
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const { number, text: line } of lines) {
    const [label = '', given = ''] = /^([a-z]+)\s*:/i.exec(line) ?? [];
    const name = given.toLowerCase();
    const value = line.slice(label.length).trim();
    if (seen.has(name)) throw new InputError(`"${name}" is given twice.`, number);
    if (name && name !== 'description') seen.add(name);

    if (name === 'grid' || name === 'words') section = name;
    else if (name) {
      const changed = applySetting(settings, name, unescape(value), number);
      const hint = section === 'words' ? ' A clue goes after "=".' : '';
      if (!changed) throw new InputError(`There is no setting called ${quote(given)}.${hint}`, number);
      settings = changed;
      continue;
    }

    if (!section) throw new InputError(`${quote(line)} is not a setting. Rows go under "grid:".`, number);
    if (section === 'grid' && value)
      rows.push({ number, cells: /\s/.test(value) ? value.split(/\s+/) : unpackRow(value) });
    for (const written of section === 'words' ? splitTargetLine(value) : []) {
      const target = mapText(written, unescape);
      const problem = targets.push(target) > MAX_TARGETS ? TOO_MANY_TARGETS : targetProblem(target.text);
      if (problem) throw new InputError(problem, number);
    }
  }
  if (rows.length === 0) throw new InputError('The puzzle has no grid. Its rows go under "grid:".');
  const parts = { ...settings, grid: gridFromRows(rows, settings.language), targets };
  if (parts.kind !== 'mosaic' || isMosaic(createPuzzle(parts))) return parts;
  throw new InputError(
    targets.length === 0
      ? 'A mosaic needs its words. They go under "words:", the key word first.'
      : 'A mosaic has crooked paths that never return to a cell. Remove "paths" and "revisit", or else "kind".',
  );
}

export const parsePuzzleFile = (text: string): Puzzle => createPuzzle(parsePuzzleParts(text));
