import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const project = mkdtempSync(join(tmpdir(), 'wordtrail-setup-'));
afterAll(() => rmSync(project, { recursive: true }));

mkdirSync(join(project, 'node_modules/tool'), { recursive: true });
const write = (path, text) => writeFileSync(join(project, path), text, { mode: 0o755 });
write('node_modules/.package-lock.json', '{}');
write('node_modules/tool/package.json', '{ "version": "1.0.0" }');
write('npm', '#!/bin/sh\necho "$1"');
write('npm.cmd', '@echo %1');

/** Runs setup.js as if under that version of Node, with an npm that only says what it was asked to do. */
function setUp(node, wanted = '1.0.0', os = 'other') {
  const packages = {
    '': {},
    'node_modules/tool': { version: wanted },
    'node_modules/native': { optional: true, os: [os], cpu: [process.arch] },
  };
  write('package-lock.json', JSON.stringify({ packages }));
  write('pretend.cjs', `Object.defineProperty(process.versions, 'node', { value: '${node}' });`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['-r', './pretend.cjs', resolve('setup.js')],
    {
      cwd: project,
      env: { ...process.env, PATH: project },
      encoding: 'utf8',
    },
  );
  return { status, npm: stdout.trim(), stderr };
}

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused in one line', (node) =>
  expect(setUp(node, '2.0.0')).toEqual({
    status: 1,
    npm: '',
    stderr: `Wordtrail needs Node 20.19 or a later 20, or 22.12 or later, but this is ${node}.\n`,
  }),
);

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])(
  'under Node %s, what is installed is left alone',
  (node) => expect(setUp(node)).toEqual({ status: 0, npm: '', stderr: '' }),
);

test('a package that is out of date is installed', () =>
  expect(setUp('22.12.0', '2.0.0').npm).toBe('install'));

test('so is a missing native package for this system', () =>
  expect(setUp('22.12.0', '1.0.0', process.platform).npm).toBe('install'));
