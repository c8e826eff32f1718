import { findLink } from '../../../core/puzzle/file/find-link.ts';
import { useEdits } from '../change/use-edits.ts';
import { isForGame, useDocumentEvent } from '../../parts/use-document-event.ts';
import { useGameStore } from '../../parts/use-store.ts';

/** What works anywhere on the page, in either mode: undo and redo, pasting a puzzle, and dropping a file. */
export function useShortcuts(): void {
  const { state, actions } = useGameStore();
  const { undo, redo } = useEdits();

  const takesPuzzle = (event: Event) => isForGame(event) || state.getState().screen.dialog?.name === 'open';

  /** A share link opens from wherever a puzzle may be put, and leaves what was typed there alone. */
  function opensLink(event: Event, text = ''): boolean {
    const link = findLink(text);
    if (!link || !takesPuzzle(event)) return false;
    event.preventDefault();
    void actions.openLink(link, true);
    return true;
  }

  useDocumentEvent('keydown', (event) => {
    if (!isForGame(event) || event.altKey) return;
    const command = event.ctrlKey || event.metaKey;
    // On a Cyrillic or Greek keyboard, the key in the place of Z is the one that undoes.
    const key = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : event.code.replace('Key', '').toLowerCase();
    if (command && key === 'z' && !event.shiftKey) undo();
    else if (command && (key === 'z' || key === 'y')) redo();
    else if (command && key === 's') actions.saveFile();
    else if (command && key === 'p') actions.showDialog({ name: 'print' });
    else if (event.key === '?') actions.showDialog({ name: 'help' });
    else return;
    event.preventDefault();
  });

  useDocumentEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (opensLink(event, text) || !isForGame(event)) return;
    const file = event.clipboardData?.files[0];
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    if (!text?.trim()) {
      if (file) void actions.openFile(file);
    } else if (state.getState().play.mode === 'play') actions.showDialog({ name: 'open', text });
    event.preventDefault();
  });

  useDocumentEvent('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files') || takesPuzzle(event)) event.preventDefault();
  });

  useDocumentEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData('text/plain');
    if (opensLink(event, text)) return;
    if (file) void actions.openFile(file);
    else if (text && isForGame(event)) actions.showDialog({ name: 'open', text });
    else return;
    event.preventDefault();
  });
}
