import { rescueFocus } from '../../parts/board/focus-board.ts';
import { useDocumentEvent } from '../../parts/use-document-event.ts';

/** Many a button goes once it is pressed (Dismiss, Try again, Close), and would take focus with it. */
export function useFocusRescue(): void {
  useDocumentEvent('click', (event) => {
    const pressed = event.composedPath().find((target) => target instanceof HTMLButtonElement);
    if (pressed) setTimeout(() => pressed.isConnected || rescueFocus());
  });
}
