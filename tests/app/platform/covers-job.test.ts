import { expect, test } from 'vitest';
import { createJobRunner } from '../../../src/app/platform/job-handlers.ts';
import { puzzleOf } from '../../helpers.ts';
import { wordData } from '../../word-data.ts';

test('Use every letter does without phrases that cannot be downloaded, and says so', async () => {
  let online = false;
  const run = createJobRunner({
    ...wordData,
    phrases: (language) => (online ? wordData.phrases(language) : Promise.reject(new Error('Offline'))),
  });
  const puzzle = puzzleOf('HOT/DOG');
  const input = { puzzle, solution: await run('solve', { puzzle, ownList: null }), size: 2 } as const;

  const offline = await run('covers', input);
  expect(offline.withoutPhrases).toBe(true);
  expect(offline.covers.map(({ words }) => words.toSorted())).toContainEqual(['DOG', 'HOT']);

  online = true;
  expect(await run('covers', input)).toMatchObject({ withoutPhrases: false, total: offline.total });
});
