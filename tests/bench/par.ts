// How close par comes to the rival that it is worked out from, board by board, and how long it takes.
import { createRandom } from '../../src/core/puzzle/random.ts';
import { playSteadily } from '../../src/together/par.ts';
import { squirrelPoints, solvedBoards } from '../together/boards.ts';
import { cpuMilliseconds, median, printTable } from './measure.ts';

const ROUNDS = 15;
const rows = [];
for (const [name, dice, count, seconds, scoring] of [
  ['4×4', 'modern', 200, 180],
  ['4×4 Dash', 'modern', 200, 80, 'dash'],
  ['4×4', 'modern', 50, 600],
  ['5×5', 'big', 200, 180],
  ['6×6', 'super', 200, 240],
  ['18×18', { height: 18, width: 18 }, 5, 300],
] as const) {
  const boards = await solvedBoards(count, 'en', { dice, quality: count > 5 ? 'rich' : 'rolled' }, scoring);
  const shares = boards.map(({ puzzle, solution }, i) => {
    const rounds = Array.from({ length: ROUNDS }, (_, round) =>
      squirrelPoints(solution, seconds, createRandom(`${i} ${round}`)),
    );
    return playSteadily(puzzle, solution.answers, { seconds, clock: 'timed' }).points / median(rounds);
  });
  const close = shares.filter((share) => Math.abs(share - 1) <= 0.15).length;
  // Finishing is the most work, since it goes through every word.
  const ms = boards.map(({ puzzle, solution }) =>
    cpuMilliseconds(() => playSteadily(puzzle, solution.answers)),
  );
  rows.push([name, seconds, median(shares).toFixed(2), `${close} of ${count}`, median(ms).toFixed(1)]);
}
printTable(
  `Par beside the squirrel's median of ${ROUNDS} rounds on each board`,
  ['Board', 'Seconds', 'Par ÷ rival', 'Within 15%', 'To finish, ms'],
  rows,
);
