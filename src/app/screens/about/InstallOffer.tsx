// Safari clears a site's storage after seven days without a visit. An app on the Home Screen is spared,
// but it starts with empty storage of its own, so the games have to be carried across in a backup.
import { t } from '@lingui/core/macro';
import phone from 'emoji:mobile-phone-with-arrow';
import { useState } from 'react';
import { addDays } from '../../../core/game/calendar.ts';
import { isDisposable } from '../../../core/game/game.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import type { State } from '../../store/state.ts';
import { Topic } from './Topic.tsx';

/** The key in localStorage of the date until which the offer stays away. It is about this browser, so no backup has it. */
export const QUIET_UNTIL = 'install-quiet-until';
export const FOR_GOOD = '9999-12-31';
const WEEK = 7;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) ||
  matchMedia('(display-mode: standalone)').matches;

function selectOffer({ play, player: { today, records } }: State): 'install' | 'import' | null {
  const { streaks, bests, finished } = records;
  const hasPlayed = streaks.length + bests.length + finished.length > 0 || !isDisposable(play.game);
  if (!isInstalled()) return isIos() && hasPlayed ? 'install' : null;
  // A first visit opens on a board, so a few words found here do not mean that the games have come across.
  const isNew = (streaks[0]?.[0] ?? today) > addDays(today, -WEEK);
  return (isIos() ? isNew : !hasPlayed) ? 'import' : null;
}

export function InstallOffer() {
  const { core, actions } = useGameStore();
  const { local } = core.platform;
  const today = useGame((state) => state.player.today);
  const offer = useGame(selectOffer);
  const [quietUntil, setQuietUntil] = useState(local.get(QUIET_UNTIL) ?? today);
  if (offer === null || quietUntil > today) return null;

  const { title, text, accept, decline, until } = {
    install: {
      title: t`Keep your games safe`,
      text: t`Safari clears them after seven days without a visit. On your Home Screen they stay, but the app starts empty.`,
      accept: t`Show me how`,
      decline: t`Not now`,
      until: addDays(today, WEEK),
    },
    import: {
      title: t`Have you played before?`,
      text: t`This app starts empty. You can bring your games and your streak across from your browser.`,
      accept: t`Bring my games`,
      decline: t`No thanks`,
      until: FOR_GOOD,
    },
  }[offer];

  function dismiss(): void {
    local.set(QUIET_UNTIL, until);
    setQuietUntil(until);
  }

  return (
    <Topic picture={phone} title={title} wash="teal">
      <p>{text}</p>
      <div className="row">
        <button
          type="button"
          className="button small inked"
          onClick={() => actions.navigate({ name: 'install' })}
        >
          {accept}
        </button>
        <button type="button" className="button small quiet" onClick={dismiss}>
          {decline}
        </button>
      </div>
    </Topic>
  );
}
