// Keeps how a puzzle was made and printed. It loads with Make and Print.
import { createGame, type Game } from '../../core/game/game.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import {
  formatSetup,
  formatVersion,
  isKept,
  readVersions,
  type Setup,
  type Version,
} from '../../make/recipes/paperwork.ts';
import { sameLayout } from '../../make/recipes/recipe.ts';
import type { Core } from './core.ts';
import { createLibrary } from './library.ts';

type Printed = Omit<Version, 'at'>;

function withPaperwork({ platform }: Core, game: Game, setup: Setup, printed?: Printed): Game {
  const earlier = game.paperwork?.printed ?? [];
  const version = printed && { ...printed, at: Math.round(platform.now()) };
  const isNew = version && !isKept(readVersions(earlier), version);
  return {
    ...game,
    paperwork: { setup: formatSetup(setup), printed: isNew ? [...earlier, formatVersion(version)] : earlier },
  };
}

export const filePaperwork = (core: Core, id: string, setup: Setup, printed?: Printed): void =>
  createLibrary(core).alter(id, (game) => withPaperwork(core, game, setup, printed));

/**
 * Stores what Make has made, and leaves the game in hand as it is. A new grid or new words make a new game,
 * so that the one that it came from stays whole.
 */
export function keepMade(
  core: Core,
  fromId: string | undefined,
  puzzle: Puzzle,
  setup: Setup,
  printed?: Printed,
): Game {
  const from = fromId === undefined ? undefined : core.games.peek(fromId)?.game;
  const isSame = from?.origin === 'own' && sameLayout(from.puzzle, puzzle);
  const game = withPaperwork(
    core,
    isSame ? { ...from, puzzle } : createGame(core.platform.newId(), 'own', puzzle),
    setup,
    printed,
  );
  if (isSame)
    createLibrary(core).alter(game.id, (latest) => ({ ...latest, puzzle, paperwork: game.paperwork }));
  else {
    core.games.save(game);
    core.sync();
  }
  return game;
}
