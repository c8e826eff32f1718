import { t } from '@lingui/core/macro';
import { isolate, titleOf } from '../../messages/names.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { discardEdits } from '../../store/games.ts';

export default function SaveEditsDialog() {
  const { core, actions } = useGameStore();
  const isCopy = useGame(({ play }) => play.editing.original?.id !== play.game.id);
  const title = useGame(({ play }) => isolate(titleOf(play.game.puzzle)));
  const cancel = () => core.change({ view: { replacement: null } });

  async function goOnAfter(act: () => unknown): Promise<void> {
    const { replacement } = core.get().view;
    if (replacement === null) return;
    // The question goes at once, so that it cannot be answered twice.
    cancel();
    await act();
    core.switchTo(replacement);
  }
  const answer = (act: () => unknown) => () => void goOnAfter(act).catch(actions.complain);

  const footer = (
    <>
      <button type="button" className="button" onClick={cancel}>{t`Cancel`}</button>
      <button
        type="button"
        className="button"
        onClick={answer(() => discardEdits(core))}
      >{t`Don't save`}</button>
      <button
        type="button"
        className="button primary"
        data-autofocus
        onClick={answer(actions.saveFile)}
      >{t`Save`}</button>
    </>
  );
  return (
    <Dialog title={t`Save your changes?`} footer={footer} onClose={cancel}>
      <p>{t`You have changed “${title}”.`}</p>
      <p className="soft">
        {core.shelf.trouble()
          ? t`Save downloads it as a file.`
          : t`Save keeps it under Puzzles, and downloads it as a file.`}{' '}
        {isCopy
          ? t`Otherwise this copy is thrown away, and the original stays as it was.`
          : t`Otherwise it goes back to how it was.`}
      </p>
    </Dialog>
  );
}
