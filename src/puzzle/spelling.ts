import { LANGUAGES, type Language } from './languages.ts';

const PLAIN = /^[A-Z]*$/;
/** The modifier apostrophe and the ʻokina are classed as letters, but are written as apostrophes. */
const NOT_LETTERS = /[^\p{L}\p{M}]|[ʻʼ]|\p{Variation_Selector}/gu;
/** A letter with accents, or a ligature. Marks that make a letter in other scripts (Й, kana, Indic vowels) stay. */
const MARKED = /[\p{Script=Latin}\p{Script=Greek}Е][\u0300-\u036F]+|[ŒÆẞ]/gu;
const LIGATURES: Record<string, string> = { Œ: 'OE', Æ: 'AE', ẞ: 'SS' };
const WRITTEN_WORD = /^[\p{L}\p{M}\p{Pd}\p{Cf}\s'’‘`´.·!?¡¿&]+$/u;

export const upperCase = (text: string, language: Language): string =>
  LANGUAGES[language].ownCase ? text.toLocaleUpperCase(language) : text.toUpperCase();

export const lowerCase = (text: string, language: Language): string =>
  LANGUAGES[language].ownCase ? text.toLocaleLowerCase(language) : text.toLowerCase();

/**
 * The form in which words and tiles are compared: capitals, without punctuation, and without the accents
 * that the language does not count as making another letter.
 */
export function fold(text: string, given: Language | number = 'en'): string {
  if (PLAIN.test(text)) return text;
  // `map(fold)` passes an index.
  const language = typeof given === 'number' ? 'en' : given;
  const upper = upperCase(text, language);
  if (PLAIN.test(upper)) return upper;
  const { letters = '', sameAs } = LANGUAGES[language];
  return upperCase(upper.replace(/[™℠]/g, '').normalize('NFKD'), language)
    .replace(MARKED, (marked) => {
      const [base = '', mark = ''] = marked;
      const letter = (base + mark).normalize('NFC');
      return (
        sameAs?.[letter] ??
        (letters.includes(letter) ? letter : letters.includes(base) ? base : (LIGATURES[base] ?? base))
      );
    })
    .normalize('NFC')
    .replace(NOT_LETTERS, '');
}

/** Whether the text is a word or phrase: letters, and only such punctuation as words are written with. */
export const isWord = (text: string): boolean => WRITTEN_WORD.test(text) && /\p{L}/u.test(fold(text));

/** The length of a folded word. */
export const countLetters = (word: string): number => (PLAIN.test(word) ? word.length : [...word].length);

export const reverseWord = (word: string): string => [...word].reverse().join('');

/** Splits text into the characters that a reader sees: a letter stays with its marks. */
export const splitLetters = (text: string): string[] => text.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? [];
