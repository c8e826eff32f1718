import { gunzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { createWordData } from '../../../src/core/dictionary/word-data.ts';
import { InputError } from '../../../src/core/puzzle/input-error.ts';
import { readData } from '../../word-data.ts';
import { hasWord } from '../../helpers.ts';

const delivering = (change) => createWordData(async (name) => change(await readData(name)));
const firstHalf = (bytes) => bytes.subarray(0, bytes.length >> 1);

describe('loading word data', () => {
  it('needs one file of at most 350 kB for an English game, and reads it once', async () => {
    const read = vi.fn(readData);
    const data = createWordData(read);
    const [first, second] = await Promise.all([data.lexicon('en'), data.lexicon('en')]);
    expect(second).toBe(first);
    expect(read.mock.calls).toEqual([['en/words.gz']]);
    expect((await readData('en/words.gz')).length).toBeLessThanOrEqual(350_000);
  });

  it('loads rude words, letter weights and a meaning without the lexicon', async () => {
    let bytes = 0;
    const data = delivering((file) => ((bytes += file.length), file));
    await Promise.all([data.rudeWords('en'), data.letterWeights('en'), data.define('WALKED', 'en')]);
    expect(bytes).toBeLessThan(50_000);
  });

  it('takes files that the host has already unpacked', async () => {
    const data = delivering(gunzipSync);
    expect(hasWord((await data.lexicon('en')).dictionary, 'CAT')).toBe(true);
    expect(await data.letterWeights('en')).toHaveProperty('E');
  });

  it.each([
    ['a cut file', firstHalf, /damaged/],
    ['a cut file that the host unpacked', (bytes) => firstHalf(gunzipSync(bytes)), /damaged/],
    ['a changed byte', (bytes) => bytes.map((byte, i) => (i === 100 ? ~byte : byte)), /damaged/],
    ['an empty file', () => new Uint8Array(), /damaged/],
    ['an error in JSON', () => Buffer.from('{"error":"Not found"}'), /damaged/],
    ['an error page', () => Buffer.from('\uFEFF\n<!doctype html><title>Not found</title>'), /web page/],
  ])('names the file when it gets %s', async (_, change, message) => {
    const data = delivering(change);
    for (const load of [
      () => data.lexicon('en'),
      () => data.rudeWords('en'),
      () => data.define('CAT', 'en'),
    ]) {
      const error = await load().catch((reason) => reason);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(message);
      expect(error.message).toContain('en/');
    }
  });

  it('tries again after a failure', async () => {
    const data = createWordData(vi.fn(readData).mockRejectedValueOnce(new Error('Offline')));
    await expect(data.rudeWords('fr')).rejects.toThrow('Offline');
    expect(await data.rudeWords('fr')).toContain('MERDE');
  });

  it('has no names, meanings or phrases for Spanish', async () => {
    const data = createWordData(readData);
    expect(await data.lexicon('es', { names: true })).toBe(await data.lexicon('es'));
    expect(await data.define('GATO', 'es')).toBeNull();
    expect(await data.phrases('es')).toEqual([]);
  });
});

it('a made grid avoids playground words and English rude words, which a game does not', async () => {
  const data = createWordData(readData);
  expect(await data.wordsToAvoid('fr')).toEqual(expect.arrayContaining(['MERDE', 'PIPI', 'SHIT', 'BUM']));
  expect(await data.rudeWords('en')).not.toContain('BUM');
});
