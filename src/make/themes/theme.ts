import { fold } from '../../core/puzzle/spelling.ts';

export interface Theme {
  /** The slug of its title. */
  readonly id: string;
  readonly title: string;
  /** The name of its category. */
  readonly category: string;
  /** Hints at the theme without naming it. */
  readonly clue: string;
  /** The word or phrase that sums it up, and that reaches across its mosaics. It is not among `words`. */
  readonly key: string;
  readonly words: readonly string[];
  /** The first and last days of the year that it suits, as 12-25. A season may run over the year's end. */
  readonly season?: readonly [from: string, to: string];
}

/** The ways to play a theme: three levels of word search, one whose list is hidden, and a mosaic. */
export const THEME_WAYS = ['easy', 'medium', 'hard', 'unlisted', 'mosaic'] as const;
export type ThemeWay = (typeof THEME_WAYS)[number];

export const slugOf = (title: string): string =>
  title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join('-');

interface Searchable {
  readonly title: string;
  readonly category: string;
  readonly key?: string;
  readonly words?: readonly string[];
}

/** Whether the text, from the start of any of its words, begins with the folded letters. */
const hasStart = (text: string, letters: string): boolean =>
  text.split(/[\s-]+/).some((_, i, words) => fold(words.slice(i).join('')).startsWith(letters));

/** Ranks matches by title, then by whole word, then by the start of a word, then by category. */
export function searchThemes<T extends Searchable>(
  themes: readonly T[],
  query: string,
): { theme: T; word?: string }[] {
  const letters = fold(query);
  if (letters === '') return [];
  // "Otters" should find otter.
  const forms = [letters, letters.replace(/(?<=...)S$/, ''), letters.replace(/(?<=...)ES$/, '')];
  return themes
    .map((theme) => {
      if (hasStart(theme.title, letters)) return { theme, rank: 0 };
      const words = [...(theme.words ?? []), theme.key ?? ''];
      const exact = words.find((word) => forms.includes(fold(word)));
      const word = exact ?? words.find((each) => hasStart(each, letters));
      return word
        ? { theme, word, rank: exact ? 1 : 2 }
        : { theme, rank: hasStart(theme.category, letters) ? 3 : -1 };
    })
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank);
}
