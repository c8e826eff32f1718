import { expect, test } from 'vitest';
import { NO_RECORDS } from '../../../src/core/game/records.ts';
import { ONLY, RECORDS } from '../../../src/app/shelf/play-kinds.ts';
import { deleteGame } from '../../../src/app/store/games.ts';
import { startChallenge } from '../../../src/app/store/matches.ts';
import { roll } from '../../../src/app/store/opening.ts';
import { readProgress, recordResult } from '../../../src/app/store/progress.ts';
import { openTab } from '../fake-platform.ts';

const DASH = { dice: 'modern', language: 'en', quality: 'rich', min: null, clock: 'dash' };

async function playOut(tab) {
  await tab.solved();
  tab.drag(...tab.get().play.goal.needed.find(({ word }) => word.length === 4).path);
  tab.clock.now += 80_000;
  tab.tick();
  await expect.poll(async () => (await readProgress(tab.core)).awards).not.toEqual([]);
  return readProgress(tab.core);
}

test('a Dash is recorded once, outlives its game, and brings the badges of earlier play', async () => {
  const tab = openTab();
  await tab.shelf.put(RECORDS, ONLY, { ...NO_RECORDS, streaks: [['2026-03-01', '2026-03-04']] });
  await roll(tab.core, DASH);
  const { history, awards } = await playOut(tab);
  expect(history).toMatchObject([{ mode: 'dash', value: 400, words: 1, stars: 0 }]);
  expect(awards.map(({ id }) => id)).toEqual(['first-word', 'kindling', 'first-round']);
  expect(tab.get().player.records.bests).toMatchObject([{ category: { clock: 'dash' }, score: 400 }]);

  tab.clock.now += 40 * 86_400_000;
  await recordResult(tab.core, tab.get().play, true);
  await deleteGame(tab.core, tab.get().play.game.id);
  expect(await readProgress(tab.core)).toMatchObject({ history, awards, achievements: { words: 1 } });
});

test('a challenge can be a Dash', async () => {
  const tab = openTab();
  await startChallenge(tab.core, { ...DASH, seconds: 180, cancel: false, isDash: true });
  expect((await playOut(tab)).history).toMatchObject([{ mode: 'dash', value: 400, assisted: false }]);
});
