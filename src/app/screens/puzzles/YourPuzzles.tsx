import { useState } from 'react';
import type { SavedGame } from '../../../core/game/game.ts';
import type { Deleted } from '../../store/library.ts';
import { useActions } from '../../parts/use-store.ts';
import { DeletedCard, RecentlyDeleted } from './Deleted.tsx';
import { PuzzleCard, type Report } from './PuzzleCard.tsx';

/** Enough for a row or two, so that the themes are never far down. */
const FIRST_SHOWN = matchMedia('(width < 36rem)').matches ? 2 : 10;
const MORE_SHOWN = 30;

interface Props {
  readonly games: readonly SavedGame[];
  readonly deleted: readonly Deleted[];
  readonly onDone: Report;
  readonly onRestore: (deleted: Deleted) => void;
}

export function YourPuzzles({ games, deleted, onDone, onRestore }: Props) {
  const { openGame } = useActions();
  const [shown, setShown] = useState(FIRST_SHOWN);
  // A card keeps its place while the dialog is open, whatever is done to it.
  const [places, setPlaces] = useState<readonly string[]>([]);
  const byId = new Map(games.map((saved) => [saved.game.id, saved]));
  const placed = new Set(places);
  const newcomers = [...byId.keys()].filter((id) => !placed.has(id));
  if (newcomers.length > 0) setPlaces([...newcomers, ...places]);

  const cards = places.flatMap(
    (id) => byId.get(id) ?? deleted.find(({ saved }) => saved.game.id === id) ?? [],
  );
  // Each has one way back: on its card, or else here.
  const others = (
    <RecentlyDeleted all={deleted.filter((one) => !cards.includes(one))} onRestore={onRestore} />
  );
  if (cards.length === 0) return others;
  return (
    <>
      {' '}
      <section className="stack">
        <h3>Your puzzles</h3>
        <ul className="cards">
          {cards
            .slice(0, shown)
            .map((card) =>
              'key' in card ? (
                <DeletedCard key={card.key} deleted={card} onRestore={onRestore} />
              ) : (
                <PuzzleCard
                  key={card.game.id}
                  puzzle={card.game.puzzle}
                  saved={card}
                  onOpen={() => openGame(card.game)}
                  onDone={onDone}
                />
              ),
            )}
        </ul>
        {cards.length > shown && (
          <button type="button" className="button" onClick={() => setShown(shown + MORE_SHOWN)}>
            Show more ({cards.length - shown} left)
          </button>
        )}
      </section>
      {others}
    </>
  );
}
