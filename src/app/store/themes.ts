// Opening a theme, and going on to the next puzzle. It loads when first needed.
import { createGame, type Game } from '../../core/game/game.ts';
import { themeGameId, themeMark, themeMarkOf } from '../../core/game/theme-games.ts';
import type { JobOptions } from '../platform/jobs.ts';
import { createRandom, pick } from '../../core/puzzle/random.ts';
import { createThemeLoader, type ThemeLoader } from '../../make/themes/theme-file.ts';
import { THEME_WAYS, type ThemeWay } from '../../make/themes/theme.ts';
import { loadBundled } from './bundled.ts';
import type { Core } from './core.ts';
import { createOpening } from './opening.ts';

const libraries = new WeakMap<Core, ThemeLoader>();

export function themesOf(core: Core): ThemeLoader {
  const library = libraries.get(core) ?? createThemeLoader(core.platform.fetchText);
  libraries.set(core, library);
  return library;
}

export function themeOfGame({ id }: Game): { themeId: string; way: ThemeWay } | null {
  const [themeId, given] = themeMarkOf(id)?.split(':') ?? [];
  const way = THEME_WAYS.find((each) => each === given);
  return themeId && way ? { themeId, way } : null;
}

/** Goes on with an unfinished grid of this theme, if there is one and a fresh one is not asked for. */
export async function openTheme(
  core: Core,
  themeId: string,
  way: ThemeWay,
  options?: JobOptions & { fresh?: boolean },
): Promise<void> {
  const { games, platform } = core;
  const { openGame } = createOpening(core);
  const mark = themeMark(themeId, way);
  const begun = games
    .list(themeGameId(mark, ''))
    .find(({ tally }) => tally === null || tally.found < tally.total);
  if (begun && !options?.fresh) return openGame(begun.game);

  const theme = await themesOf(core).find(themeId);
  if (!theme) throw new Error('That theme is no longer among the puzzles.');
  const seed = platform.newId();
  const puzzle = await platform.run('makeFromTheme', { theme, way, seed }, options);
  openGame(createGame(themeGameId(mark, seed), 'bundled', puzzle));
}

/** The first that is still to do, going round from the one after `current`. */
function nextAfter(
  ids: readonly string[],
  current: string,
  isDone: (id: string) => boolean,
): string | undefined {
  const place = ids.indexOf(current);
  const others = [...ids.slice(place + 1), ...ids.slice(0, Math.max(0, place))];
  return others.find((id) => !isDone(id)) ?? others[0];
}

/** The next theme of the category. A mosaic's theme is its secret, so that one comes from anywhere. */
export async function openNextTheme(
  core: Core,
  current: string,
  way: ThemeWay,
  options?: JobOptions,
): Promise<void> {
  const ids = (await themesOf(core).categories()).flatMap(({ themes }) => themes.map(({ id }) => id));
  const { finished } = core.get().player.records;
  const from = way === 'mosaic' ? pick(createRandom(core.platform.newId()), ids) : current;
  const next = nextAfter(ids, from, (id) => id === current || finished.includes(themeMark(id, way)));
  await openTheme(core, next ?? current, way, options);
}

export async function openNextPuzzle(core: Core, options?: JobOptions): Promise<void> {
  const { game } = core.get().play;
  const theme = themeOfGame(game);
  if (theme) return openNextTheme(core, theme.themeId, theme.way, options);

  const bundled = await loadBundled(core.platform.fetchText);
  const nextId = nextAfter(
    bundled.map(({ id }) => id),
    game.id,
    (id) => {
      const tally = core.games.peek(id)?.tally;
      return Boolean(tally && tally.found === tally.total);
    },
  );
  const next = bundled.find(({ id }) => id === nextId);
  if (next) createOpening(core).openBundled(next.id, next.puzzle);
}
