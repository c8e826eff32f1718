// npm run test:pack: packs the project, installs it into an empty folder, and uses it there.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { drawPage, hideWords, photograph, toJpeg } from '../read/picture/draw.ts';
import { makePdf } from '../read/picture/files.ts';

const ROOT = join(import.meta.dirname, '../..');
const NPM = process.env.npm_execpath ?? assert.fail('Run this with "npm run test:pack".');
const folder = mkdtempSync(join(tmpdir(), 'wordtrail-pack-'));
const installed = join(folder, 'node_modules/wordtrail');
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

function node(args: string[], { cwd = folder, input = '' } = {}): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, input, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const wordtrail = (args: string[], input = '') =>
  node([NPM, 'exec', '--no', '--', 'wordtrail', ...args], { input });

process.on('exit', () => rmSync(folder, { recursive: true }));
node([NPM, 'pack', '--pack-destination', folder], { cwd: ROOT });
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
node([NPM, 'install', '--offline', `./wordtrail-${manifest.version}.tgz`]);
cpSync(join(import.meta.dirname, 'consumer.ts'), join(folder, 'consumer.ts'));

await test('the package is the build alone, with no dependencies', () => {
  const names = (path: string) => readdirSync(path).filter((name) => !name.startsWith('.'));
  assert.deepEqual(names(dirname(installed)), ['wordtrail']);
  assert.deepEqual(names(installed).sort(), ['LICENSE', 'README.md', 'dist', 'package.json']);
});

await test('the command solves with its own dictionary', () => {
  assert.equal(wordtrail(['--version']).match(/[\d.]+/)?.[0], manifest.version);
  const { words } = JSON.parse(wordtrail(['solve', '-', '--json'], 'CAT\nXXX\nDOG\n'));
  assert.deepEqual(words.find(({ word }) => word === 'GOD').path, [
    [2, 2],
    [2, 1],
    [2, 0],
  ]);
});

await test('the command gives the same answers without WebAssembly', () => {
  const command = [join(installed, manifest.bin.wordtrail), 'roll', '--seed', 'pack', '--json'];
  assert.equal(node(['--no-expose-wasm', ...command]), node(command));
});

await test('without WebAssembly, the command does not blame a picture', async () => {
  const command = ['--no-expose-wasm', join(installed, manifest.bin.wordtrail), 'solve', '-'];
  const input = await toJpeg(drawPage(hideWords(5, 5, 'pack', [])));
  assert.match(spawnSync(process.execPath, command, { input, encoding: 'utf8' }).stderr, /needs WebAssembly/);
});

await test('the command has its themes and its days', () => {
  const [{ id }] = JSON.parse(wordtrail(['themes', '--json'])).themes;
  assert.match(wordtrail(['make', '--theme', id, '--mosaic']), /^kind: mosaic$/m);
  assert.match(wordtrail(['daily', '--kind', 'mosaic', '--date', '2026-12-25']), /^kind: mosaic$/m);
});

await test('the command writes a PDF, with its fonts', () => {
  const path = join(installed, 'made.pdf');
  const [{ id }] = JSON.parse(wordtrail(['themes', '--json'])).themes;
  wordtrail(['make', '--theme', id, '--out', path]);
  assert.match(readFileSync(path, 'latin1'), /^%PDF.*\/FontFile2/s);
});

await test('a write that fails halfway leaves the old file whole', () => {
  const out = mkdtempSync(join(folder, 'out-'));
  const path = join(out, 'week.pdf');
  const command = [join(installed, manifest.bin.wordtrail), 'make', '-', '--out', path];
  node(command, { input: 'sheep\ngoat\n' });
  const before = readFileSync(path);
  // A limit on the size of files stands in for a full disk.
  const limited = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, ...command];
  assert.notEqual(spawnSync('sh', limited, { input: 'rain\nsnow\n' }).status, 0);
  assert.deepEqual(readFileSync(path), before);
  assert.deepEqual(readdirSync(out), ['week.pdf']);
});

await test('the command prints long output whole, and does not mind a closed pipe', async () => {
  const spell = (n: number) => String(n).replace(/\d/g, (digit) => 'CDEFGHIJKL'[Number(digit)]);
  const words = Array.from({ length: 2000 }, (_, n) => spell(1000 + n).repeat(10));
  writeFileSync(join(folder, 'long.txt'), `Wordtrail puzzle 2\ngrid: AB\nwords:\n${words.join('\n')}`);
  const command = [join(installed, manifest.bin.wordtrail), 'solve', join(folder, 'long.txt'), '--json'];
  const [whole, closed] = [spawn(process.execPath, command), spawn(process.execPath, command)];
  closed.stdout.destroy();
  const [output, errors, [status]] = await Promise.all([
    text(whole.stdout),
    text(closed.stderr),
    once(closed, 'exit'),
  ]);
  assert.deepEqual([JSON.parse(output).missing.length, errors, status], [2000, '', 0]);
});

await test('the command reads a photograph in a PDF, and by itself', async () => {
  const rows = hideWords(9, 9, 'pack', []);
  const photo = await toJpeg(photograph(drawPage(rows), { turn: 5 }));
  const scan = await makePdf([(pdf) => pdf.image(Buffer.from(photo), 30, 30, { width: 500 })]);
  for (const bytes of [photo, scan]) {
    writeFileSync(join(folder, 'picture'), bytes);
    const answer = JSON.parse(wordtrail(['solve', 'picture', '--json', '--paths', 'straight']));
    assert.deepEqual(
      answer.rows.map((row) => row.join('')),
      rows,
    );
  }
});

await test('the command serves every file that the game stores offline', async (context) => {
  const command = [join(installed, manifest.bin.wordtrail), 'serve', '--port', '0'];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  context.after(() => server.kill());
  const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')))!;
  const get = async (path: string) => {
    const response = await fetch(address + path);
    assert.equal(response.status, 200, path);
    return response.text();
  };
  assert.match(await get(''), /<title>Wordtrail/);
  const { firstVisit: files } = JSON.parse(/\{.*\}/.exec(await get('service-worker.js'))![0]);
  assert.ok(files.includes('words/en/words.gz'));
  for (const file of files) await get(file);
});

for (const [module, resolution] of [
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
]) {
  await test(`the library compiles and runs under ${resolution} resolution`, () => {
    const options = ['--strict', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    node([join(ROOT, 'node_modules/typescript/bin/tsc'), ...options, '--outDir', resolution, 'consumer.ts']);
    assert.deepEqual(JSON.parse(node([join(resolution, 'consumer.js')])), {
      words: ['CAT', 'CATS'],
      score: 2,
      tiles: ['C', 'A', 'T', 'S'],
    });
  });
}

await test('the library holds no React and imports nothing from outside itself', () => {
  const files = new Set([join(installed, manifest.exports['.'].default)]);
  for (const file of files) {
    const code = readFileSync(file, 'utf8');
    assert.doesNotMatch(code, /\b[Rr]eact\b|\bprocess\.\w|\bBuffer\b|\brequire\(/, file);
    for (const [, source] of code.matchAll(
      /(?:^(?:import|export)\b.*\bfrom |^import |\bimport\()"([^"]+)"/gm,
    )) {
      assert.match(source, /^\./, `${file} imports ${source}`);
      files.add(join(dirname(file), source));
    }
  }
});
