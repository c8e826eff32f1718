import { LANGUAGE_CODES, LANGUAGES, PLAYABLE_CODES, type Language } from '../../core/puzzle/languages.ts';
import type { Rules } from '../../core/puzzle/rules.ts';
import type { Choices } from './Segments.tsx';

export const LANGUAGE_CHOICES: Choices<Language> = PLAYABLE_CODES.map((code) => [code, LANGUAGES[code].name]);

/** A list of words needs no built-in dictionary. */
export const LIST_LANGUAGE_CHOICES: Choices<Language> = LANGUAGE_CODES.map((code) => [
  code,
  LANGUAGES[code].name,
]);

export const PATH_CHOICES: Choices<Rules['paths']> = [
  ['straight', 'Straight'],
  ['crooked', 'Crooked'],
];
