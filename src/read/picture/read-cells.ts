import type { Language } from '../../core/puzzle/languages.ts';
import { BLOCKED, type Tile } from '../../core/puzzle/tile.ts';
import { bestOf, mean, median, range, widthOf } from './geometry.ts';
import { LETTER_SIZE, turnedGlyph, type Glyph, type GlyphCutter } from './glyphs.ts';
import { areSmall, chanceOf, chancesFor, lettersOf, likeliest, readGlyphs, type Chances } from './letters.ts';
import { difference, groupsOf, meanGlyph, shapeOf } from './look-alikes.ts';
import { charactersOf, isLetter } from './characters.ts';
import { bearsOwnMark, markedLetters } from './marked-letters.ts';
import { likenesses } from './outlines.ts';
import type { Recognise, Step } from './recogniser.ts';

export interface CellReading {
  readonly tile: Tile;
  readonly chances: Chances;
  readonly sure: boolean;
  /** The player typed it, so no listed word may change it. */
  readonly mended?: boolean;
  /** A mark such as a pen stroke touches it, which explains a poor reading. */
  readonly marred?: boolean;
  /** It bears a mark that makes no letter of the language in play. */
  readonly isForeign?: boolean;
  /** The recogniser's own opinion, which may be a digit or a character of another script. */
  readonly seen: Step;
}

export const SURE = 0.9;
export const EMPTY_CELL: CellReading = { tile: BLOCKED, chances: new Map(), sure: false, seen: [] };

/** The tiles of two letters that word games have. */
const PAIRS = ['QU', 'AN', 'ER', 'HE', 'IN', 'TH'];
/** The pairs that are one letter in Spanish, as IJ is in Dutch. */
const DIGRAPHS = ['CH', 'LL', 'RR'];

/** Each cell's cleanest glyph, or nothing where there is only paper. */
export function firstGlyphs(cut: GlyphCutter, count: number): (Glyph | undefined)[] {
  const glyphs = range(count).map((cell) => cut(cell).next().value);
  const usual = median(glyphs.flatMap((glyph) => glyph?.contrast ?? []).filter((contrast) => contrast > 12));
  return glyphs.map((glyph) => (glyph && glyph.contrast > Math.max(10, usual / 6) ? glyph : undefined));
}

/** How many quarter turns clockwise set the glyphs upright. */
export async function findTurns(glyphs: readonly Glyph[], recognise: Recognise): Promise<number> {
  const clean = glyphs.filter(({ marred }) => !marred).slice(0, 80);
  const uprightness = (turns: number) => {
    const all = clean.map((glyph) => [...likenesses(turnedGlyph(glyph, turns))]);
    const among = (letters: RegExp) =>
      mean(all.map((own) => Math.max(...own.map(([letter, value]) => (letters.test(letter) ? value : 0)))));
    return Math.max(among(/[A-Z]/), among(/[a-zCIOSVWXZ]/));
  };
  // Most pictures are the right way up, and a grid of X and O reads well any way.
  const ways = range(4).map((turns) => ({ turns, score: uprightness(turns) + (turns === 0 ? 0.02 : 0) }));
  const close = ways.filter(({ score }) => ways.every((other) => other.score < score + 0.04));
  for (const way of close.length > 1 ? close : []) {
    const some = clean.slice(0, 24).map((glyph) => turnedGlyph(glyph, way.turns));
    const steps = await readGlyphs(some, recognise);
    way.score += 0.15 * mean(steps.map((step) => likeliest(lettersOf(step, 'I')).chance));
  }
  return bestOf(close, ({ score }) => score)!.turns;
}

/** The tile that a die's letter makes with the letter beside it. */
export async function tileFor(letter: string, glyph: Glyph, recognise: Recognise): Promise<Tile> {
  const { companion } = glyph;
  if (!companion || companion.side % 2 === 0) return letter;
  const isFirst = companion.side === 1;
  if (!PAIRS.some((pair) => pair[isFirst ? 0 : 1] === letter)) return letter;
  const steps = await readGlyphs(isFirst ? [glyph, companion.glyph] : [companion.glyph, glyph], recognise);
  const pair = steps.map((step) => likeliest(lettersOf(step, 'I')).letter).join('');
  return PAIRS.includes(pair) ? pair : letter;
}

/** The two letters in a cell, if it has two. A board's tile may bear any two. */
async function readPair(
  { ink, halves, width }: NonNullable<Glyph['pair']>,
  isBoard: boolean,
  recognise: Recognise,
) {
  const opinions =
    halves.length > 0
      ? (await readGlyphs(halves, recognise)).map((step, at) => chancesFor(halves[at]!, step, false))
      : charactersOf(await recognise(ink))
          .filter(isLetter)
          .map(({ chances }) => chances);
  const letters = opinions.map(likeliest);
  const read = letters.map(({ letter }) => letter).join('');
  // The recogniser makes a second stroke of a J, which is wider.
  const tile = read === 'II' && halves[1] && halves[1].width > 2 * halves[0]!.width ? 'IJ' : read;
  const chance = Math.min(...letters.map((own) => own.chance));
  if (tile.length !== 2 || (chance < 0.5 && tile !== 'IJ')) return undefined;
  const isKnown = PAIRS.includes(tile);
  // Faint print breaks one letter in two, and a stroke beside a letter is more often a pen's or a rule's.
  const isWide = width > 1.12 * LETTER_SIZE;
  const isLikely =
    isKnown || tile === 'IJ' || (isWide && (DIGRAPHS.includes(tile) || (isBoard && !/[IL]/.test(tile))));
  return isLikely || isWide ? { tile, isLikely, sure: isKnown && chance >= SURE } : undefined;
}

/** A second look is slow, and cannot rescue a reading with more unsure cells than this. */
const MOST_SECOND_LOOKS = 24;
const MOST_PAIRS = 16;
const SIMILAR = 0.38;
/** The most cells that a board of tiles or dice has. */
export const BOARD_CELLS = 36;

/** Reads upright print. */
export async function readCells(
  glyphs: readonly (Glyph | undefined)[],
  cut: GlyphCutter,
  language: Language,
  recognise: Recognise,
): Promise<CellReading[]> {
  const cells = glyphs.flatMap((glyph, cell) => (glyph ? { cell, glyph, shape: shapeOf(glyph) } : []));
  const groups = groupsOf(cells.map(({ shape }) => shape)).map((group) => group.map((at) => cells[at]!));
  const steps = await readGlyphs(
    groups.map((group) => meanGlyph(group.map(({ glyph }) => glyph))),
    recognise,
  );
  const small = areSmall(steps);
  const usualHeight = median(cells.map(({ glyph }) => glyph.height));
  const isTall = ({ height, marred }: Glyph, by: number) => !small && !marred && height > by * usualHeight;
  function opinionOf(glyph: Glyph, step: Step): Chances {
    const chances = chancesFor(glyph, step, small);
    // A round capital that hangs below the line is a Q, whose long tail can pass for the foot of a 2.
    const round = chanceOf(step, /[OoQ029]/);
    return isTall(glyph, 1.17) && round > 0.5 && (chances.get('Q') ?? 0) < 0.5
      ? new Map([['Q', 0.85 * round]])
      : chances;
  }
  const read = groups.flatMap((group, index) =>
    group.map((own) => ({ ...own, seen: steps[index]!, chances: opinionOf(own.glyph, steps[index]!) })),
  );
  const certainty = ({ glyph, chances }: { glyph: Glyph; chances: Chances }) =>
    likeliest(chances).chance * (glyph.marred ? 0.8 : 1);
  const [sure, unsure] = [
    read.filter((own) => certainty(own) >= SURE),
    read.filter((own) => certainty(own) < SURE),
  ];

  const looks = unsure
    .toSorted((a, b) => certainty(a) - certainty(b))
    .slice(0, MOST_SECOND_LOOKS)
    .flatMap((own) => [...cut(own.cell)].slice(0, own.glyph.marred ? 3 : 2).map((glyph) => ({ own, glyph })));
  // A sure letter after each pair makes the strip look like a word, which the recogniser reads better.
  const strip = looks.flatMap(({ glyph }, index) =>
    index % 2 && sure.length > 0 ? [glyph, sure[(index * 37) % sure.length]!.glyph] : [glyph],
  );
  const again = await readGlyphs(strip, recognise);
  for (const own of unsure) {
    const opinions = looks.flatMap(({ own: other, glyph }) =>
      other === own ? { glyph, chances: opinionOf(glyph, again[strip.indexOf(glyph)]!) } : [],
    );
    // Only unsure cells take the vote of their look-alikes: a vote on every cell would turn Q into O.
    const twin = bestOf(sure, ({ shape }) => -difference(shape, own.shape, SIMILAR));
    const isTwin = twin && difference(twin.shape, own.shape, SIMILAR) < SIMILAR;
    own.chances = pooled(
      [own, ...opinions, ...(isTwin ? [twin, twin] : [])].map((opinion) => ({
        chances: opinion.chances,
        weight: certainty(opinion) ** 2 + 0.01,
      })),
    );
  }

  const readings = glyphs.map(() => EMPTY_CELL);
  const inked = read.map(({ glyph: { pieces }, chances }) => ({
    letter: likeliest(chances).letter,
    isSmall: small,
    body: pieces[0]!,
    around: pieces.slice(1),
  }));
  const marked = markedLetters(inked, language);
  let pairsLeft = MOST_PAIRS;
  for (const [at, { cell, glyph, chances, seen }] of read.entries()) {
    const { letter, chance } = likeliest(chances);
    const own = glyph.marred || marked[at] === 'Ñ' ? undefined : marked[at];
    // A tilde that has run into its N shows only in the height.
    const isTildeGuessed = !own && letter === 'N' && isTall(glyph, 1.2);
    const hasTilde = isTildeGuessed || (letter === 'N' && glyph.marks.includes(0));
    const isWideLetter =
      /[MW]/.test(letter) && chance >= SURE && glyph.pair?.width === widthOf(inked[at]!.body);
    const pair =
      glyph.pair && own !== 'Æ' && !isWideLetter && pairsLeft-- > 0
        ? await readPair(glyph.pair, glyphs.length <= BOARD_CELLS, recognise)
        : undefined;
    const isClear = (chance >= SURE || /[ŁØÆ]/.test(own ?? '')) && !isTildeGuessed && !glyph.marred;
    readings[cell] = {
      tile: pair?.isLikely ? pair.tile : (own ?? (hasTilde ? 'Ñ' : letter || BLOCKED)),
      chances,
      seen,
      marred: glyph.marred,
      isForeign: !own && !glyph.marred && bearsOwnMark(inked[at]!),
      sure: pair ? pair.sure : isClear,
    };
  }
  return readings;
}

function pooled(opinions: readonly { chances: Chances; weight: number }[]): Chances {
  const total = opinions.reduce((all, { weight }) => all + weight, 0);
  const result = new Map<string, number>();
  for (const { chances, weight } of opinions) {
    for (const [letter, chance] of chances) {
      result.set(letter, (result.get(letter) ?? 0) + (chance * weight) / total);
    }
  }
  return result;
}
