import { t } from '@lingui/core/macro';
import { PLAYABLE_CODES, type Language } from '../../../core/puzzle/languages.ts';
import { languageName } from '../../messages/names.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { openDaily } from '../../store/opening.ts';

export const useDailyLanguage = (): Language =>
  useGame((state) => state.player.settings.dailyLanguage ?? 'en');

/** The first of the browser's languages that can be played. */
const browserLanguage = (): Language =>
  navigator.languages.flatMap((tag) => PLAYABLE_CODES.filter((code) => code === tag.split('-')[0]))[0] ??
  'en';

/** Offers the daily board in the browser's language, on Today and beside a daily, until it is answered. */
export function LanguageOffer() {
  const { core, actions } = useGameStore();
  const { dailyLanguage, board } = useGame((state) => state.player.settings);
  const isRelevant = useGame(
    ({ view, play }) => view.screen.name === 'today' || play.game.origin === 'daily',
  );
  const opening = useTask();
  const language = browserLanguage();

  function accept(): void {
    actions.changeSettings({ dailyLanguage: language, board: { ...board, language } });
    opening.start((options) => openDaily(core, core.get().player.today, 'board', options));
  }

  return (
    <>
      {isRelevant && dailyLanguage === undefined && language !== 'en' && (
        <div className="callout with-action">
          <strong>{t`Words in ${{ language: languageName(language) }}?`}</strong>
          <button type="button" className="button small" lang={language} translate="no" onClick={accept}>
            {new Intl.DisplayNames(language, { type: 'language' }).of(language)}
          </button>
          <button
            type="button"
            className="button small quiet"
            onClick={() => actions.changeSettings({ dailyLanguage: 'en' })}
          >
            {t`Keep English`}
          </button>
        </div>
      )}
      <JobProgress label={t`Getting the board`} job={opening} />
    </>
  );
}
