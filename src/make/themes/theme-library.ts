import * as v from 'valibot';
import { InputError, messageOf } from '../../core/puzzle/input-error.ts';
import { parseThemeFile } from './theme-file.ts';
import type { Theme } from './theme.ts';

/** Gives the text of one of the site's files, by its path. */
export type ReadText = (path: string) => Promise<string>;

export const THEME_INDEX = 'themes/index.json';

const Category = v.object({
  /** Its file's name, without the ending. */
  id: v.string(),
  name: v.string(),
  themes: v.array(v.object({ id: v.string(), title: v.string() })),
});
const Index = v.pipe(v.string(), v.parseJson(), v.array(Category));

export type Category = v.InferOutput<typeof Category>;

export interface ThemeLibrary {
  /** Every category, with its themes' titles, from one small file. */
  categories(): Promise<readonly Category[]>;
  themesIn(categoryId: string): Promise<readonly Theme[]>;
  /** Loads only the category that holds it. */
  find(themeId: string): Promise<Theme | undefined>;
  all(): Promise<readonly Theme[]>;
}

/** Reads a category's file, and names the file if it is at fault. */
export function readCategory(id: string, text: string): ReturnType<typeof parseThemeFile> {
  try {
    return parseThemeFile(text);
  } catch (error) {
    throw new InputError(`themes/${id}.txt: ${messageOf(error)}`);
  }
}

/** Loads each file when it is first needed, and keeps it. A load that fails can be tried again. */
export function createThemeLibrary(read: ReadText): ThemeLibrary {
  let index: readonly Category[] | undefined;
  const loaded = new Map<string, readonly Theme[]>();

  async function categories(): Promise<readonly Category[]> {
    if (index) return index;
    const result = v.safeParse(Index, await read(THEME_INDEX));
    if (!result.success) throw new InputError(`The file ${THEME_INDEX} is missing or damaged.`);
    return (index = result.output);
  }

  async function themesIn(id: string): Promise<readonly Theme[]> {
    const themes = loaded.get(id) ?? readCategory(id, await read(`themes/${id}.txt`)).themes;
    loaded.set(id, themes);
    return themes;
  }

  return {
    categories,
    themesIn,
    async find(themeId) {
      const isWanted = ({ id }: { id: string }): boolean => id === themeId;
      const category = (await categories()).find(({ themes }) => themes.some(isWanted));
      return category && (await themesIn(category.id)).find(isWanted);
    },
    all: async () => (await Promise.all((await categories()).map(({ id }) => themesIn(id)))).flat(),
  };
}
