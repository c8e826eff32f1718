import type { Grid } from '../puzzle/grid.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { PuzzleParts, Target } from '../puzzle/puzzle.ts';
import type { Rules } from '../puzzle/rules.ts';
import { BLOCKED } from '../puzzle/tile.ts';
import { splitList, type Entry } from './bank/entries.ts';
import { toTargets } from './bank/targets.ts';
import { cleanText, textLines, type Warning } from './clean.ts';
import { isList, isObject, isText, memberOf, objectsIn, type JsonObject } from './json.ts';
import { findGrid } from './layout/find-grid.ts';
import { MARK } from './layout/row-shape.ts';
import { applySetting, type Settings } from './settings.ts';
import { gridFromRows, unpackRow } from './tiles.ts';

const GRID_NAMES = [
  'rows',
  'grid',
  'puzzle',
  'board',
  'letters',
  'matrix',
  'cells',
  'tiles',
  'lettergrid',
  'wordsearch',
  'data',
];
const LIST_NAMES = [
  'targets',
  'words',
  'wordlist',
  'wordbank',
  'wordstofind',
  'wordstosearchfor',
  'hiddenwords',
  'searchwords',
  'placedwords',
  'clues',
  'list',
];
const WORD_NAMES = ['word', 'text', 'answer', 'term', 'value', 'name'];

/** A record has a few named parts; a map of words has many. */
const isRecord = (object: JsonObject): boolean => Object.keys(object).length < 40;

const oneLine = (value: unknown): string =>
  isText(value) ? cleanText(value).replace(/\s+/g, ' ').trim() : '';

function cellOf(value: unknown): string {
  const letter = isObject(value) ? memberOf(value, ['letter', 'char', 'value', 'text', 'tile']) : value;
  const text = typeof letter === 'number' ? String(letter) : oneLine(letter);
  return text === '' || MARK.test(text) ? BLOCKED : text;
}

function cellsOf(row: unknown): string[] {
  const text = oneLine(isList(row) && row.length === 1 && oneLine(row[0]).length > 4 ? row[0] : row);
  if (isList(row) && !text) return row.map(cellOf);
  return (/[\s,]/.test(text) ? text.split(/[\s,]+/) : unpackRow(text)).map(cellOf);
}

function gridOf(value: unknown, owner: JsonObject, warnings: Warning[]): Grid | null {
  if (isText(value)) return findGrid(textLines(cleanText(value)), new Set(), warnings).grid;
  if (!isList(value) || !value.every((row) => isList(row) || isText(row)) || value.length === 0) return null;
  const rows = value.map(cellsOf);
  if (value.some(isList) || value.some((row) => oneLine(row).replace(/^qu$/i, 'Q').length > 1)) {
    return gridFromRows(rows.map((cells) => ({ cells })));
  }
  const stated = memberOf(owner, ['width', 'columns', 'cols']);
  const width = typeof stated === 'number' ? stated : Math.sqrt(value.length);
  if (!Number.isInteger(width) || width < 1)
    throw new InputError('The letters are not in rows, and no width is given.');
  const cells = value.map(cellOf);
  return gridFromRows(
    Array.from({ length: Math.ceil(cells.length / width) }, (_, row) => ({
      cells: cells.slice(row * width, (row + 1) * width),
    })),
  );
}

/** The words in a list of words or of records, in a map from word to clue, or in one string. */
export function entriesOfJson(value: unknown): Entry[] {
  const clueOf = (item: unknown) =>
    oneLine(isObject(item) ? memberOf(item, ['clue', 'hint', 'definition']) : item);
  if (isText(value))
    return value
      .split('\n')
      .flatMap(splitList)
      .map((text) => ({ text: oneLine(text), clue: '' }));
  if (isObject(value)) {
    const mayHoldGroups = isRecord(value);
    return Object.entries(value).flatMap(([text, item]) =>
      mayHoldGroups && isList(item) && item.length > 0 && item.every(isText)
        ? entriesOfJson(item)
        : { text: oneLine(text), clue: clueOf(item) },
    );
  }
  return (isList(value) ? value : []).map((item) => {
    if (isList(item)) return { text: oneLine(item[0]), clue: oneLine(item[1]) };
    return isObject(item)
      ? { text: oneLine(memberOf(item, WORD_NAMES)), clue: clueOf(item) }
      : { text: oneLine(item), clue: '' };
  });
}

const firstMember = (objects: readonly JsonObject[], names: readonly string[]): unknown =>
  objects
    .map((object) => memberOf(object, names))
    .find((value) => value !== undefined && typeof value !== 'number');

/** The list that a record holds, or else the value itself: in a map of words, "words" is only one of them. */
export function listInJson(value: unknown): unknown {
  const list = isObject(value) && isRecord(value) ? firstMember(objectsIn(value), LIST_NAMES) : undefined;
  return typeof list === 'object' || (isText(list) && /[,\n]/.test(list)) ? list : value;
}

export const titleInJson = (value: unknown): string =>
  isObject(value) ? oneLine(memberOf(value, ['title', 'theme', 'name'])) : '';

export const targetsOfJson = (list: unknown, warnings: Warning[]): Target[] =>
  toTargets([{ entries: entriesOfJson(list).filter(({ text }) => text) }], warnings);

/** The first release's JSON states no rules, but the paths of its words show them. */
function rulesShownBy(words: unknown): Partial<Rules> {
  const paths = (isList(words) ? words : []).map((word) =>
    isObject(word) && isList(word.path) ? word.path.filter(isList).map((place) => place.map(Number)) : [],
  );
  const steps = (path: number[][]) =>
    path.slice(1).map((place, index) => place.map((at, axis) => at - (path[index]?.[axis] ?? 0)).join());
  return {
    ...(paths.some((path) => new Set(steps(path)).size > 1) && { paths: 'crooked' }),
    ...(paths.some((path) => new Set(path.map(String)).size < path.length) && { revisit: true }),
  };
}

/** The command's JSON states its settings as a puzzle file does. Other programs mean other things by these names. */
function settingsOf(owner: JsonObject): Settings {
  const { rules, scoring, language, names } = owner;
  if (!isObject(rules) || !('paths' in rules)) {
    return { rules: 'targets' in owner ? rulesShownBy(owner.words) : {} };
  }
  const { paths, revisit, min, max } = rules;
  let settings: Settings = { rules: {} };
  for (const [name, value] of Object.entries({ paths, revisit, min, max, scoring, language, names })) {
    if (value === undefined) continue;
    const text = value === null ? 'none' : isText(value) ? value : JSON.stringify(value);
    settings = applySetting(settings, name, text) ?? settings;
  }
  return settings;
}

export function readJson(value: unknown, warnings: Warning[]): PuzzleParts {
  const objects = objectsIn(value);
  const holders = objects.flatMap((owner) =>
    GRID_NAMES.map((name) => memberOf(owner, [name]))
      .filter((member) =>
        isText(member)
          ? /[\n/]|^\p{L}{16,}$/u.test(member)
          : isList(member) && member.some((row) => isList(row) || isText(row)),
      )
      .slice(0, 1)
      .map((rows) => ({ owner, rows })),
  );
  const { owner, rows } = holders[0] ?? { owner: {}, rows: value };
  const grid = gridOf(rows, owner, warnings);
  if (!grid) throw new InputError('No grid was found in this JSON. Its rows go under "rows" or "grid".');
  if (holders.length > 1)
    warnings.push({ message: `This JSON holds ${holders.length} grids. Only the first was read.` });

  const targets = targetsOfJson(firstMember([owner, ...objects], LIST_NAMES), warnings);
  return {
    ...(owner.kind === 'mosaic' && { kind: 'mosaic' }),
    grid,
    targets,
    title: titleInJson(owner) || titleInJson(value),
    description: oneLine(memberOf(owner, ['description', 'instructions'])),
    ...settingsOf(owner),
  };
}
