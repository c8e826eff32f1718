import { PLAYABLE_CODES, type Language } from '../../../core/puzzle/languages.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useActions, useGame } from '../../parts/use-store.ts';
import { languageName } from '../../messages/names.ts';

export const useDailyLanguage = (): Language =>
  useGame((state) => state.player.settings.dailyLanguage ?? 'en');

/** The first of the browser's languages that can be played. */
const browserLanguage = (): Language =>
  navigator.languages.flatMap((tag) => PLAYABLE_CODES.filter((code) => code === tag.split('-')[0]))[0] ??
  'en';

/** Stands beside the daily board until it is answered. */
export function LanguageOffer() {
  const { openDaily, changeSettings } = useActions();
  const today = useGame((state) => state.player.today);
  const { dailyLanguage, board } = useGame((state) => state.player.settings);
  const isDaily = useGame((state) => state.play.game.origin === 'daily');
  const opening = useTask();
  const language = browserLanguage();

  function accept(): void {
    changeSettings({ dailyLanguage: language, board: { ...board, language } });
    opening.start((options) => openDaily(today, 'board', options));
  }

  return (
    <>
      {isDaily && dailyLanguage === undefined && language !== 'en' && (
        <div className="callout with-action">
          <strong>Words in {languageName(language)}?</strong>
          <button type="button" className="button small primary" lang={language} onClick={accept}>
            {new Intl.DisplayNames(language, { type: 'language' }).of(language)}
          </button>
          <button
            type="button"
            className="button small quiet"
            onClick={() => changeSettings({ dailyLanguage: 'en' })}
          >
            Keep English
          </button>
        </div>
      )}
      <JobProgress label="Getting the board" job={opening} />
    </>
  );
}
