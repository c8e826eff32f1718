import { fold } from '../../core/puzzle/spelling.ts';

interface Searchable {
  readonly title: string;
  readonly category: string;
  readonly key?: string;
  readonly words?: readonly string[];
}

/** Whether the text, from the start of any of its words, begins with the folded letters. */
const hasStart = (text: string, letters: string): boolean =>
  text.split(/[\s-]+/).some((_, i, words) => fold(words.slice(i).join('')).startsWith(letters));

/** Titles come first, then themes that hold the very word, then a longer one, then the category's others. */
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
