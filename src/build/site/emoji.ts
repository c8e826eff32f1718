// The pictures of the screens and the themes: Microsoft's Fluent Emoji, in their flat style.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import type { Plugin } from 'vite';

const CACHE = 'node_modules/.cache/emoji';
const IconSet = v.object({ icons: v.record(v.string(), v.object({ body: v.string() })) });

let icons: v.InferOutput<typeof IconSet>['icons'] | undefined;

/** Writes `FOLDER/NAME.svg` unless it is there, and returns its path. Throws if there is no such picture. */
export function writeEmoji(folder: string, name: string): string {
  const file = resolve(folder, `${name}.svg`);
  if (existsSync(file)) return file;
  icons ??= v.parse(
    IconSet,
    JSON.parse(readFileSync('node_modules/@iconify-json/fluent-emoji-flat/icons.json', 'utf8')),
  ).icons;
  if (!icons[name]) throw new Error(`Fluent Emoji has no picture named "${name}".`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    file,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${icons[name].body}</svg>`,
  );
  return file;
}

/** `import fox from 'emoji:fox'` gives that picture's address. */
export const emoji: Plugin = {
  name: 'emoji',
  enforce: 'pre',
  resolveId: { filter: { id: /^emoji:/ }, handler: (id) => writeEmoji(CACHE, id.slice('emoji:'.length)) },
};
