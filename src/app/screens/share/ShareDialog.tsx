import { useEffect, useState } from 'react';
import { formatLink } from '../../../core/puzzle/file/link.ts';
import { titleOf } from '../../../core/game/game.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { CopyButton } from '../../parts/CopyButton.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';
import { addressFor, isLoopback, LinkField, MAX_QR_LENGTH, QrCode, ShareButton } from './links.tsx';

export default function ShareDialog() {
  const { saveFile, setAlert } = useActions();
  const puzzle = useGame(selectPuzzle);
  const [link, setLink] = useState('');
  const isLocal = isLoopback();

  useEffect(() => {
    formatLink(puzzle).then(
      (fragment) => setLink(addressFor(fragment)),
      (error: unknown) => setAlert(messageOf(error)),
    );
  }, [puzzle, setAlert]);

  const footer = (
    <>
      <button type="button" className={isLocal ? 'button primary' : 'button'} onClick={saveFile}>
        Save the file
      </button>
      {link && 'share' in navigator && <ShareButton title={titleOf(puzzle)} link={link} className="button" />}
      {link && (
        <CopyButton
          label="Copy link"
          className={isLocal ? 'button' : 'button primary'}
          getText={() => link}
        />
      )}
    </>
  );

  return (
    <Dialog title="Share this puzzle" footer={footer}>
      {isLocal && (
        <p className="callout">
          This game is served from your own computer, so the link works only on this computer. To pass the
          puzzle on, send the file.
        </p>
      )}
      {!isLocal &&
        link &&
        (link.length > MAX_QR_LENGTH ? (
          <p className="soft">This puzzle is too large for a QR code.</p>
        ) : (
          <QrCode text={link} />
        ))}
      <LinkField link={link} />
      <p className="soft">The link holds the whole puzzle, and none of your progress.</p>
    </Dialog>
  );
}
