// Turns a print run into pages. The preview, Print, PDF and pictures all draw these.
import { layAnswerKey } from './answer-key.ts';
import { keysOfBook, labelInBook, notesPage, titlePage, type Leaf } from './book.ts';
import type { Area } from './flow.ts';
import { INCH, INK, MM, type Block, type Page } from './marks.ts';
import { PAPERS, type Paper } from './options.ts';
import { textOfLabel, type Label } from './parts.ts';
import { tagsOf, titleOf, type PrintRun, type Sheet } from './sheet.ts';
import { textLine } from './text.ts';
import { wordingOf } from './wording.ts';
import { layWorksheet } from './worksheet.ts';

/** Nothing is drawn this near the foot of a page. */
export const BLANK_FOOT = 11 * MM;
const FOOT_LINE = 17;

const LOOSE = { top: 13 * MM, inner: 14 * MM, outer: 14 * MM };
/** The inner margin leaves room for the binding of a book of several hundred pages. */
const BOUND = { top: 0.55 * INCH, inner: 0.8 * INCH, outer: 0.5 * INCH };

function areaOf(paper: Paper, { top, inner, outer }: typeof LOOSE): Area {
  const { width, height } = PAPERS[paper];
  return { width: width - inner - outer, height: height - top - BLANK_FOOT - FOOT_LINE };
}

function pageOf(
  paper: Paper,
  margins: typeof LOOSE,
  { label, role, body }: Leaf,
  foot: string,
  isLeft = false,
): Page {
  const { width, height } = PAPERS[paper];
  const area = areaOf(paper, margins);
  const x = isLeft ? margins.outer : margins.inner;
  const footLine = textLine(
    foot,
    { size: 9, face: 'regular', ink: INK.soft },
    area.width,
    isLeft ? undefined : 'end',
  );
  return {
    width,
    height,
    label,
    role,
    draw: () => [
      ...body.draw(x, margins.top),
      ...(foot ? footLine.draw(x, height - BLANK_FOOT - footLine.height - 1) : []),
    ],
  };
}

export const layOut = (run: PrintRun): Page[] => (run.book ? layBook(run) : layLooseSheets(run));

/** All the worksheets, and then all the keys, so that the pile to hand out needs no sorting. */
function layLooseSheets(run: PrintRun): Page[] {
  const { sheets, options } = run;
  const area = areaOf(options.paper, LOOSE);
  const numbered = ({ puzzle }: Sheet, label: Label, bodies: readonly Block[]): Page[] =>
    bodies.map((body, i) =>
      pageOf(
        options.paper,
        LOOSE,
        { label: textOfLabel(label), body },
        bodies.length > 1 ? wordingOf(puzzle).pageOf(i + 1, bodies.length) : '',
      ),
    );
  const worksheets = (options.pages === 'key' ? [] : sheets).flatMap((sheet) => {
    const label = { title: titleOf(sheet.puzzle), tags: tagsOf(sheet) };
    return numbered(sheet, label, layWorksheet(sheet, label, run, area));
  });
  const keys = (options.pages === 'worksheet' ? [] : sheets).flatMap((sheet) => {
    const label = {
      title: titleOf(sheet.puzzle),
      tags: [wordingOf(sheet.puzzle).answerKey, ...tagsOf(sheet)],
    };
    return numbered(sheet, label, layAnswerKey(sheet, label, options, area));
  });
  return [...worksheets, ...keys];
}

function layBook(run: PrintRun): Page[] {
  const { sheets, options } = run;
  const area = areaOf(options.paper, BOUND);
  const puzzles: Leaf[] = [];
  for (const [i, sheet] of (options.pages === 'key' ? [] : sheets).entries()) {
    const label = labelInBook(sheet, i);
    const bodies = layWorksheet(sheet, label, run, area);
    // A two-page puzzle starts on a left-hand page, so that its list faces its grid.
    if (bodies.length > 1 && puzzles.length % 2 === 1) puzzles.push(notesPage(run, area));
    puzzles.push(...bodies.map((body): Leaf => ({ label: textOfLabel(label), role: 'puzzle', body })));
  }
  const keys = options.pages === 'worksheet' ? [] : keysOfBook(run, area);
  const front = titlePage(run, keys.length > 0 ? puzzles.length + 2 : null, area);
  return [front, ...puzzles, ...keys].map((leaf, i) =>
    pageOf(options.paper, BOUND, leaf, i === 0 ? '' : `${i + 1}`, i % 2 === 1),
  );
}
