import { titleOf } from '../../../core/game/game.ts';
import { useLibrary } from '../puzzles/use-library.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';

export default function SaveEditsDialog() {
  const { saveFile, cancelReplacement } = useActions();
  const { discardEdits } = useLibrary();
  const replace = useGame((state) => state.screen.replacement);
  const isCopy = useGame(({ play }) => play.editing.original?.id !== play.game.id);
  const goOnAfter = (act: () => void) => () => {
    act();
    replace?.();
  };
  const title = useGame((state) => titleOf(state.play.game.puzzle));
  const kept = useGame((state) => state.saving.trouble === null);
  const footer = (
    <>
      <button type="button" className="button" onClick={cancelReplacement}>
        Cancel
      </button>
      <button type="button" className="button" onClick={goOnAfter(discardEdits)}>
        Don&apos;t save
      </button>
      <button type="button" className="button primary" data-autofocus onClick={goOnAfter(saveFile)}>
        Save
      </button>
    </>
  );
  return (
    <Dialog title="Save your changes?" footer={footer} onClose={cancelReplacement}>
      <p>You have changed “{title}”.</p>
      <p>
        <strong>Save</strong> {kept ? 'keeps it under Puzzles, and downloads it' : 'downloads it'} as a file.{' '}
        <strong>Don&apos;t save</strong>{' '}
        {isCopy ? 'throws this copy away, and leaves the original as it was.' : 'puts it back as it was.'}
      </p>
    </Dialog>
  );
}
