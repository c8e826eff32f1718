import './themes.css';
import { Check, ChevronDown, ChevronLeft, Shuffle } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, useState } from 'react';
import type { SavedGame } from '../../../core/game/game.ts';
import { themeMark, themeMarkOf } from '../../../core/game/theme-games.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { openNextTheme, openTheme, themesOf } from '../../store/themes.ts';
import { searchThemes, THEME_WAYS, type ThemeWay } from '../../../make/themes/theme.ts';
import type { Category } from '../../../make/themes/theme-file.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { bringIntoView } from '../../parts/bring-into-view.ts';
import { useFetched } from '../../parts/use-fetched.ts';
import { useTask } from '../../parts/use-task.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';

const MOST_MATCHES = 40;

const WAYS: Record<ThemeWay, readonly [name: string, about: string]> = {
  easy: ['Easy', 'Across and down'],
  medium: ['Medium', 'Diagonals too'],
  hard: ['Hard', 'Every way, and decoys'],
  unlisted: ['No list', 'Only the lengths'],
  mosaic: ['Mosaic', 'Words fill the board'],
};

interface Entry {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
}

function Ways({ themeId, games }: { themeId: string; games: readonly SavedGame[] }) {
  const { core } = useGameStore();
  const finished = useGame((state) => state.player.records.finished);
  const opening = useTask();
  return (
    <div className="theme-ways">
      {THEME_WAYS.map((way) => {
        const mark = themeMark(themeId, way);
        const { tally } = games.find((saved) => themeMarkOf(saved.game.id) === mark) ?? {};
        const begun =
          tally && tally.found > 0 && tally.found < tally.total && `${tally.found} of ${tally.total} found`;
        const done = finished.includes(mark);
        return (
          <button
            key={way}
            type="button"
            onClick={() => opening.start((options) => openTheme(core, themeId, way, options))}
          >
            <strong>
              {WAYS[way][0]} {done && <Check size={16} />}
            </strong>{' '}
            <span className="soft">{begun || (done ? 'Finished. Play a fresh grid' : WAYS[way][1])}</span>
          </button>
        );
      })}
      <JobProgress label="Making the grid" job={opening} />
    </div>
  );
}

function ThemeList({ entries, games }: { entries: readonly Entry[]; games: readonly SavedGame[] }) {
  const finished = useGame((state) => state.player.records.finished);
  const [open, setOpen] = useState<string | null>(null);
  return (
    <ul className="theme-list">
      {entries.map(({ id, title, note }) => {
        const done = THEME_WAYS.map((way) => finished.includes(themeMark(id, way)));
        const count = done.filter(Boolean).length;
        return (
          <li key={id} ref={id === open ? bringIntoView : undefined}>
            <button
              type="button"
              className="theme-row"
              aria-expanded={id === open}
              onClick={() => setOpen(id === open ? null : id)}
            >
              <span>
                <strong>{title}</strong> {note && <span className="soft">{note}</span>}
              </span>
              {count > 0 && (
                <span className="theme-marks" role="img" aria-label={`${count} of ${done.length} finished`}>
                  {done.map((isDone, i) => (
                    <i key={i} data-done={isDone || undefined} />
                  ))}
                </span>
              )}
              <ChevronDown size={18} />
            </button>
            {id === open && <Ways themeId={id} games={games} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Titles are known from the index. Words need every category, which only a search downloads. */
function Matches({
  query,
  categories,
  games,
}: {
  query: string;
  categories: readonly Category[];
  games: readonly SavedGame[];
}) {
  const all = useFetched(themesOf(useGameStore().core).all);
  const titles = categories.flatMap(({ name, themes }) =>
    themes.map((theme) => ({ ...theme, category: name })),
  );
  const matches = searchThemes(all.value ?? titles, query);
  const entries = matches.map(({ theme, word }) => ({
    ...theme,
    note: word ? `${theme.category} · has “${word}”` : theme.category,
  }));
  return (
    <>
      <p className="soft" aria-live="polite">
        {all.failed ? 'Only titles were searched: the words could not be downloaded. ' : ''}
        {all.value || all.failed ? `${plural(matches.length, 'theme')} found` : 'Searching…'}
        {matches.length > MOST_MATCHES && `; here are the first ${MOST_MATCHES}`}
      </p>
      <ThemeList entries={entries.slice(0, MOST_MATCHES)} games={games} />
    </>
  );
}

interface Props {
  readonly games: readonly SavedGame[];
  /** The text that is searched for, here and in whatever follows. */
  readonly text: string;
  readonly setText: (text: string) => void;
}

export function Themes({ games, text, setText }: Props) {
  const { core } = useGameStore();
  const index = useFetched(themesOf(core).categories);
  const finished = useGame((state) => state.player.records.finished);
  const [chosen, setChosen] = useState<{ category: Category | null } | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const surprise = useTask();
  const query = useDeferredValue(text.trim());
  const category = query ? null : chosen?.category;
  const begun = new Set(finished.map((mark) => mark.split(':')[0]));

  useEffect(() => {
    if (chosen === null) return;
    // The button that was pressed has gone, and the list that takes its place should start in view.
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('section')?.scrollIntoView({ block: 'start' });
  }, [chosen]);

  return (
    <section className="stack themes" data-searching={text.trim() ? true : undefined}>
      <div className="row spread">
        <div className="row">
          {category && (
            <button
              type="button"
              className="button small icon"
              aria-label="All categories"
              onClick={() => setChosen({ category: null })}
            >
              <ChevronLeft size={18} />
            </button>
          )}
          <h3 ref={heading} tabIndex={-1}>
            {category?.name ?? 'Themes'}
          </h3>
        </div>
        {!category && (
          <button
            type="button"
            className="button small"
            onClick={() => surprise.start((options) => openNextTheme(core, '', 'mosaic', options))}
          >
            <Shuffle size={16} /> Surprise mosaic
          </button>
        )}
      </div>
      <JobProgress label="Making a mosaic" job={surprise} />
      <input
        type="search"
        aria-label="Search the puzzles"
        placeholder="Search by title or word"
        autoCapitalize="none"
        value={text}
        onFocus={({ target }) => target.closest('section')?.scrollIntoView({ block: 'start' })}
        onChange={({ target }) => setText(target.value)}
      />
      {index.failed && (
        <div className="callout error with-action">
          <p role="alert">The themes could not be downloaded.</p>
          <button type="button" className="button small" onClick={index.retry}>
            Try again
          </button>
        </div>
      )}
      {index.value && query && <Matches query={query} categories={index.value} games={games} />}
      {category && <ThemeList key={category.id} entries={category.themes} games={games} />}
      {!query && !category && (
        <ul className="categories">
          {index.value?.map((each, i) => {
            const { length } = each.themes.filter(({ id }) => begun.has(id));
            return (
              <li key={each.id} style={{ '--tint': `var(--mark-${i % 7})` }}>
                <button type="button" onClick={() => setChosen({ category: each })}>
                  <strong>{each.name}</strong>{' '}
                  <span className="soft">
                    {length > 0
                      ? `${length} of ${each.themes.length} finished`
                      : plural(each.themes.length, 'theme')}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
