import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { auditPuzzle } from '../../../src/make/generator/audit.ts';
import { fillEmptyCells } from '../../../src/make/generator/fill.ts';
import { createRandom } from '../../../src/core/puzzle/random.ts';
import { findPath } from '../../../src/core/solver/find-path.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';
import { say } from '../../../src/app/messages/say.ts';
import { runsOf } from './reading.ts';

const RUDE = ['BUM', 'BUMS', 'POO', 'QUIM'];
const WEIGHTS = { B: 1, U: 1, M: 1, O: 1, P: 1 };
const audit = (puzzle) =>
  auditPuzzle(puzzle, RUDE, WEIGHTS).map(({ message, fix, ...finding }) => ({
    ...finding,
    message: say(message),
    ...(fix && { fix: { ...fix, label: say(fix.label) } }),
  }));
const blank = (side) => Array(side).fill('.'.repeat(side)).join('/');

/** The puzzle's one finding, whose fix must leave none. */
function onlyFinding(rows, parts = {}) {
  const findings = audit(puzzleOf(rows, parts));
  expect(findings).toHaveLength(1);
  expect(audit(findings[0].fix?.puzzle)).toEqual([]);
  return findings[0];
}

describe('the check', () => {
  test.each([
    ['nested words', 'RAINBOW/XXXXXXX/XXRAINX', { targets: ['rain', 'rainbow'] }],
    ['a word only inside another', 'RAINBOW', { targets: ['rain', 'rainbow'] }],
    ['a palindrome', 'TENET', { targets: ['tenet'], directions: ['W'] }],
    ["a rude word inside the author's", 'ALBUM', { targets: ['album'] }],
    ['a rude target', 'POO', { targets: ['poo'] }],
    ['a rude word that bends', 'BU/XM', {}],
    ['a rude word broken by a block', 'BU#M', {}],
    ['a second crooked path', 'CA/TT', { targets: ['cat'], rules: { paths: 'crooked' } }],
    ['accents and long tiles', 'Qu É', { targets: ['que'] }],
    ['a message', 'HCAT/IXXX', { targets: ['cat'], message: 'Hi!' }],
  ])('accepts %s', (_, rows, parts) => {
    expect(audit(puzzleOf(rows, parts))).toEqual([]);
  });

  test('mends a mistyped word where it lies', () => {
    const { message, fix } = onlyFinding('XXXXX/HORZE/XXXXX', { targets: ['Horse'] });
    expect(message).toBe('"Horse" is not in the grid.');
    expect(fix).toMatchObject({
      label: 'Put it in at row 2, column 1',
      puzzle: { grid: gridOf('XXXXX/HORSE/XXXXX') },
    });
  });

  test('places a missing crooked word', () => {
    const { fix } = onlyFinding('XXX/XXX/XXX', { targets: ['horse'], rules: { paths: 'crooked' } });
    expect(fix?.puzzle.targets).toHaveLength(1);
  });

  test('removes a missing word for which there is no room', () => {
    const { fix } = onlyFinding('CAT/XXX', { targets: ['cat', 'horse'] });
    expect(fix?.puzzle.targets.map(({ text }) => text)).toEqual(['cat']);
  });

  test('names both places of a repeat, and changes a spare letter', () => {
    const { message, cells, fix } = onlyFinding('CAT/AXX/TXX', { targets: ['cat'] });
    expect(message).toBe(
      '"cat" is in the grid twice: across from row 1, column 1; down from row 1, column 1.',
    );
    expect(cells).toEqual([0, 1, 2, 3, 6]);
    expect(fix?.puzzle.grid.tiles.slice(0, 3)).toEqual(['C', 'A', 'T']);
  });

  test('reports a rude word once, by its place and not its spelling', () => {
    const { message, cells } = onlyFinding('SMUB/XXXX');
    expect([message, cells]).toEqual([
      'A rude word can be read backwards from row 1, column 4.',
      [3, 2, 1, 0],
    ]);
    expect(onlyFinding('Qu Í M').cells).toEqual([0, 1, 2]);
  });

  test('offers no fix that would break a target', () => {
    expect(audit(puzzleOf('BAT/URN/MAP', { targets: ['bat', 'urn', 'map'] }))).toEqual([
      { kind: 'rude', message: expect.any(String), cells: [0, 3, 6] },
    ]);
  });

  test('reports empty cells together', () => {
    expect(onlyFinding('A./..').message).toBe('3 cells are empty, the first at row 1, column 2.');
  });

  test('reports a direction that the puzzle does not allow', () => {
    expect(onlyFinding('TAC', { targets: ['cat'], directions: ['E', 'S'] }).fix?.puzzle.directions).toEqual([
      'E',
      'S',
      'W',
    ]);
  });

  test('writes a spoilt message in again, or removes one that is too long', () => {
    expect(onlyFinding('XCAT/XXXX', { targets: ['cat'], message: 'Hi' }).fix?.puzzle.grid).toEqual(
      gridOf('HCAT/IXXX'),
    );
    expect(onlyFinding('CATX', { targets: ['cat'], message: 'Hi' }).fix?.puzzle.message).toBe('');
  });

  test('tells an undecided word from a missing one', () => {
    const rows = `${'AAAAAAA/'.repeat(5)}#A#A#A#/#A#A#A#`;
    const { kind } = onlyFinding(rows, { targets: ['A'.repeat(41)], rules: { paths: 'crooked' } });
    expect(kind).toBe('undecided');
  });

  test('on any puzzle, a fix leaves fewer findings and no more of any kind', () => {
    const text = (letters, minLength, maxLength) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
    const parts = fc.record({
      targets: fc.array(text('BUMPO', 2, 4), { maxLength: 4 }),
      rules: fc.record({ paths: fc.constantFrom('straight', 'crooked'), revisit: fc.boolean() }),
      directions: fc.constantFrom(['E', 'S'], ['E', 'SE', 'S', 'W', 'N']),
      message: text('MOP', 0, 2),
    });
    const rows = fc.array(text('BUMPOBUMPO#.', 5, 5), { minLength: 1, maxLength: 5 });
    const count = (findings, kind) => findings.filter((finding) => finding.kind === kind).length;
    const property = fc.property(rows, parts, (lines, chosen) => {
      const before = audit(puzzleOf(lines.join('/'), chosen));
      for (const { kind, fix } of before.filter((finding) => finding.fix)) {
        const after = audit(fix?.puzzle);
        expect(count(after, kind)).toBeLessThan(count(before, kind));
        expect(after.filter((other) => count(after, other.kind) > count(before, other.kind))).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('filling empty cells', () => {
  const fill = (puzzle, seed = '') => fillEmptyCells(puzzle, RUDE, WEIGHTS, createRandom(seed));

  test('uses the given weights without targets, and spells nothing rude', () => {
    const { grid } = fill(puzzleOf(blank(50)));
    expect(new Set(grid.tiles)).toEqual(new Set(Object.keys(WEIGHTS)));
    expect(runsOf(grid, RUDE)).toEqual([]);
  });

  test('keeps every other cell as it was written', () => {
    expect(fill(puzzleOf('Qu É # .')).grid.tiles).toEqual(['QU', 'É', '#', expect.stringMatching(/^[A-Z]$/)]);
  });

  test.each(['straight', 'crooked'])('spells no %s target again', (paths) => {
    for (let seed = 0; seed < 50; seed++) {
      const { grid, rules } = fill(
        puzzleOf(`CAT..../${blank(7)}`, { targets: ['cat'], rules: { paths } }),
        `${seed}`,
      );
      for (const cell of [0, 1, 2]) {
        expect(findPath({ grid: { ...grid, tiles: grid.tiles.with(cell, '#') }, rules }, 'CAT')).toBe(
          'missing',
        );
      }
    }
  });

  test('writes the hidden message first', () => {
    expect(fill(puzzleOf('.CAT.', { targets: ['cat'], message: 'Hi' })).grid).toEqual(gridOf('HCATI'));
  });
});
