// npm run test:firefox. Playwright drives only its own build of Firefox, so this uses Puppeteer.
import { launch } from 'puppeteer-core';
import { takeJourneys } from './journeys.ts';
import { findProgram } from './programs.ts';

const browser = await launch({
  browser: 'firefox',
  executablePath:
    process.env.FIREFOX ??
    findProgram(['firefox-esr', 'firefox'], 'Install Firefox, or set FIREFOX to its path.'),
});

try {
  const page = await browser.newPage();
  await takeJourneys({
    name: 'Firefox',
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 4 });
      await page.mouse.up();
    },
    async type(text) {
      for (const key of text) await (key === '\n' ? page.keyboard.press('Enter') : page.keyboard.type(key));
    },
    chooseFile: async (path) => (await page.$('input[type=file]'))!.uploadFile(path),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    print: () => page.pdf({ format: 'A4' }),
  });
} finally {
  await browser.close();
}
