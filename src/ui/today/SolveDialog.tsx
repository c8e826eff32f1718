import { Dialog } from '../parts/Dialog.tsx';
import { onceOnly } from '../parts/once-only.ts';
import { useActions } from '../store.ts';

export default function SolveDialog() {
  const { showDialog, solve } = useActions();
  const reveal = onceOnly(() => {
    showDialog(null);
    solve();
  });
  const footer = (
    <>
      <button type="button" className="button" onClick={reveal}>
        Show the answers
      </button>
      <button type="button" className="button primary" data-autofocus onClick={() => showDialog(null)}>
        Keep playing
      </button>
    </>
  );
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
