import { useRef } from 'react';
import { cellFrom, moveByKey } from '../../parts/board/cursor.ts';
import { focusBoard } from '../../parts/board/focus-board.ts';
import { isForGame, useDocumentEvent } from '../../parts/use-document-event.ts';
import { useGameStore } from '../../parts/use-store.ts';

/** Some keyboards have a key for a vowel sign, or for several joined letters. A named key is in ASCII. */
const LETTER_KEY = /^(?:[\p{L}\p{N}]|(?![A-Z])[\p{L}\p{M}]+)$/u;
const PART_OF_A_PHRASE = /^[ '’׳״.&-]$/;

/** Typing and the keys of tracing work wherever focus is, short of text fields and dialogs. */
export function usePlayKeys(): void {
  const { state, actions } = useGameStore();
  /** Whether a word is being typed, so that a space is part of it and does not pick the focused cell. */
  const typing = useRef(false);
  /** A button that was clicked keeps the focus, but the keys that follow are still meant for the board. */
  const clicked = useRef<Element | null>(null);

  useDocumentEvent('pointerdown', ({ target }) => {
    typing.current = false;
    clicked.current = target instanceof Element ? target.closest('.playing button') : null;
  });

  useDocumentEvent('keydown', (event) => {
    const { key, target } = event;
    if (key === 'Tab') clicked.current = null;
    // AltGr, which types accented letters, shows as Ctrl and Alt together.
    if (!isForGame(event) || event.metaKey || event.ctrlKey !== event.altKey) return;
    const { game, focus, trace } = state.getState().play;
    const leftOnButton = target === clicked.current && (key === 'Enter' || key === ' ');
    const onControl = !leftOnButton && target instanceof Element && target.matches('button, summary, a');
    const inPhrase = typing.current && (trace.typed !== null || trace.stray !== '');
    if (key === 'Tab' || moveByKey(game.puzzle.grid, focus, key) !== null) typing.current = false;
    if (leftOnButton) focusBoard();

    if (LETTER_KEY.test(key)) {
      focusBoard();
      typing.current = true;
      actions.typeLetter(key);
    } else if (key === 'Enter' && !onControl) actions.submit();
    else if (key === 'Backspace') actions.retract();
    else if (key === ']' || key === '[') actions.turn(key === ']' ? 1 : -1);
    else if (key === 'Escape') actions.clear();
    else if (PART_OF_A_PHRASE.test(key) && !onControl && (inPhrase || leftOnButton)) event.preventDefault();
    else if (key === ' ' && cellFrom(target) !== null) actions.clickCell(focus);
    else if (target === document.body && moveByKey(game.puzzle.grid, focus, key) !== null) focusBoard();
    else return;
    event.preventDefault();
  });
}
