import { DIRECTIONS, type Direction } from '../directions.ts';
import { InputError } from '../input-error.ts';
import { LANGUAGE_CODES } from '../languages.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Rules } from '../rules.ts';
import { SCORINGS } from '../scoring.ts';
import { quote } from './lines.ts';

/** All of a puzzle but its grid and its words. */
export type Settings = Partial<Omit<Puzzle, 'grid' | 'targets' | 'rules'>> & { rules: Partial<Rules> };

/** Applies one `name: value` line of a puzzle file. Returns null if there is no such setting. */
export function applySetting(settings: Settings, name: string, value: string, line?: number) {
  const refuse = (wanted: string): never => {
    throw new InputError(`"${name}" should be ${wanted}, not ${quote(value)}.`, line);
  };
  const lower = value.toLowerCase();
  const oneOf = <T extends string>(choices: readonly T[]): T =>
    choices.find((choice) => choice === lower) ?? refuse(choices.join(' or '));
  const flag = () =>
    /^(yes|true|on|no|false|off)$/.test(lower) ? /^(yes|true|on)/.test(lower) : refuse('yes or no');
  const count = () => (/^\d{1,16}$/.test(value) ? Number(value) : refuse('a whole number'));
  const directions = (): Direction[] => {
    const given = lower === 'none' ? [] : value.toUpperCase().split(/[\s,]+/);
    const known = DIRECTIONS.filter((direction) => given.includes(direction));
    return known.length === new Set(given).size ? known : refuse(`some of ${DIRECTIONS.join(' ')}`);
  };
  const rule = (rules: Partial<Rules>) => ({ ...settings, rules: { ...settings.rules, ...rules } });

  switch (name) {
    case 'title':
    case 'message':
      return { ...settings, [name]: value };
    case 'description':
      return { ...settings, description: [settings.description ?? [], value].flat().join('\n') };
    case 'kind':
      return { ...settings, kind: oneOf(['mosaic'] as const) };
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
