import './dialogs.css';
import { t } from '@lingui/core/macro';
import bulb from 'emoji:light-bulb';
import { Dialog } from '../../parts/Dialog.tsx';
import { Emoji } from '../../parts/Emoji.tsx';
import { useActions } from '../../parts/use-store.ts';
import { PLAY } from '../../store/routes.ts';

interface Props {
  readonly title: string;
  readonly picture: string;
  readonly action: string;
  readonly onAgree: () => void;
  /** What it will cost. */
  readonly children: string;
}

/** Says what help will cost, before it is given. */
export function HelpQuestion({ title, picture, action, onAgree, children }: Props) {
  const { navigate, resume } = useActions();
  // Asking has stopped a round's clock.
  function playOn(): void {
    navigate(PLAY);
    resume();
  }
  const footer = (
    <>
      <button type="button" className="button" data-autofocus onClick={playOn}>{t`Keep playing`}</button>
      <button type="button" className="button primary" onClick={() => (playOn(), onAgree())}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={playOn}>
      <p className="help-question">
        <Emoji src={picture} size={3.5} />
        {children}
      </p>
    </Dialog>
  );
}

export default function HintDialog() {
  return (
    <HelpQuestion
      title={t`Take a hint?`}
      picture={bulb}
      action={t`Give me a hint`}
      onAgree={useActions().showHint}
    >
      {t`Your result will say “with help”, and can earn two stars at most. If hints spell a word out, it counts as found but earns no points.`}
    </HelpQuestion>
  );
}
