import { expect, test } from 'vitest';
import { layOut } from '../../../src/make/print/lay-out.ts';
import { spreadNotes } from '../../../src/make/print/notes.ts';
import { createTarget } from '../../../src/core/puzzle/puzzle.ts';
import { say } from '../../../src/app/messages/say.ts';
import { made, runOf, textOf, textsOf } from './helpers.ts';

const INSECTS =
  'bumblebee cicada damselfly dragonfly earwig glow-worm horsefly mayfly moth scarab silverfish grasshopper'.split(
    ' ',
  );
const size = { height: 12, width: 12 };
const { puzzle, solution } = made(INSECTS, { title: 'Insects', size, directions: ['E', 'S', 'SE', 'NE'] });
const short = { puzzle: { ...puzzle, description: 'Six legs good' }, solution };
const targets = INSECTS.map((word) => createTarget(word, 'It has six legs'));
const long = { puzzle: { ...puzzle, targets }, solution };
const bookOf = (sheets, pages) =>
  layOut(runOf(sheets, { paper: '6x9', large: true, pages }, { book: { title: 'Book', byline: '' } }));

test('a grid gives way to keep its list on the page', () => {
  const pages = bookOf([short], 'worksheet');
  expect(pages).toHaveLength(2);
  expect(textOf(pages[1])).toMatch(/12 words below.*grasshopper/);
  expect(spreadNotes(pages)).toEqual([]);
});

test('a list that cannot share the page faces its grid, and both reader and maker are told', () => {
  const pages = bookOf([short, long, long], 'both');
  expect(pages.slice(0, 7).map(({ label }) => label)).toEqual([
    'Book',
    '1. Insects',
    'Notes',
    '2. Insects',
    '2. Insects',
    '3. Insects',
    '3. Insects',
  ]);
  expect(textOf(pages[0])).toContain('begin on page 8');
  expect(textOf(pages[3])).toContain('Find 12 words in the grid. The list is on the next page.');
  expect(spreadNotes(pages).map(say).join()).toMatch(
    /: 2\. Insects; 3\. Insects\. That adds 1 page for notes/,
  );
});

test('keys are in large print too', () => {
  const [, ...keys] = bookOf([short, short], 'key');
  const sizes = keys
    .flatMap(textsOf)
    .filter(({ text }) => /\p{L}/u.test(text))
    .map(({ size }) => size);
  expect(keys).toHaveLength(2);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});

test('where many keys need whole pages, so do the small ones between them', () => {
  const tiny = made(['ant', 'bee'], { title: 'Tiny', size: { height: 4, width: 4 } });
  const labels = (sheets) =>
    bookOf(sheets, 'key')
      .map(({ label }) => label)
      .slice(1);
  expect(labels([tiny, short, tiny])).toEqual([
    '1. Tiny, Answers',
    '2. Insects, Answers',
    '3. Tiny, Answers',
  ]);
  expect(labels([tiny, tiny, tiny, tiny, short])).toEqual(['Answers', '5. Insects, Answers']);
});
