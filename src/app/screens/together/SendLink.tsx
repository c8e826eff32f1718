import { useEffect, useState, type ReactNode } from 'react';
import type { Match } from '../../../core/game/match.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { formatChallenge } from '../../../together/challenge-link.ts';
import { CopyButton } from '../../parts/CopyButton.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { addressFor, isLoopback, LinkField, MAX_QR_LENGTH, QrCode, ShareButton } from '../share/links.tsx';
import { useActions } from '../../parts/use-store.ts';
import { ON_TRUST } from './wording.ts';

interface Link {
  readonly address: string;
  /** The fragment alone, which any copy of the game takes in Open. */
  readonly code: string;
}

/** Null until it is ready, and for a match that is not between friends. */
export function useChallengeLink(puzzle: Puzzle, match: Match): Link | null {
  const { setAlert } = useActions();
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    if (match.against !== 'friends') return;
    let current = true;
    formatChallenge({ ...match, puzzle }).then(
      (made) => current && setCode(made),
      (error: unknown) => setAlert(messageOf(error)),
    );
    return () => {
      current = false;
    };
  }, [puzzle, match, setAlert]);
  return code === null ? null : { code, address: addressFor(code) };
}

const withAdvice = (code: string) =>
  `A Wordtrail challenge. Paste all of this into Wordtrail’s Open.\n#${code}\n`;

/** The best way that this page has to pass the challenge on. */
export function SendButton({ link: { address, code } }: { link: Link }) {
  const className = 'button primary';
  if (isLoopback())
    return <CopyButton label="Copy code" className={className} getText={() => withAdvice(code)} />;
  if ('share' in navigator)
    return <ShareButton title="A Wordtrail challenge" link={address} className={className} />;
  return <CopyButton label="Copy link" className={className} getText={() => address} />;
}

export function SendLink({ link: { address, code }, children }: { link: Link; children?: ReactNode }) {
  const { download } = useActions();
  const [showsQr, setShowsQr] = useState(false);
  return (
    <div className="stack">
      {children && <p>{children}</p>}
      {isLoopback() && (
        <p className="callout">
          This game is served from your own computer, so the link works only here. Send the code or the file:
          your friend gives it to Open, in any copy of Wordtrail.
        </p>
      )}
      <LinkField link={address} />
      <div className="row">
        {(isLoopback() || 'share' in navigator) && <CopyButton label="Copy link" getText={() => address} />}
        {address.length <= MAX_QR_LENGTH && (
          <button type="button" className="button small" onClick={() => setShowsQr(true)}>
            QR code
          </button>
        )}
        <button
          type="button"
          className="button small"
          onClick={() => download('wordtrail-challenge.txt', withAdvice(code))}
        >
          Save the file
        </button>
      </div>
      <p className="soft">{ON_TRUST}</p>
      {showsQr && (
        <Dialog title="Scan to play" onClose={() => setShowsQr(false)}>
          <div className="hides-all">
            <QrCode text={address} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
