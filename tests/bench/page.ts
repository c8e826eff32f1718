// The production build in Chromium. Each visit has a new profile and no service worker.
// PART=loading, play or memory runs one table alone.
import { chromium, type CDPSession, type Page } from '@playwright/test';
import { formatLink } from '../../src/core/puzzle/file/link.ts';
import { createGrid } from '../../src/core/puzzle/grid.ts';
import { createPuzzle } from '../../src/core/puzzle/puzzle.ts';
import { BUDGETS, dictionaryArrives, weighFirstGame } from '../browser/budgets.ts';
import { findChromium, LAUNCH_ARGS } from '../browser/chromium.ts';
import { startHost } from '../browser/offline-host.ts';
import { median, printTable } from './measure.ts';
import { weighMemory } from './page-memory.ts';
import { PROBES } from './page-probes.ts';
import { rolledRows } from './rolled-rows.ts';

const VISITS = 7;
const SIDE = 18;
const FRAME_MS = 1000 / 60;
const SLOW_CPU = { rate: 4 };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
/** At one move a frame, these are a brisk drag of 7.5 cells a second and a flick of 20. */
const MOVES_PER_CELL = [8, 3];
const MOVE_GAP_MS = 50;
const DRAG_CELLS = 12;
const GAMES = 1_000;
const GAMES_PER_WEIGHING = 125;
const SAVED_GAMES = 2_000;

const host = await startHost();
// React makes Errors as it loads. With a debugger attached, V8 would parse the script again to find their lines.
const args = [...LAUNCH_ARGS, '--js-flags=--no-enable-lazy-source-positions'];
const browser = await chromium.launch({ executablePath: findChromium(), args });

async function visit<T>(measure: (page: Page, devTools: CDPSession) => Promise<T>): Promise<T> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  await context.addInitScript(PROBES);
  const page = await context.newPage();
  const result = await measure(page, await context.newCDPSession(page));
  await context.close();
  return result;
}

async function medianOfVisits(measure: (page: Page, devTools: CDPSession) => Promise<number>) {
  const times = [];
  for (let i = 0; i < VISITS; i++) times.push(await visit(measure));
  return median(times);
}

async function openLargeBoard(page: Page) {
  const grid = createGrid(rolledRows(SIDE, 'page'));
  await page.goto(`${host.url}#${await formatLink(createPuzzle({ grid }))}`);
  await page.getByRole('grid', { name: `${SIDE} by ${SIDE}` }).waitFor();
  await dictionaryArrives(page);
  await page.waitForLoadState('networkidle');
}

async function timeBoard(page: Page, devTools: CDPSession, probe: string) {
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  await page.goto(host.url);
  return page.evaluate<number>(`probes.${probe}`);
}

/** A return visit, with the game in hand among `count` others that each have words. */
async function timeReturn(page: Page, devTools: CDPSession, count: number) {
  await page.goto(
    `${host.url}#${await formatLink(createPuzzle({ grid: createGrid(['CATS', 'ODRE', 'WGNI', 'LEST'].map((row) => [...row])) }))}`,
  );
  await page.getByRole('heading', { name: 'Untitled puzzle' }).waitFor();
  await dictionaryArrives(page);
  for (const word of ['cat', 'dog', 'cow', 'red', 'nest', 'rest', 'coat', 'glow'])
    await page.keyboard.type(`${word}\n`);
  await page.evaluate((others) => {
    const saved = JSON.parse(
      localStorage.getItem(`wordtrail.game.${localStorage.getItem('wordtrail.current')}`)!,
    );
    for (let id = 0; id < others; id++)
      localStorage.setItem(`wordtrail.game.${id}`, JSON.stringify({ ...saved, id: `${id}` }));
  }, count);
  await devTools.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  await page.reload();
  return page.evaluate<number>('probes.boardReady');
}

/** Zigzags along each pair of rows. */
async function timeMoves(page: Page, devTools: CDPSession, movesPerCell: number) {
  await openLargeBoard(page);
  const { x, y, width, height } = (await page.getByRole('grid').boundingBox())!;
  await devTools.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  await page.evaluate('probes.timeMoves()');
  let at = { x, y };
  // Playwright's own mouse runs scripts in the page on every move of a drag.
  const mouse = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased') =>
    devTools.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      clickCount: 1,
    });
  for (let row = 0; row < SIDE - 1; row++) {
    for (let move = 0; move <= (DRAG_CELLS - 1) * movesPerCell; move++) {
      const across = move / movesPerCell;
      const down = row + 1 - Math.abs((across % 2) - 1);
      at = { x: x + ((across + 0.5) * width) / SIDE, y: y + ((down + 0.5) * height) / SIDE };
      await mouse(move === 0 ? 'mousePressed' : 'mouseMoved');
      // Asking the page whether the frame is done would add to that frame.
      await page.waitForTimeout(MOVE_GAP_MS);
    }
    const traced = await page.locator('[aria-selected=true]').count();
    if (traced !== DRAG_CELLS) throw new Error(`A drag over ${DRAG_CELLS} cells traced ${traced}.`);
    await mouse('mouseReleased');
  }
  return page.evaluate<number[]>('probes.moves');
}

async function timeSolve(page: Page) {
  await openLargeBoard(page);
  await page.evaluate(`probes.timeNextClick('button[aria-label*="missed"]')`);
  await page.locator('button', { hasText: 'Solve' }).click();
  return page.evaluate<number>('probes.clickTime');
}

async function playGames(page: Page, devTools: CDPSession) {
  await page.goto(host.url);
  const weighings = [];
  for (let games = 1; games <= GAMES; games++) {
    await page.getByRole('button', { name: 'New game' }).press('Enter');
    await page.getByRole('button', { name: 'Roll', exact: true }).press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await dictionaryArrives(page);
    if (games % GAMES_PER_WEIGHING === 0) weighings.push({ games, ...(await weighMemory(devTools)) });
  }
  return weighings;
}

const kB = (bytes: number) => `${Number((bytes / 1000).toFixed(1))} kB`;
const MB = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

async function measureLoading() {
  const { script, firstGame } = await visit((page) => weighFirstGame(page, host));
  const board = await medianOfVisits((page, devTools) => timeBoard(page, devTools, 'boardShown'));
  const ready = await medianOfVisits((page, devTools) => timeBoard(page, devTools, 'boardReady'));
  const alone = await medianOfVisits((page, devTools) => timeReturn(page, devTools, 0));
  const crowded = await medianOfVisits((page, devTools) => timeReturn(page, devTools, SAVED_GAMES));
  printTable(
    `Loading the page, in Chromium ${browser.version()}`,
    ['What', 'Measured', 'Must', 'Aim'],
    [
      ['Script that `index.html` loads, gzipped', kB(script), kB(BUDGETS.script), '90 kB'],
      ['Everything that a first game needs, gzipped', kB(firstGame), kB(BUDGETS.firstGame), '400 kB'],
      ['Board on screen, at 1.6 Mbit/s, 150 ms, CPU slowed 4×', seconds(board), '1.5 s', '1 s'],
      ['The same, until the board can be traced', seconds(ready), '1.4 s', '1 s'],
      [
        `Start-up with ${SAVED_GAMES} saved games, against ${seconds(alone)} with none`,
        `${(crowded / alone).toFixed(2)}×`,
        '1.3×',
        '1.1×',
      ],
    ],
  );
}

async function measurePlay() {
  const drags = [];
  for (const pace of MOVES_PER_CELL) {
    const moves = await visit((page, devTools) => timeMoves(page, devTools, pace));
    const inTime = (100 * moves.filter((time) => time <= FRAME_MS).length) / moves.length;
    const name = `Moves of a drag on 18×18 within a frame, CPU slowed 4×, sound on, ${pace} moves a cell`;
    drags.push([name, `${inTime.toFixed(1)}% of ${moves.length}`, '97%', '99%']);
  }
  const solve = await medianOfVisits(timeSolve);
  printTable(
    'Playing',
    ['What', 'Measured', 'Must', 'Aim'],
    [
      ...drags,
      ['From Solve to the list on screen, 18×18 crooked', `${solve.toFixed(0)} ms`, '100 ms', '50 ms'],
    ],
  );
}

async function measureMemory() {
  printTable(
    'Memory, as new games are rolled',
    ['Games', 'Page heap', 'Worker heap', 'DOM nodes', 'Listeners'],
    (await visit(playGames)).map(({ games, page, workers, nodes, listeners }) => [
      games,
      MB(page),
      MB(workers),
      nodes,
      listeners,
    ]),
  );
}

const PARTS = { loading: measureLoading, play: measurePlay, memory: measureMemory };

try {
  for (const [name, measure] of Object.entries(PARTS))
    if ((process.env.PART ?? name) === name) await measure();
} finally {
  await browser.close();
  host.stop();
}
