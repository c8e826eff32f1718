// `code` is the fragment of a challenge's link, which Open takes in any copy of the game.
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { CopyButton } from '../../parts/CopyButton.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useActions } from '../../parts/use-store.ts';
import { addressFor, isLoopback, LinkField, MAX_QR_LENGTH, QrCode, ShareButton } from '../share/links.tsx';

const withAdvice = (code: string) =>
  `${t`A Wordtrail challenge. Paste all of this into Wordtrail’s Open.`}\n#${code}\n`;

/** The best way that this page has to pass the challenge on. */
export function SendButton({ code }: { code: string }) {
  const className = 'button primary';
  if (isLoopback())
    return <CopyButton label={t`Copy code`} className={className} getText={() => withAdvice(code)} />;
  if ('share' in navigator)
    return <ShareButton title={t`A Wordtrail challenge`} link={addressFor(code)} className={className} />;
  return <CopyButton label={t`Copy link`} className={className} getText={() => addressFor(code)} />;
}

export function SendLink({ code, title }: { code: string; title: string }) {
  const { download } = useActions();
  const [showsQr, setShowsQr] = useState(false);
  const address = addressFor(code);
  return (
    <div className="card stack send-link" data-wash="blue">
      <h3>{title}</h3>
      <LinkField link={address} />
      <div className="row">
        {(isLoopback() || 'share' in navigator) && (
          <CopyButton label={t`Copy link`} getText={() => address} />
        )}
        {address.length <= MAX_QR_LENGTH && (
          <button
            type="button"
            className="button small"
            onClick={() => setShowsQr(true)}
          >{t`QR code`}</button>
        )}
        <button
          type="button"
          className="button small"
          onClick={() => download('wordtrail-challenge.txt', withAdvice(code))}
        >
          {t`Save the file`}
        </button>
      </div>
      <p className="soft">
        {isLoopback()
          ? t`This link works only on your own computer. Send the code or the file, for your friend to give to Open.`
          : t`Anyone with the link can join in. It runs on trust: nothing stops a player from looking words up.`}
      </p>
      {showsQr && (
        <Dialog title={t`Scan to play`} onClose={() => setShowsQr(false)}>
          <div className="hides-all">
            <QrCode text={address} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
