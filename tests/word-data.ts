import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createWordData } from '../src/core/dictionary/word-data.ts';

export const readData = (name) => readFile(join(import.meta.dirname, '../public/words', name));

/** The real word data, which `npm run words` builds. */
export const wordData = createWordData(readData);
