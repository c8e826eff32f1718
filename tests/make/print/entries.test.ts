import { expect, test } from 'vitest';
import { scrambled, withGaps } from '../../../src/make/print/entries.ts';
import { clueWithBlanks, isGivenAway } from '../../../src/core/puzzle/own-word.ts';
import { createTarget } from '../../../src/core/puzzle/puzzle.ts';
import { made, printed } from './helpers.ts';

const disguised = (disguise, list) =>
  disguise(
    list.split(' ').map((word) => [Array.from(word)]),
    [],
    'en',
  ).map((parts) => parts.flat().join('').replaceAll('__', '.'));

test.each([
  'CAT COT CUT',
  'CAT COT CAR',
  'THEIR THERE THESE THOSE WHERE WHOSE',
  'BATTER BETTER BITTER BUTTER',
])('among %s, each word with gaps fits no other', (list) => {
  const patterns = disguised(withGaps, list);
  expect(patterns.filter((pattern) => !pattern.includes('.'))).toEqual([]);
  expect(patterns.map((pattern) => list.match(new RegExp(`\\b${pattern}\\b`, 'g')).join('/')).join(' ')).toBe(
    list,
  );
});

test('where every gap fits two words, no two are printed alike', () =>
  expect(new Set(disguised(withGaps, 'CAT COT CAP COP BAT BOT BAP BOP')).size).toBe(8));

test.each(['EAT TEA ATE', 'STOP POTS TOPS SPOT POST OPTS'])(
  'among %s, no scramble is a word of the list, or comes twice',
  (list) => {
    const words = list.split(' ');
    expect(new Set([...words, ...disguised(scrambled, list)]).size).toBe(words.length * 2);
  },
);

test.each([
  ['their', 'They put on their coats.', 'They put on _ coats.'],
  ["they're", 'They’re late, and they know it.', '_ late, and they know it.'],
  ['were', "We're where we were.", "We're where we _."],
  ['rib cage', 'A rib-cage, or ribcage, has a rib.', 'A _, or _, has a rib.'],
  ['él', 'El perro es de él.', 'El perro es de _.'],
  ['café', 'Meet at the cafe.', 'Meet at the _.'],
  ['rabbit', 'Rabbits hop, as a rabbit does.', '_s hop, as a _ does.'],
  ['box', 'Boxes hold things.', '_s hold things.'],
  ['baby', 'Babies cry.', '_s cry.'],
  ['leaf', 'Leaves fall.', '_s fall.'],
  ['rib cage', 'Rib cages guard lungs.', '_s guard lungs.'],
  ['cats', 'A cat purrs.', 'A _ purrs.'],
  ['bus', 'Buses stop.', '_s stop.'],
  ['car', 'Who cares for cars?', 'Who cares for _s?'],
  ['hi', 'His greeting.', 'His greeting.'],
  ['学校', '学校へ行く', '_へ行く'],
])('%s is blanked in its own clue', (text, clue, expected) =>
  expect(clueWithBlanks(createTarget(text, clue), 'en').replace(/_+/g, '_')).toBe(expected),
);

test('the sheet has the blank, and only a word that still shows is warned of', () => {
  const target = createTarget('their', 'They put on their coats.', true);
  expect(printed([made([target])])[0]).toContain('They put on ______ coats. (5)');
  const others = [createTarget('rain', 'Raindrops'), createTarget('cat', 'A category')];
  expect([target, ...others].map((each) => isGivenAway(each, 'en'))).toEqual([false, true, false]);
});

test('small letters keep the capitals of nouns and names', () => {
  const sheet = made(['Käse', 'süß'], { language: 'de' });
  expect(printed([sheet], { smallLetters: true })[0]).toContain('Käse süß');
  expect(printed([sheet], { smallLetters: true, list: 'gaps' })[0]).toContain('1. K ');
  expect(printed([made(['İstanbul'], { language: 'tr' })], { smallLetters: true })[0]).toContain('İstanbul');
});

test.each([
  ['gaps', [/\bC[A-Z_\s]+'\s[T_]/, /\bC\s[O_]+\s-\sO/, /\s\/\sC/]],
  ['scrambled', [/\b[COULDNT]{6}'[COULDNT]\b/, /\bOC-[OPERATE]{7}\b/, /\b[RIB]{3} [CAGE]{4}\b/]],
])('a list of %s keeps its apostrophes, hyphens and spaces', (list, patterns) => {
  const [page] = printed([made(["couldn't", 'co-operate', 'rib cage'])], { list });
  for (const pattern of patterns) expect(page).toMatch(pattern);
});
