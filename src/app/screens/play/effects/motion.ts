// Motion that the page starts and forgets. None of it carries meaning that is not also in words.
import type { Cell } from '../../../../core/puzzle/grid.ts';
import type { CueName } from './cues.ts';

const isWelcome = (): boolean =>
  'animate' in Element.prototype && !matchMedia('(prefers-reduced-motion: reduce)').matches;

const ON_TILES: Partial<Record<CueName, Keyframe[]>> = {
  taken: [
    { backgroundColor: '#8fdcae', scale: 1 },
    { backgroundColor: '#8fdcae', scale: 1.1, offset: 0.35 },
  ],
  bonus: [
    { backgroundColor: '#d3bdff', rotate: '-9deg' },
    { backgroundColor: '#d3bdff', rotate: '9deg', offset: 0.4 },
  ],
  star: [
    { backgroundColor: '#ffd45e', scale: 1 },
    { backgroundColor: '#ffd45e', scale: 1.16, translate: '0 -14%', offset: 0.4 },
  ],
  repeated: [{ backgroundColor: '#cfd6d6', scale: 0.88, offset: 0.3 }],
  refused: [
    { backgroundColor: '#ffb4ab', translate: '-6% 0', offset: 0.2 },
    { translate: '6% 0', offset: 0.5 },
  ],
};

/** How long after one tile the next one flashes. */
const RIPPLE_MS: Partial<Record<CueName, number>> = { taken: 22, bonus: 22, star: 60 };

let flashes: Animation[] = [];

/** A flash that ran on into the next trace would hide its tiles' colour, and take time from each of its frames. */
export function endFlash(): void {
  for (const flash of flashes.splice(0)) flash.finish();
}

export function flashTiles(cue: CueName, cells: readonly Cell[]): void {
  const frames = ON_TILES[cue];
  if (!frames || !isWelcome()) return;
  const onDice = document.querySelector('.board[data-look=dice]') !== null;
  const shown = onDice ? frames : frames.map((frame) => ({ ...frame, backgroundColor: 'transparent' }));
  flashes = cells.flatMap(
    (cell, i) =>
      document.querySelector(`.board [data-cell="${cell}"]`)?.animate(shown, {
        duration: cue === 'star' ? 620 : 380,
        delay: i * (RIPPLE_MS[cue] ?? 0),
        easing: 'ease-out',
      }) ?? [],
  );
}

function addPassing(className: string, text = ''): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className, ariaHidden: 'true' });
  element.dataset.text = text;
  return document.body.appendChild(element);
}

const ANNOUNCED_MS = 1_500;
const timers: ReturnType<typeof setTimeout>[] = [];

/** Takes away whatever is being announced, or is waiting its turn. */
export function endMoments(): void {
  timers.splice(0).forEach(clearTimeout);
  document.querySelectorAll('.moment').forEach((moment) => moment.remove());
}

/** A picture and a word or two, above the board so as never to hide a letter. Two at once take turns. */
export function announce(cue: CueName, picture: string, text: string): void {
  const prompt = document.querySelector('.prompt')?.getBoundingClientRect();
  if (!prompt) return;
  if (cue === 'finished') endMoments();
  if (document.querySelector('.moment'))
    return void timers.push(setTimeout(() => announce(cue, picture, text), ANNOUNCED_MS / 3));
  const moment = addPassing(`moment ${cue}`, text);
  moment.append(Object.assign(new Image(), { src: picture, alt: '' }));
  Object.assign(moment.style, {
    left: `${prompt.left + prompt.width / 2}px`,
    top: `${Math.max(prompt.top, moment.offsetHeight)}px`,
  });
  timers.push(setTimeout(() => moment.remove(), ANNOUNCED_MS));
}

const centreOf = ({ left, top, width, height }: DOMRect) => ({ x: left + width / 2, y: top + height / 2 });

/** From the top of the board, clear of the message about it, to the word's place in the list, or to the list if that place is out of view. */
export function flyToList(word: string, text: string, cue: CueName): void {
  if (!isWelcome()) return;
  requestAnimationFrame(() => {
    const entry = document.querySelector(`[data-word="${CSS.escape(word)}"]`);
    const [from, panel] = ['.prompt', '.panel'].map((name) =>
      document.querySelector(name)?.getBoundingClientRect(),
    );
    if (!from || !panel) return;
    const { x, y } = centreOf(entry?.getBoundingClientRect() ?? panel);
    const end = { x, y: Math.min(Math.max(y, panel.top), panel.bottom) };
    const flyer = addPassing(`flying-word ${cue}`, text);
    const start = { x: centreOf(from).x, y: from.bottom + flyer.offsetHeight / 2 };
    const at = (place: typeof start) => `calc(${place.x}px - 50%) calc(${place.y}px - 50%)`;
    const flight = [
      { translate: at(start), scale: 1, opacity: 1 },
      { translate: at(end), scale: 0.5, opacity: 0.25 },
    ];
    flyer.animate(flight, { duration: 480, easing: 'cubic-bezier(.5, 0, .3, 1)' }).onfinish = () =>
      flyer.remove();
    entry?.animate([{ backgroundColor: 'var(--die-lit)' }, { backgroundColor: 'transparent' }], {
      duration: 900,
      delay: 400,
    });
  });
}

const CONFETTI = 70;

export function celebrate(): void {
  const board = document.querySelector('.board')?.getBoundingClientRect();
  if (!board || !isWelcome()) return;
  document.querySelectorAll('.board .cell:not([data-kind])').forEach((cell) => {
    const { x, y } = centreOf(cell.getBoundingClientRect());
    const delay = 250 + (350 * (x - board.left + y - board.top)) / (board.width + board.height);
    cell.animate([{ translate: '0 -16%', offset: 0.4 }], { duration: 420, delay, easing: 'ease-in-out' });
  });
  const { x, y } = centreOf(board);
  for (let i = 0; i < CONFETTI; i++) {
    const piece = addPassing('confetti');
    piece.style.background = `var(--mark-${i % 7})`;
    const [across, rise] = [(Math.random() - 0.5) * board.width * 1.4, Math.random() * board.height * 0.8];
    const arc = [
      { translate: `${x}px ${y}px`, opacity: 1, easing: 'ease-out' },
      { translate: `${x + across * 0.75}px ${y - rise}px`, opacity: 1, offset: 0.4, easing: 'ease-in' },
      {
        translate: `${x + across}px ${y + board.height * 0.6}px`,
        opacity: 0,
        rotate: `x ${720 * Math.random()}deg`,
      },
    ];
    piece.animate(arc, { duration: 1_100 + 400 * Math.random() }).onfinish = () => piece.remove();
  }
}
