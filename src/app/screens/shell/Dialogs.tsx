import { createElement, type ComponentType } from 'react';
import type { Dialog } from '../../store/state.ts';
import { onDemand } from '../../parts/on-demand.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';

const DIALOGS: Record<Dialog['name'], ComponentType<{ onGiveUp: () => void }>> = {
  today: onDemand(() => import('../today/TodayDialog.tsx')),
  result: onDemand(() => import('../today/ResultDialog.tsx')),
  solve: onDemand(() => import('../today/SolveDialog.tsx')),
  new: onDemand(() => import('../new-game/NewGameDialog.tsx')),
  open: onDemand(() => import('../open/OpenDialog.tsx')),
  picture: onDemand(() => import('../picture/PictureDialog.tsx')),
  make: onDemand(() => import('../make/MakeDialog.tsx')),
  puzzles: onDemand(() => import('../puzzles/PuzzlesDialog.tsx')),
  share: onDemand(() => import('../share/ShareDialog.tsx')),
  together: onDemand(() => import('../together/TogetherDialog.tsx')),
  print: onDemand(() => import('../print/PrintDialog.tsx')),
  help: onDemand(() => import('../about/HelpDialog.tsx')),
  settings: onDemand(() => import('../about/SettingsDialog.tsx')),
  summary: onDemand(() => import('../play/words/RoundDialog.tsx')),
  covers: onDemand(() => import('../play/words/CoversDialog.tsx')),
  menu: onDemand(() => import('./MenuDialog.tsx')),
};

const SaveEditsDialog = onDemand(() => import('../change/SaveEditsDialog.tsx'));

export function Dialogs() {
  const { showDialog, cancelReplacement } = useActions();
  const dialog = useGame((state) => state.screen.dialog);
  const asking = useGame((state) => state.screen.replacement !== null);
  return (
    <>
      {dialog && createElement(DIALOGS[dialog.name], { key: dialog.text, onGiveUp: () => showDialog(null) })}
      {asking && <SaveEditsDialog onGiveUp={cancelReplacement} />}
    </>
  );
}
