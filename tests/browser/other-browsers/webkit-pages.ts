// xvfb-run -a npm run test:webkit-pages. On Debian it needs gjs, gir1.2-webkit2-4.1 and xvfb.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { formatLink } from '../../../src/core/puzzle/file/link.ts';
import { parsePuzzleFile } from '../../../src/core/puzzle/file/puzzle-file.ts';
import { startHost } from '../offline-host.ts';
import { assertCats } from './printed.ts';
import { findProgram } from './programs.ts';

const FOLDER = resolve('test-results/webkit-pages');

const openPrint = (paper: string) => `
  const find = (selector, text) => [...document.querySelectorAll(selector)].find((each) => text.test(each.textContent));
  async function until(selector, text) {
    while (!find(selector, text)) await new Promise((resolve) => setTimeout(resolve, 100));
    return find(selector, text);
  }
  await until('h1', /Cats/);
  (await until('button', /^Print$/)).click();
  (await until('dialog label', /^${paper}$/)).click();
  await until('dialog [role=status]', /^2 pages$/);
  await document.fonts.ready;`;

// WebKit takes its paper and margins from the printer, and not from the page. Margins are in millimetres.
for (const [paper, setups] of Object.entries({
  A4: ['iso_a4:0', 'iso_a4:6', 'iso_a4:20', 'na_letter:6'],
  Letter: ['na_letter:0', 'na_letter:13', 'iso_a4:6'],
})) {
  await test(`WebKit prints Cats for ${paper} on two pages, with ${setups.join(', ')}`, async (context) => {
    const host = await startHost();
    context.after(host.stop);
    mkdirSync(FOLDER, { recursive: true });
    const link = await formatLink(parsePuzzleFile(readFileSync('public/puzzles/cats.txt', 'utf8')));
    await promisify(execFile)(
      findProgram(['gjs'], 'On Debian, install gjs and gir1.2-webkit2-4.1.'),
      [
        '-m',
        join(import.meta.dirname, 'webkit-print.js'),
        `${host.url}#${link}`,
        openPrint(paper),
        FOLDER,
        ...setups,
      ],
      { timeout: 120_000 },
    );
    for (const setup of setups) assertCats(readFileSync(join(FOLDER, `${setup}.pdf`)), 2);
  });
}
