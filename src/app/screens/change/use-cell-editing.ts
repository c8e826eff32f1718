import { useRef, useState } from 'react';
import { withPaths } from '../../../read/text/bare-grid.ts';
import { findLink } from '../../../core/puzzle/file/find-link.ts';
import { setTile } from '../../../core/game/edit.ts';
import { columnOf, rowOf, tileAt, type Cell, type Grid } from '../../../core/puzzle/grid.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { hasTargets } from '../../../core/puzzle/puzzle.ts';
import { splitLetters } from '../../../core/puzzle/spelling.ts';
import { EMPTY, parseTile, type Tile } from '../../../core/puzzle/tile.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { readPaste } from './read-paste.ts';
import { useEdits } from './use-edits.ts';

/** The last thing typed. It stands until the player moves the cursor, or something else changes the grid. */
interface Stroke {
  readonly cell: Cell;
  readonly key: string;
  readonly grid: Grid;
}

export type CellEditing = ReturnType<typeof useCellEditing>;

/** What typing, pasting and the tile buttons do at the cursor. */
export function useCellEditing() {
  const { state, actions } = useGameStore();
  const { edit } = useEdits();
  const stroke = useRef<Stroke | null>(null);
  const [pastedSearch, setPastedSearch] = useState(false);

  function here() {
    const puzzle = selectPuzzle(state.getState());
    const last = stroke.current?.grid === puzzle.grid ? stroke.current : null;
    return { puzzle, grid: puzzle.grid, focus: state.getState().play.focus, last };
  }

  /** `key` is what was typed for the tile, if anything. */
  function write(tile: Tile, key = ''): void {
    const { puzzle, grid, focus, last } = here();
    // Only `Qu`, as a die prints it, is one tile: IRAQ and QUIZ stay as they are typed.
    const joins = last !== null && (key === 'u' ? last.key === 'Q' : tile === 'QU' && /q/i.test(last.key));
    const cell = joins ? last.cell : focus;
    const step = joins || tile === 'Q' ? `Qu ${cell}` : undefined;
    edit({ ...puzzle, grid: setTile(grid, cell, joins ? 'QU' : tile) }, step);
    actions.setFocus(Math.min(cell + 1, grid.tiles.length - 1));
    stroke.current = { cell, key: joins ? '' : key, grid: here().grid };
  }

  return {
    write,
    /** Whether a word search without its list has been pasted over the grid. */
    pastedSearch,

    moveTo(cell: Cell): void {
      stroke.current = null;
      actions.setFocus(cell);
    },

    /** Backspace takes back the letter just typed, or else the one at the cursor, or else the one before. */
    erase(backwards: boolean): void {
      const { puzzle, grid, focus, last } = here();
      const nearest = tileAt(grid, focus) === EMPTY ? Math.max(0, focus - 1) : focus;
      const cell = backwards ? (last?.cell ?? nearest) : focus;
      edit({ ...puzzle, grid: setTile(grid, cell, EMPTY) });
      actions.setFocus(cell);
      stroke.current = null;
    },

    /** Typing has already moved the cursor on, so a space after a letter, or Enter after a row, does not. */
    moveOn(toNextRow: boolean): void {
      const { grid, focus, last } = here();
      const hasMoved = last !== null && (toNextRow ? columnOf(grid, focus) === 0 : last.key !== ' ');
      stroke.current = hasMoved && !toNextRow ? { ...last, key: ' ' } : null;
      const next = toNextRow ? (rowOf(grid, focus) + 1) * grid.width : focus + 1;
      if (!hasMoved && next < grid.tiles.length) actions.setFocus(next);
    },

    type(text: string): void {
      for (const character of splitLetters(text.replace(/\s/g, ''))) {
        const { puzzle, last } = here();
        // A vowel sign, or a consonant that joins on, belongs in the cell that was just typed.
        const joins =
          last !== null && last.key.trim() !== '' && splitLetters(last.key + character).length === 1;
        const letter = joins ? last.key + character : character;
        const tile = parseTile(letter, puzzle.language);
        if (joins && tile !== null) actions.setFocus(last.cell);
        if (tile === null) actions.tell(`A cell holds letters, or # if it is blocked, so not ${character}.`);
        else write(tile, letter);
      }
    },

    paste(text: string): void {
      // The page itself opens links and files, in either mode.
      if (text.trim() === '' || findLink(text)) return;
      const { puzzle, grid, focus } = here();
      try {
        const pasted = readPaste(text, grid, focus);
        if (pasted === null) return actions.showDialog({ name: 'open', text });
        const isSearch = pasted.isSearch === true && !hasTargets(puzzle);
        edit({ ...(isSearch ? withPaths(puzzle, 'straight') : puzzle), grid: pasted.grid });
        if (isSearch) setPastedSearch(true);
        const note = isSearch ? 'This looks like a word search, so words now run straight.' : pasted.note;
        if (note) actions.tell(note);
      } catch (error) {
        actions.setAlert(`Nothing was pasted. ${messageOf(error)}`);
      }
    },
  };
}
