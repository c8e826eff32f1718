import { t } from '@lingui/core/macro';
import { LANGUAGE_CODES, PLAYABLE_CODES, type Language } from '../../core/puzzle/languages.ts';
import type { Rules } from '../../core/puzzle/rules.ts';
import { languageName } from '../messages/names.ts';
import type { Choices } from './Segments.tsx';

export const languageChoices = (): Choices<Language> =>
  PLAYABLE_CODES.map((code) => [code, languageName(code)]);

/** A list of words needs no built-in dictionary, so it may be in more languages. */
export const listLanguageChoices = (): Choices<Language> =>
  LANGUAGE_CODES.map((code) => [code, languageName(code)]);

export const pathChoices = (): Choices<Rules['paths']> => [
  ['straight', t`Straight`],
  ['crooked', t`Crooked`],
];
