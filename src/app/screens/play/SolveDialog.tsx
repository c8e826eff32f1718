import { selectPaused } from '../../store/selectors.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { onceOnly } from '../../parts/once-only.ts';
import { useActions, useGame } from '../../parts/use-store.ts';

export default function SolveDialog() {
  const { showDialog, resume, solve } = useActions();
  // Asking has stopped a match's clock.
  const inMatch = useGame(selectPaused);

  function playOn(): void {
    showDialog(null);
    resume();
  }

  const reveal = onceOnly(() => {
    playOn();
    solve();
  });
  const footer = (
    <>
      <button type="button" className="button" onClick={reveal}>
        Show the answers
      </button>
      <button type="button" className="button primary" data-autofocus onClick={playOn}>
        Keep playing
      </button>
    </>
  );
  if (inMatch) {
    return (
      <Dialog title="Give up on this round?" footer={footer} onClose={playOn}>
        <p>
          Solve shows every word. Any that you trace afterwards will score nothing, and the results will say
          that you saw the answers.
        </p>
        <p className="soft">Once the round is over, you can see them freely.</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="Give up on today’s puzzle?" footer={footer}>
      <p>
        Solve shows every word. Any that you trace afterwards will not count in your result, and it will be
        marked as assisted.
      </p>
      <p className="soft">Tomorrow you can see the answers under Today.</p>
    </Dialog>
  );
}
