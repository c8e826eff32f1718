import { useDocumentEvent } from '../../parts/use-document-event.ts';

/** While the caller is shown, Escape leaves it. */
export function useEscape(leave: () => void): void {
  useDocumentEvent('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    leave();
  });
}
