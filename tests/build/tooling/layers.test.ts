import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { LAYERS } from '../../../oxlint.config.js';

const REFUSED = [
  ['core/puzzle/a.ts', "export * from '../solver/solve.ts';"],
  ['read/text/list/a.ts', "export * from '../../../make/generator/fit.ts';"],
  ['core/game/a.ts', "export * from '../../app/platform/jobs.ts';"],
  ['core/game/b.ts', "export * from 'react';"],
  ['core/game/c.ts', "export * from 'node:fs/promises';"],
  ['core/game/d.ts', 'export const roll = Math.random();'],
  ['core/game/e.ts', 'export const page = document;'],
  ['app/platform/a.ts', "export * from '../store/store.ts';"],
  ['app/store/a.ts', "export const load = () => import('../screens/App.tsx');"],
  ['app/screens/play/a.ts', "export * from '../../platform/jobs.ts';"],
  ['app/parts/a.ts', "export * from 'node:fs';"],
  ['node/a.ts', "export * from '../app/store/store.ts';"],
  ['build/words/a.ts', "export * from '../../node/files.ts';"],
  ['index.ts', "export * from './app/platform/jobs.ts';"],
];
const ALLOWED = [
  ['core/solver/ok.ts', "export * from '../puzzle/grid.ts';"],
  ['app/platform/ok.ts', 'export const page = document;'],
  ['app/store/ok.ts', "export * from '../platform/jobs.ts'; export * from 'zustand';"],
  [
    'app/screens/play/ok.ts',
    "export * from '../../store/store.ts'; export * from '../../../core/game/game.ts';",
  ],
  ['node/ok.ts', "export * from '../app/messages/say.ts'; export * from 'node:fs';"],
];

let refusedFiles;

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'wordtrail-layers-'));
  for (const [file, code] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(join(project, 'src', file)), { recursive: true });
    writeFileSync(join(project, 'src', file), code);
  }
  for (const file of ['oxlint.config.js', 'package.json']) cpSync(file, join(project, file));
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  const { stdout } = spawnSync(
    process.execPath,
    ['node_modules/oxlint/bin/oxlint', '-c', 'oxlint.config.js', '-f', 'json', 'src'],
    { cwd: project, encoding: 'utf8' },
  );
  refusedFiles = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.includes('no-restricted-'))
    .map(({ filename }) => filename.replaceAll(sep, '/'));
  return () => rmSync(project, { recursive: true });
}, 60_000);

test.each(REFUSED)('%s may not say %s', (file) => expect(refusedFiles).toContain(`src/${file}`));
test.each(ALLOWED)('%s may say %s', (file) => expect(refusedFiles).not.toContain(`src/${file}`));

test('every folder of src is a layer', () => {
  const foldersIn = (path) =>
    readdirSync(`src/${path}`, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? entry.name : [],
    );
  const folders = foldersIn('').flatMap((group) =>
    group in LAYERS ? group : foldersIn(group).map((name) => `${group}/${name}`),
  );
  expect(folders.filter((name) => !(name in LAYERS))).toEqual([]);
});
