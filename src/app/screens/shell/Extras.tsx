import { useEffect } from 'react';
import { watchTaps } from '../../parts/second-tap.ts';
import { Dialogs } from './Dialogs.tsx';
import { useBackButton } from './use-back-button.ts';
import { useFocusRescue } from './use-focus-rescue.ts';
import { useShortcuts } from './use-shortcuts.ts';

/** What the screen gains a moment after the board: its dialogs and its shortcuts. */
export default function Extras() {
  useBackButton();
  useShortcuts();
  useFocusRescue();
  useEffect(() => watchTaps(), []);
  return <Dialogs />;
}
