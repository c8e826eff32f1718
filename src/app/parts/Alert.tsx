import { useActions, useGame } from './use-store.ts';

/** The latest error. An open dialog shows it itself, since the page behind is out of reach. */
export function Alert() {
  const alert = useGame((state) => state.screen.alert);
  const { setAlert } = useActions();
  if (alert === null) return null;
  return (
    <div className="callout error with-action">
      <p role="alert">{alert}</p>
      <button type="button" className="button small" onClick={() => setAlert(null)}>
        Dismiss
      </button>
    </div>
  );
}
