import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { useActions } from '../../parts/use-store.ts';

function CrashScreen({ message, onRetry }: { message: string; onRetry: () => void }) {
  const { saveFile, backToPlay, startAfresh } = useActions();
  const retryAfter = (action: () => void) => () => {
    action();
    onRetry();
  };
  return (
    <main className="crash stack">
      <h1>Something went wrong</h1>
      <p role="alert">Wordtrail could not draw this screen. Your puzzle and your words are safe.</p>
      <div className="row">
        <button type="button" className="button primary" onClick={retryAfter(backToPlay)}>
          Back to the game
        </button>
        <button type="button" className="button" onClick={saveFile}>
          Download the puzzle
        </button>
        <button type="button" className="button" onClick={retryAfter(startAfresh)}>
          Roll a new board
        </button>
      </div>
      <p className="soft">{message}</p>
    </main>
  );
}

export class CrashGuard extends Component<{ children: ReactNode }, { message: string | null }> {
  override state: { message: string | null } = { message: null };

  static getDerivedStateFromError = (error: unknown) => ({ message: messageOf(error) });

  override render(): ReactNode {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return <CrashScreen message={message} onRetry={() => this.setState({ message: null })} />;
  }
}
