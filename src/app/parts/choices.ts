import { LANGUAGE_CODES, PLAYABLE_CODES, type Language } from '../../core/puzzle/languages.ts';
import type { Rules } from '../../core/puzzle/rules.ts';
import type { Choices } from './Segments.tsx';
import { languageName } from '../messages/names.ts';

export const LANGUAGE_CHOICES: Choices<Language> = PLAYABLE_CODES.map((code) => [code, languageName(code)]);

/** A list of words needs no built-in dictionary. */
export const LIST_LANGUAGE_CHOICES: Choices<Language> = LANGUAGE_CODES.map((code) => [
  code,
  languageName(code),
]);

export const PATH_CHOICES: Choices<Rules['paths']> = [
  ['straight', 'Straight'],
  ['crooked', 'Crooked'],
];
