// A first visit's letters, drawn into the page's empty frame while the game's own script still downloads.
import { fetchTodayEarly } from './platform/first-visit.ts';
import { readDailyGrid } from '../core/puzzle/daily-days.ts';
import { rowsOf, type Grid } from '../core/puzzle/grid.ts';
import { BLOCKED, type Tile } from '../core/puzzle/tile.ts';

function drawCell(tile: Tile): HTMLElement {
  const cell = Object.assign(document.createElement('div'), { className: 'cell' });
  if (tile === BLOCKED) cell.dataset.kind = 'blocked';
  else cell.textContent = tile;
  return cell;
}

function draw(grid: Grid): void {
  const frame = document.querySelector<HTMLElement>('.first-look');
  frame?.style.setProperty('--rows', `${grid.height}`);
  frame?.style.setProperty('--columns', `${grid.width}`);
  for (const tiles of rowsOf(grid)) {
    frame
      ?.querySelector('.board')
      ?.appendChild(Object.assign(document.createElement('div'), { role: 'row' }))
      .append(...tiles.map(drawCell));
  }
}

const early = fetchTodayEarly();
// The game itself deals with a board that does not come.
early?.text.then((text) => draw(readDailyGrid(text, early.today))).catch(() => undefined);
