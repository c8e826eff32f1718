import { rowsOf } from '../grid.ts';
import { InputError } from '../input-error.ts';
import { MAX_TARGETS } from '../limits.ts';
import { note } from '../note.ts';
import { createPuzzle, withKind, type Puzzle, type PuzzleParts, type Target } from '../puzzle.ts';
import { hashText } from '../random.ts';
import { formatTile, parseTile } from '../tile.ts';
import { quote, splitLines } from './lines.ts';
import { applySetting, KINDS_IN_FILE, type Settings } from './settings.ts';
import { formatTargetLines, splitTargetLine, targetProblem, TOO_MANY_TARGETS } from './target-lines.ts';
import { gridFromRows, unpackRow, type Row } from './tiles.ts';

const VERSION = 2;
const HEADER = /^wordtrail\s+(?:puzzle\s+)?(?:v|version\s+)?(\d+)$/i;

/** Control characters, and spaces that trimming a line would lose, are written as escapes like `\u0009`. */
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

export const formatPuzzle = (puzzle: Puzzle): string => formatAs(VERSION, withKind(puzzle));

/**
 * A hash of the whole puzzle. These are stored, as the ids of shared games and with printed puzzles, so they
 * must never change: the text is hashed under the lowest version of the file that can hold the puzzle.
 */
export function fingerprintOf(given: Puzzle): number {
  const puzzle = withKind(given);
  const { kind, language, grid, targets, message } = puzzle;
  const hebrewMarks = targets.flatMap(({ text }) => text.match(/[׳״ךםןףץ]/g) ?? []);
  const fitsVersion1 =
    !KINDS_IN_FILE[kind] &&
    ['en', 'es', 'fr'].includes(language) &&
    hebrewMarks.every((mark) => grid.tiles.join().includes(mark)) &&
    !/[\u0590-\u07FF]/.test(message);
  return hashText(formatAs(fitsVersion1 ? 1 : 2, puzzle));
}

function formatAs(version: number, puzzle: Puzzle): string {
  const { kind, grid, targets } = puzzle;
  const stated = KINDS_IN_FILE[kind];
  const usual = settingLines(createPuzzle({ kind, grid, targets }));
  const settings = settingLines(puzzle).filter((line) => !usual.includes(line));
  const words = formatTargetLines(
    targets.map((target) => ({ ...mapText(target, escape), hidden: target.hidden && !stated?.hidesWords })),
  );
  const head = [`Wordtrail puzzle ${version}`, ...(stated ? [`kind: ${kind}`] : []), ...settings];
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
  if (!version) throw new InputError(note('file-no-header', `Wordtrail puzzle ${VERSION}`), header?.number);
  if (version > VERSION) throw new InputError(note('file-newer', version));

  let settings: Settings = { rules: {} };
  let section = '';
  const seen = new Set<string>();
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const { number, text: line } of lines) {
    const [label = '', given = ''] = /^([a-z]+)\s*:/i.exec(line) ?? [];
    const name = given.toLowerCase();
    const value = line.slice(label.length).trim();
    if (seen.has(name)) throw new InputError(note('file-setting-twice', name), number);
    if (name && name !== 'description') seen.add(name);

    if (name === 'grid' || name === 'words') section = name;
    else if (name) {
      const changed = applySetting(settings, name, unescape(value), number);
      const code = section === 'words' ? 'file-unknown-setting-in-words' : 'file-unknown-setting';
      if (!changed) throw new InputError(note(code, quote(given)), number);
      settings = changed;
      continue;
    }

    if (!section) throw new InputError(note('file-not-a-setting', quote(line)), number);
    if (section === 'grid' && value)
      rows.push({ number, cells: /\s/.test(value) ? value.split(/\s+/) : unpackRow(value) });
    for (const written of section === 'words' ? splitTargetLine(value) : []) {
      const target = mapText(written, unescape);
      const problem = targets.push(target) > MAX_TARGETS ? TOO_MANY_TARGETS : targetProblem(target.text);
      if (problem) throw new InputError(problem, number);
    }
  }
  if (rows.length === 0) throw new InputError(note('file-no-grid'));
  const parts = { ...settings, grid: gridFromRows(rows, settings.language), targets };
  const stated = parts.kind && KINDS_IN_FILE[parts.kind];
  if (stated && createPuzzle(parts).kind !== parts.kind) throw new InputError(stated.misfit(targets));
  return parts;
}

export const parsePuzzleFile = (text: string): Puzzle => createPuzzle(parsePuzzleParts(text));
