// Designs every day from the end of the frozen ones until the long words run out, and checks each board.
import { loadDesigner } from '../../src/make/generator/daily/designer.ts';
import { loadMiniDesigner } from '../../src/make/generator/daily/mini.ts';
import { FIRST_DAY, isFrozen } from '../../src/core/puzzle/daily-days.ts';
import { rowsOf } from '../../src/core/puzzle/grid.ts';
import { datesFrom, examine } from '../make/generator/daily/rules.ts';
import { wordData } from '../word-data.ts';
import { cpuMilliseconds, median, printTable } from './measure.ts';

const { longWords } = await wordData.dailyWords();
const before = process.cpuUsage();
const designer = await loadDesigner(wordData);
const { user, system } = process.cpuUsage(before);

const days = datesFrom(FIRST_DAY, longWords.length)
  .filter((date) => !isFrozen(date))
  .map((date) => {
    let grid;
    const ms = cpuMilliseconds(() => (grid = designer.design(date)));
    const { broken } = examine(rowsOf(grid).map((row) => row.join('')));
    if (broken.length > 0) throw new Error(`${date} breaks a rule: ${broken.join('; ')}.`);
    return { ms, weekday: new Date(date).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' }) };
  });

printTable(
  `Designing a daily board, after ${Math.round((user + system) / 1000)} ms to prepare the words`,
  ['Day', 'Boards', 'Median CPU ms', 'Slowest'],
  ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'].map((name) => {
    const times = days.filter(({ weekday }) => weekday === name).map(({ ms }) => ms);
    return [name, times.length, Math.round(median(times)), Math.round(Math.max(...times))];
  }),
);

const mini = await loadMiniDesigner(wordData);
const miniTimes = datesFrom('2030-01-01', 365).map((date) => cpuMilliseconds(() => mini.design(date)));
printTable(
  'Designing a Mini',
  ['Boards', 'Median CPU ms', 'Slowest'],
  [[miniTimes.length, Math.round(median(miniTimes)), Math.round(Math.max(...miniTimes))]],
);
