// A PDF that Wordtrail made carries its puzzles, since a page of clues does not spell out its words.
import { parseLink } from '../../core/puzzle/file/link.ts';
import { formatPuzzle } from '../../core/puzzle/file/puzzle-file.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { textOfRows, type Page } from './page.ts';

/** Gives each puzzle to the first page that shows its grid. Pages may since have been taken out, or moved. */
export async function withOwnPuzzles(pages: readonly Page[], links: readonly string[]): Promise<Page[]> {
  const parsed = await Promise.all(links.map((link) => parseLink(link).catch(() => [])));
  const waiting = parsed.flat().map((puzzle) => ({ puzzle, letters: fold(puzzle.grid.tiles.join('')) }));
  return pages.map((page) => {
    const shown = waiting.length > 0 ? fold(textOfRows(page.rows)) : '';
    const index = waiting.findIndex(({ letters }) => letters && shown.includes(letters));
    const [own] = index < 0 ? [] : waiting.splice(index, 1);
    return own ? { ...page, puzzleFile: formatPuzzle(own.puzzle) } : page;
  });
}
