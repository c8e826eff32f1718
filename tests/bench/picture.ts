// A 12-megapixel photograph of a 15×15 and its list, read by the production build in Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, LAUNCH_ARGS } from '../browser/chromium.ts';
import { startHost } from '../browser/offline-host.ts';
import { drawPage, hideWords, photograph, toJpeg, WORDS } from '../read/picture/draw.ts';
import { median, printTable } from './measure.ts';

const READINGS = 5;
const rows = hideWords(15, 15, 'bench');
const shot = { turn: 6, perspective: 0.2, curl: 0.015, shadow: 0.4, blur: 1 };
const pixels = photograph(drawPage(rows, { words: WORDS, pitch: 130 }), { ...shot, size: [3024, 4032] });
const photo = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(await toJpeg(pixels)) };

const host = await startHost();
const browser = await chromium.launch({ executablePath: findChromium(), args: LAUNCH_ARGS });
const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
const devTools = await browser.newBrowserCDPSession();
page.setDefaultTimeout(120_000);

async function renderers() {
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === 'renderer');
}
const cpuSeconds = async () => (await renderers()).reduce((total, { cpuTime }) => total + cpuTime, 0);

async function read() {
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  const chooser = page.locator('dialog input[type=file]').first();
  await chooser.waitFor({ state: 'attached' });
  const cpuBefore = await cpuSeconds();
  // Timed in the page from the moment it has the file, since handing the file over is the test's own cost.
  await page.evaluate(`void (window.timing = new Promise((resolve) => addEventListener('change', () => {
    let [start, last, longest] = [performance.now(), performance.now(), 0];
    requestAnimationFrame(function frame() {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      if (document.querySelector('.read-grid')) resolve({ clock: (last - start) / 1000, longest });
      else requestAnimationFrame(frame);
    });
  }, { once: true, capture: true })))`);
  await chooser.setInputFiles(photo);
  const timing = await page.evaluate<{ clock: number; longest: number }>('window.timing');
  const cpu = (await cpuSeconds()) - cpuBefore;
  assert.equal(await page.locator('.read-grid').textContent(), rows.join(''));
  await page.getByRole('button', { name: 'Close' }).click();
  return { ...timing, cpu, peak: await peakMegabytes() };
}

/** The most that the page's process, with its workers, has lately had in memory. Only Linux says. */
async function peakMegabytes(): Promise<number> {
  if (process.platform !== 'linux') return NaN;
  const statuses = (await renderers()).map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'));
  return Math.round(Math.max(...statuses.map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)![1]))) / 1024);
}

try {
  await page.goto(host.url, { waitUntil: 'networkidle' });
  const [sentBefore, idle] = [new Set(host.sent.keys()), await peakMegabytes()];
  const first = await read();
  const download = [...host.sent].reduce(
    (total, [file, bytes]) => total + (sentBefore.has(file) ? 0 : bytes),
    0,
  );
  const later = [];
  for (let reading = 0; reading < READINGS; reading++) later.push(await read());
  const usual = (key: keyof typeof first) => median(later.map((reading) => reading[key]));
  printTable(
    `A 12-megapixel photograph of a 15×15, in Chromium ${browser.version()}`,
    ['Measure', 'First, with the model to load', `Later (median of ${READINGS})`],
    [
      ['Seconds on the clock', first.clock.toFixed(1), usual('clock').toFixed(1)],
      ['Seconds of CPU, all threads', first.cpu.toFixed(1), usual('cpu').toFixed(1)],
      ['Longest wait for a frame, ms', first.longest.toFixed(0), usual('longest').toFixed(0)],
      [`Peak memory, MB (${idle} before)`, first.peak, Math.max(...later.map(({ peak }) => peak))],
      ['Download, MB', (download / 1e6).toFixed(1), ''],
    ],
  );
} finally {
  await browser.close();
  host.stop();
}
