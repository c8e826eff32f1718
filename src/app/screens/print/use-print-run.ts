import { useMemo, useState } from 'react';
import { formatLink } from '../../../core/puzzle/file/link.ts';
import { checkedAs } from '../../../make/generator/list-language.ts';
import { puzzleForPupils } from '../../../make/print/entries.ts';
import { notesOn } from '../../../make/print/notes.ts';
import { listStyleOf, PRINTING, type PrintRun, type Sheet } from '../../../make/print/sheet.ts';
import type { Grid } from '../../../core/puzzle/grid.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { gridsPrinted, type PrintOptions, type Version } from '../../../make/recipes/paperwork.ts';
import { reworded, unworded } from '../../../make/recipes/recipe.ts';
import type { SetRequest } from '../../../make/recipes/sets.ts';
import { useActions } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { useSteady } from '../../parts/use-steady.ts';
import { say } from '../../messages/say.ts';

const NONE: readonly never[] = [];

/** Matches this computer, a name on a local network, or an IP address, which is seldom public. */
const NOT_PUBLIC = /^[^.]*$|\.(localhost|local|lan|internal|home\.arpa)$|^[\d.]+$/;

/** The site's address, if a pupil's phone could reach it from home. */
export const publicAddress = ({ hostname, origin, pathname }: URL | Location = location): string | null =>
  NOT_PUBLIC.test(hostname) ? null : origin + pathname;

/** Levels differ in the directions of straight words, and a set needs words to lay again. */
const gridsFor = (puzzle: Puzzle, { grids }: PrintOptions): PrintOptions['grids'] =>
  !PRINTING[puzzle.kind].hasList || (grids === 'levels' && puzzle.rules.paths !== 'straight') ? 1 : grids;

/** Null until the links of its QR codes, if it has any, have been worked out. */
function useLinks(run: PrintRun | null): PrintRun | null {
  const address = run?.options.qrCode ? publicAddress() : null;
  const linking = useTask(
    async (bare: PrintRun): Promise<PrintRun> => {
      const withLink = (sheet: Sheet) =>
        formatLink(puzzleForPupils(sheet, bare)).then(
          (fragment) => ({ ...sheet, link: `${address}#${fragment}` }),
          () => sheet,
        );
      return { ...bare, sheets: await Promise.all(bare.sheets.map(withLink)) };
    },
    address ? run : null,
  );
  return address ? (linking.output ?? null) : run;
}

/** Null until its links, and the words that a scramble must avoid, have arrived. */
export function useRun(sheets: readonly Sheet[] | null, options: PrintOptions, book?: PrintRun['book']) {
  const disguised =
    sheets?.filter((sheet) => ['scrambled', 'gaps'].includes(listStyleOf(sheet, options))) ?? [];
  const languages = useSteady(
    disguised.length > 0 ? [...new Set(disguised.map(({ puzzle }) => checkedAs(puzzle)))] : null,
  );
  const avoiding = useTask(useActions().job('wordsToAvoid'), languages);
  const avoid = languages ? avoiding.output : NONE;
  const linked = useLinks(
    useMemo(() => (sheets && avoid ? { sheets, options, avoid } : null), [sheets, options, avoid]),
  );
  return { run: useMemo((): PrintRun | null => linked && { ...linked, book }, [linked, book]), avoiding };
}

/** One puzzle, or a set of new grids for its words. */
export function usePuzzleRun(
  sheet: Sheet | null,
  options: PrintOptions,
  versions: readonly Version[],
  fromMake: boolean,
) {
  const puzzle = sheet?.puzzle;
  const count = puzzle ? gridsFor(puzzle, options) : 1;
  // Printing adds a version, which must not start the set afresh while it is on its way to the printer.
  const wanted = useSteady(puzzle && count !== 1 ? { puzzle: unworded(puzzle), grids: count } : null);
  const [asked, setAsked] = useState<{ wanted: typeof wanted; request: SetRequest | null }>({
    wanted: null,
    request: null,
  });
  if (asked.wanted !== wanted) {
    const request = wanted && {
      ...wanted,
      fromMake,
      kept: gridsPrinted(versions, wanted.puzzle, wanted.grids),
    };
    setAsked({ wanted, request });
  }
  const job = useTask(useActions().job('makeSet'), asked.request);
  const set = asked.wanted === wanted ? job.output : undefined;

  const sheets = useMemo(() => {
    if (!sheet || !wanted) return sheet && [sheet];
    return set?.sheets.map((each) => ({ ...each, puzzle: reworded(each.puzzle, sheet.puzzle) })) ?? null;
  }, [sheet, wanted, set]);
  const { run, avoiding } = useRun(sheets, options);
  const notes = useMemo(
    () => (run && puzzle ? [...notesOn(run, puzzle.targets), ...(set?.notes ?? [])].map(say) : []),
    [run, puzzle, set],
  );
  const grids: readonly Grid[] = set?.sheets.map((each) => each.puzzle.grid) ?? NONE;
  return { run, notes, grids, isSet: count !== 1, job: avoiding.error ? avoiding : job };
}
