import { titleOf } from '../../../core/game/game.ts';
import { kindOf } from '../../../core/game/kinds.ts';
import { LANGUAGES } from '../../../core/puzzle/languages.ts';
import { mayRevisit, type Rules } from '../../../core/puzzle/rules.ts';
import { selectOwnList, selectPuzzle } from '../../store/selectors.ts';
import { onDemand } from '../../parts/on-demand.tsx';
import { useGame } from '../../parts/use-store.ts';
import { MainFigure, SideFigure } from '../play/words/Figures.tsx';
import { useUpright } from './use-upright.ts';
import { languageName } from '../../messages/names.ts';

const RivalBar = onDemand(() => import('../together/RivalBar.tsx'));

function describeLengths({ min, max }: Rules): string {
  if (max === null) return `${min}+ letters`;
  return min === max ? `${min} letters` : `${min}–${max} letters`;
}

export function TitleBar() {
  const puzzle = useGame(selectPuzzle);
  const listName = useGame((state) => selectOwnList(state)?.name);
  const playing = useGame((state) => state.play.mode === 'play');
  const inMatch = useGame((state) => state.play.game.match !== undefined);
  const showsFigures = useUpright() && playing;
  const { grid, rules, language, names } = puzzle;
  const title = titleOf(puzzle);
  const source =
    listName ?? (language !== 'en' && !title.includes(LANGUAGES[language].name) && languageName(language));
  const clue = showsFigures && kindOf(puzzle).name === 'mosaic' && puzzle.description;
  const facts = [
    rules.paths === 'crooked' ? 'Crooked paths' : 'Straight paths',
    mayRevisit(rules) && 'Revisit OK',
    ...(kindOf(puzzle).listed
      ? [`${grid.height}×${grid.width}`]
      : [describeLengths(rules), source, names && !listName && 'Names count']),
  ];
  return (
    <div className="title-bar" data-figures={showsFigures || undefined}>
      {showsFigures && <MainFigure />}
      <div className="title-and-rules">
        <h1 title={title}>{title}</h1>
        {clue && <p className="clue">{clue}</p>}
        {inMatch && playing ? (
          <RivalBar />
        ) : (
          !clue && <ul aria-label="Rules">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
        )}
      </div>
      {showsFigures && <SideFigure clockOnly />}
    </div>
  );
}
