import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { readCategory, THEME_INDEX, THEME_PICTURES, type Category } from '../../make/themes/theme-file.ts';
import { writeEmoji } from './emoji.ts';

export const PUBLIC = join(import.meta.dirname, '../../../public');

/** Every category as its file now stands. */
export const readCategories = () =>
  readdirSync(join(PUBLIC, 'themes'))
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .map((file) => basename(file, '.txt'))
    .map((id) => ({ id, ...readCategory(id, readFileSync(join(PUBLIC, `themes/${id}.txt`), 'utf8')) }));

/** A static host cannot list a folder, so each build, test run and dev server first writes the list, and its pictures. */
export const themeIndex: Plugin = {
  name: 'theme-index',
  config() {
    const index = readCategories().map(({ id, category, picture, themes }): Category => ({
      id,
      name: category,
      picture,
      themes: themes.map((theme) => {
        const { title, when, season } = theme;
        return { id: theme.id, title, picture: theme.picture ?? picture, when, season };
      }),
    }));
    for (const { picture } of index.flatMap((category) => [category, ...category.themes]))
      writeEmoji(join(PUBLIC, THEME_PICTURES), picture);
    const file = join(PUBLIC, THEME_INDEX);
    const text = JSON.stringify(index.sort((a, b) => a.name.localeCompare(b.name, 'en')));
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  },
};
