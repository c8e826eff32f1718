import * as v from 'valibot';
import { parsePuzzleFile } from '../formats/puzzle-file.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';

const Index = v.array(v.object({ file: v.string(), level: v.picklist(['easy', 'medium', 'hard']) }));

export interface Bundled {
  readonly id: string;
  readonly level: string;
  readonly puzzle: Puzzle;
}

export async function loadBundled(fetchText: (path: string) => Promise<string>): Promise<Bundled[]> {
  const index = v.parse(Index, JSON.parse(await fetchText('puzzles/index.json')));
  return Promise.all(
    index.map(async ({ file, level }) => ({
      id: `bundled-${file.replace(/\.txt$/, '')}`,
      level,
      puzzle: parsePuzzleFile(await fetchText(`puzzles/${file}`)),
    })),
  );
}
