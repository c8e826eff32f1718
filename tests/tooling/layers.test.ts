import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { LAYERS } from '../../oxlint.config.js';

const REFUSED = [
  ['puzzle/a.ts', "export * from '../solver/solve.ts';"],
  ['formats/bank/a.ts', "export * from '../../game/game.ts';"],
  ['game/a.ts', "export * from '../platform/jobs.ts';"],
  ['game/b.ts', "export * from 'react';"],
  ['game/c.ts', "export * from 'node:fs/promises';"],
  ['game/d.ts', 'export const roll = Math.random();'],
  ['game/e.ts', 'export const page = document;'],
  ['platform/a.ts', "export * from '../store/store.ts';"],
  ['store/a.ts', "export const load = () => import('../ui/App.tsx');"],
  ['ui/play/a.ts', "export * from '../../platform/jobs.ts';"],
  ['ui/a.ts', "export * from 'node:fs';"],
  ['cli/a.ts', "export * from '../store/store.ts';"],
  ['wordlists/a.ts', "export * from '../cli/files.ts';"],
  ['index.ts', "export * from './platform/jobs.ts';"],
];
const ALLOWED = [
  ['solver/ok.ts', "export * from '../puzzle/grid.ts';"],
  ['platform/ok.ts', 'export const page = document;'],
  ['store/ok.ts', "export * from '../platform/jobs.ts'; export * from 'zustand';"],
  ['ui/play/ok.ts', "export * from '../../store/store.ts'; export * from '../../game/game.ts';"],
  ['cli/ok.ts', "export * from '../formats/link.ts'; export * from 'node:fs';"],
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
  const folders = readdirSync('src', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).filter((name) => !(name in LAYERS))).toEqual([]);
});
