import { Dialogs } from './Dialogs.tsx';
import { useFocusRescue } from './use-focus-rescue.ts';
import { useShortcuts } from './use-shortcuts.ts';

/** What the screen gains a moment after the board: its dialogs and its shortcuts. */
export default function Extras() {
  useShortcuts();
  useFocusRescue();
  return <Dialogs />;
}
