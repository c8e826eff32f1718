// npm run test:themes -- [SEED]: makes every theme in every way, and has the referee judge each puzzle.
import { makeThemePuzzle } from '../../../src/make/themes/theme-puzzle.ts';
import { THEME_WAYS } from '../../../src/make/themes/theme.ts';
import { rude, rudeWords, themes } from './bundled.ts';
import { themeProblems } from './referee.ts';

const [seed = '1'] = process.argv.slice(2);

function problemsOf(theme, way): string[] {
  try {
    return themeProblems(theme, way, makeThemePuzzle({ theme, way, seed }, rudeWords), rude);
  } catch (error) {
    return [String(error)];
  }
}

let faulty = 0;
for (const theme of themes) {
  for (const way of THEME_WAYS) {
    const problems = problemsOf(theme, way);
    if (problems.length === 0) continue;
    console.error(`${theme.id}, ${way}: ${problems.join('; ')}`);
    faulty++;
  }
}
console.log(`${themes.length} themes, ${themes.length * THEME_WAYS.length} puzzles, ${faulty} at fault.`);
process.exitCode = faulty > 0 ? 1 : 0;
