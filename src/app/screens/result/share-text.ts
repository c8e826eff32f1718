import { streakOn } from '../../../core/game/daily.ts';
import type { Game } from '../../../core/game/game.ts';
import { rulesOfPlay } from '../../../core/game/kinds.ts';
import type { Result } from '../../../core/game/result.ts';
import { formatClock } from '../../../core/game/round.ts';
import { rankFor } from '../../../core/game/standing.ts';
import { formatDate } from '../../parts/dates.ts';
import { languageName } from '../../messages/names.ts';

const BAR = 10;
const STEPS_A_LINE = 5;
const STEP_MARKS = { word: '🔵', star: '🟡', hint: '💡' };
const NAMES = { board: 'Wordtrail', search: 'Wordtrail Search', mosaic: 'Wordtrail Mosaic' };

/** The streak as it stood on that day, or 0 if the day did not count. */
export const streakThatDay = (date: string | null, dailies: readonly string[]): number =>
  date !== null && dailies.includes(date) ? streakOn(date, dailies) : 0;

export const formatTime = (seconds: number): string =>
  seconds < 3600
    ? formatClock(seconds)
    : `${Math.floor(seconds / 3600)}:${formatClock(seconds % 3600).padStart(5, '0')}`;

function drawBar({ found, total }: Result): string {
  // Any word shows, and only the last one fills it.
  const filled = found === 0 ? 0 : Math.max(1, Math.floor((BAR * found) / total));
  return '🟩'.repeat(filled) + '⬜'.repeat(BAR - filled);
}

function drawSteps({ steps, found, total }: Result): string[] {
  const marks = [...steps.map((step) => STEP_MARKS[step]), ...Array<string>(total - found).fill('⚪')];
  return Array.from({ length: Math.ceil(marks.length / STEPS_A_LINE) }, (_, line) =>
    marks.slice(line * STEPS_A_LINE, (line + 1) * STEPS_A_LINE).join(''),
  );
}

/** A result for a chat. It holds no word or letter of the board, and no line is wider than a phone's bubble. */
export function formatResult(
  game: Game,
  result: Result,
  date: string | null,
  streak: number,
  link: string,
): string {
  const { name } = rulesOfPlay(game.puzzle);
  const { language } = game.puzzle;
  const { found, total, bonus, hasStar, seconds, accuracy } = result;
  const line = (...parts: (string | false)[]) => parts.filter(Boolean).join(' · ');
  const count = `${found}/${total}${found === total ? ' 🏁' : ''}`;
  return [
    line(
      NAMES[name],
      language !== 'en' && languageName(language),
      date !== null && formatDate(date, { weekday: 'short', day: 'numeric', month: 'short' }),
    ),
    ...(name === 'mosaic' ? [`“${game.puzzle.description}”`, ...drawSteps(result)] : [drawBar(result)]),
    name === 'board' && `${rankFor(found, total).name} ${count}`,
    name === 'board' && line(hasStar && '⭐ the long one', bonus.length > 0 && `✨ ${bonus.length} bonus`),
    line(
      name !== 'board' && count,
      found > 0 && `⏱️ ${formatTime(seconds)}`,
      name !== 'mosaic' && accuracy !== null && `🎯 ${Math.round(accuracy * 100)}%`,
      game.help.assisted && 'assisted',
    ),
    streak > 0 && `🔥 ${streak}-day streak`,
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
