import { note, type Note } from '../note.ts';
import { DIRECTIONS, type Direction } from '../directions.ts';
import { InputError } from '../input-error.ts';
import { LANGUAGE_CODES } from '../languages.ts';
import { PUZZLE_KINDS, type Puzzle, type PuzzleKind, type Target } from '../puzzle.ts';
import type { Rules } from '../rules.ts';
import { SCORINGS } from '../scoring.ts';
import { quote } from './lines.ts';

/** All of a puzzle but its grid and its words. */
export type Settings = Partial<Omit<Puzzle, 'grid' | 'targets' | 'rules'>> & { rules: Partial<Rules> };

interface KindInFile {
  /** The kind hides every word, so the file need not mark each one. */
  readonly hidesWords: boolean;
  /** The error for a file that states this kind, but whose words or rules do not suit it. */
  readonly misfit: (targets: readonly Target[]) => Note;
}

/** Null for a kind that needs no `kind:` line, because the presence of words implies it. */
export const KINDS_IN_FILE: Record<PuzzleKind, KindInFile | null> = {
  board: null,
  search: null,
  mosaic: {
    hidesWords: true,
    misfit: (targets) => note(targets.length === 0 ? 'file-mosaic-no-words' : 'file-mosaic-rules'),
  },
};

export const STATED_KINDS = PUZZLE_KINDS.filter((kind) => KINDS_IN_FILE[kind]);

/** Applies one `name: value` line of a puzzle file. Returns null if there is no such setting. */
export function applySetting(settings: Settings, name: string, value: string, line?: number) {
  const refuse = (problem: Note): never => {
    throw new InputError(problem, line);
  };
  const [lower, quoted] = [value.toLowerCase(), quote(value)];
  const oneOf = <T extends string>(choices: readonly T[]): T =>
    choices.find((choice) => choice === lower) ?? refuse(note('setting-not-a-choice', name, choices, quoted));
  const flag = () =>
    /^(true|on|false|off)$/.test(lower) ? /^(true|on)$/.test(lower) : oneOf(['yes', 'no']) === 'yes';
  const count = () =>
    /^\d{1,16}$/.test(value) ? Number(value) : refuse(note('setting-not-a-number', name, quoted));
  const directions = (): Direction[] => {
    const given = lower === 'none' ? [] : value.toUpperCase().split(/[\s,]+/);
    const known = DIRECTIONS.filter((direction) => given.includes(direction));
    return known.length === new Set(given).size
      ? known
      : refuse(note('setting-not-some-of', name, DIRECTIONS, quoted));
  };
  const rule = (rules: Partial<Rules>) => ({ ...settings, rules: { ...settings.rules, ...rules } });

  switch (name) {
    case 'title':
    case 'message':
      return { ...settings, [name]: value };
    case 'description':
      return { ...settings, description: [settings.description ?? [], value].flat().join('\n') };
    case 'kind':
      return { ...settings, kind: oneOf(STATED_KINDS) };
    case 'language':
      return { ...settings, language: oneOf(LANGUAGE_CODES) };
    case 'scoring':
      return { ...settings, scoring: oneOf(SCORINGS) };
    case 'names':
      return { ...settings, names: flag() };
    case 'directions':
      return { ...settings, directions: directions() };
    case 'paths':
      return rule({ paths: oneOf(['straight', 'crooked']) });
    case 'revisit':
      return rule({ revisit: flag() });
    case 'min':
      return rule({ min: count() });
    case 'max':
      return rule({ max: lower === 'none' ? null : count() });
    default:
      return null;
  }
}
