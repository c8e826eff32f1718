import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import type { PuzzleParts } from '../../core/puzzle/puzzle.ts';
import type { Rules } from '../../core/puzzle/rules.ts';
import { checkStatedSize } from './layout/numbers.ts';
import { toTargets, type Ledger } from './ledger.ts';
import { quote, splitLines } from '../../core/puzzle/file/lines.ts';
import { gridFromRows, unpackRow } from '../../core/puzzle/file/tiles.ts';

export const isDelphiFile = (text: string): boolean =>
  /^[ \t]*\[ ?(params|data) ?\]/im.test(text) && /^[ \t]*(row|colcount)[ \d]*=/im.test(text);

/** Every `key=value` in order, repeats included. Windows ignores any other line, and so does this. */
function settingsOf(text: string) {
  let section = '';
  return splitLines(text).flatMap(({ number, text: line }) => {
    section = /^\s*\[ ?(\w+) ?\]/.exec(line)?.[1]?.toLowerCase() ?? section;
    const [key = '', ...rest] = line.split('=');
    const written = rest.join('=').trim();
    const bare = section === 'intro' ? written : (written.split(/\s[;#]\s/)[0] ?? '').trim();
    const value = bare.replace(/^"(.*)"$/, '$1');
    return value ? { section, key: key.replace(/\s/g, '').toLowerCase(), value, line: number } : [];
  });
}

export function readDelphi(text: string, ledger: Ledger): PuzzleParts {
  const settings = settingsOf(text);
  const under = (section: string, key: RegExp) =>
    settings.filter((setting) => setting.section === section && key.test(setting.key));
  const param = (name: string, most = Infinity) => {
    const [setting] = under('params', new RegExp(`^${name}$`, 'i'));
    if (!setting || (/^\d{1,9}$/.test(setting.value) && Number(setting.value) <= most))
      return setting && Number(setting.value);
    const quoted = quote(setting.value);
    const problem =
      most === 1 ? note('delphi-not-a-flag', name, quoted) : note('delphi-not-a-number', name, quoted);
    throw new InputError(problem, setting.line);
  };

  const rows = under('data', /^row\d+$/).sort((a, b) => Number(a.key.slice(3)) - Number(b.key.slice(3)));
  if (rows.length === 0) throw new InputError(note('delphi-no-rows'));
  const cellsOf = (row: string) => unpackRow(row.toUpperCase().replace(/\s/g, ''));
  const grid = gridFromRows(rows.map(({ line, value }) => ({ number: line, cells: cellsOf(value) })));
  const size = [param('Rowcount') ?? grid.height, param('Colcount') ?? grid.width];
  checkStatedSize(grid, { size, columns: 0, sizeLine: under('params', /count$/)[0]?.line }, ledger.warn);

  const words = under('targetwords', /^word\d*$/).map(({ line, value }) => ({ line, text: value, clue: '' }));
  const targets = toTargets(words, ledger);
  const [type, revisits] = [param('SolutionType', 1), param('Revisits', 1)];
  const [min, max] = [param('MinLetters'), param('MaxLetters')];
  const rules: Partial<Rules> = {
    ...(type !== undefined && { paths: type === 1 ? 'straight' : 'crooked' }),
    ...(revisits !== undefined && { revisit: revisits === 1 }),
    ...(targets.length === 0 && min !== undefined && { min }),
    ...(targets.length === 0 && max !== undefined && max > 0 && { max }),
  };
  return { grid, targets, rules, description: under('intro', /^text$/)[0]?.value ?? '' };
}
