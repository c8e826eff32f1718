import { t } from '@lingui/core/macro';
import { useRef } from 'react';
import { columnOf, rowOf, tileAt } from '../../../core/puzzle/grid.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { Board } from '../../parts/board/Board.tsx';
import { nameTile } from '../../parts/board/BoardCell.tsx';
import { cellFrom } from '../../parts/board/cursor.ts';
import { focusBoard } from '../../parts/board/focus-board.ts';
import { isForGame, useDocumentEvent } from '../../parts/use-document-event.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import type { CellEditing } from './use-cell-editing.ts';
import { describePlace } from '../../messages/names.ts';

/** Phone keyboards report Backspace only by deleting something, so the field always holds this. */
const FILLER = ' ';
const MOST_TYPED_AT_ONCE = 15;

export function EditBoard({ editing }: { editing: CellEditing }) {
  const { type, erase, moveOn, moveTo, paste } = editing;
  const { state } = useGameStore();
  const puzzle = useGame(selectPuzzle);
  const focus = useGame(({ play }) => play.focus);
  const spotlight = useGame(({ play }) => play.editing.spotlight);
  const input = useRef<HTMLInputElement>(null);
  /** What the field held when last read: a keyboard that composes words leaves its letters there. */
  const seen = useRef(FILLER);
  const { grid } = puzzle;

  function readField(field: HTMLInputElement, composing: boolean): void {
    const [before, now] = [seen.current, field.value];
    // A dead key's accent is not a letter yet.
    if (composing && /[^\p{L}\p{M}#\s]$/u.test(now)) return;
    let shared = 0;
    while (shared < before.length && before[shared] === now[shared]) shared++;
    for (let i = shared; i < before.length; i++) erase(true);
    const added = now.slice(shared);
    // A phone keyboard's own clipboard types its text, and sends no paste.
    if (!composing && added.trim().length > MOST_TYPED_AT_ONCE) paste(added);
    else type(added);
    if (!composing) field.value = FILLER;
    seen.current = field.value;
  }

  useDocumentEvent('keydown', (event) => {
    const { key, target } = event;
    if (!isForGame(event) || event.isComposing || event.metaKey || event.ctrlKey !== event.altKey) return;
    const inField = target === input.current;
    const onBoard = inField || cellFrom(target) !== null;
    if (onBoard && (key === 'Backspace' || key === 'Delete')) erase(key === 'Backspace');
    else if (onBoard && (key === 'Enter' || key === ' ')) moveOn(key === 'Enter');
    else if (!inField && key === 'Dead') return input.current?.focus();
    else if (!inField && /^(?:[\p{L}#]|(?![A-Z])[\p{L}\p{M}]+)$/u.test(key)) {
      focusBoard();
      type(key);
    } else return;
    event.preventDefault();
  });

  useDocumentEvent('paste', (event) => {
    if (!isForGame(event)) return;
    event.preventDefault();
    paste(event.clipboardData?.getData('text/plain') ?? '');
  });

  return (
    <Board
      editing
      puzzle={puzzle}
      focus={focus}
      // The page's focus also follows the cursor, which is no move of the player's.
      onFocusCell={(cell) => cell !== state.getState().play.focus && moveTo(cell)}
      ringed={spotlight}
      listeners={{
        onClick({ target }) {
          moveTo(cellFrom(target) ?? focus);
          input.current?.focus({ preventScroll: true });
        },
      }}
    >
      {/* The cursor is a real text field, which is what brings up a phone's keyboard. */}
      <input
        ref={input}
        className="cell-input"
        tabIndex={-1}
        aria-label={t`Type over ${{ tile: nameTile(tileAt(grid, focus)) }}, ${{ place: describePlace(grid, focus) }}`}
        defaultValue={FILLER}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        style={{ '--row': rowOf(grid, focus), '--column': columnOf(grid, focus) }}
        onFocus={({ target }) => target.setSelectionRange(target.value.length, target.value.length)}
        onInput={({ currentTarget, nativeEvent }) => readField(currentTarget, nativeEvent.isComposing)}
        onCompositionEnd={({ currentTarget }) => readField(currentTarget, false)}
      />
    </Board>
  );
}
