import { t } from '@lingui/core/macro';
import { tipsFor } from '../../../core/game/coach/tips.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { useGame } from '../../parts/use-store.ts';
import { Coach } from './Coach.tsx';

export default function CoachDialog() {
  const { game, goal } = useGame((state) => state.play);
  return (
    <Dialog title={t`Coach`}>
      <Coach />
      {goal && tipsFor(game, goal).length === 0 && <p>{t`The coach has no tips for this puzzle.`}</p>}
    </Dialog>
  );
}
