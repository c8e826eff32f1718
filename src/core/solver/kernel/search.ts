// The fast search, in AssemblyScript. `src/build/site/kernel.ts` compiles it, and gives it the constants that are
// not declared here. `kernel.ts` calls it.
//
// Every path that begins a word is a step in one queue, so all paths grow together. A processor loses most
// of its time in such a search to branches that it guesses wrongly, so the loops write first, and then
// advance by as much as was worth writing.

/** Cells lie at places in rows of one length, inside a border, so each neighbour is a fixed distance away. */
const ROW = MAX_SIDE + 2;
const PLACES = 1 << PLACE_BITS;
const MOST_CELLS = MAX_SIDE * MAX_SIDE;
/** Far more than real words need from the cells of one batch. */
const MOST_STEPS = 1 << 17;
/** A step always writes all eight next steps, so the queue needs spare room. */
const STEP_ROOM = MOST_STEPS + 16;
const EDGE_BYTES = EDGE_SIZE * 4;

// A step's state is its edge of the word graph, with the first and last of the four integers given over to
// the cells that the path has used: a bit for each cell of a square, which repeats across a larger grid.
const SQUARE = 8;
const FIRST_MASK_BIT = MASK * 32;

// What is known of a place.
/** For the eight neighbours' letters, and then for their cells: which byte of a state tells, and which bit. */
const BYTES_AROUND = 0;
const BITS_AROUND = 16;
/** The place's own bit among the used cells. */
const USE = 32;
/** The bits of a mask that come before its letter's. */
const BITS_BELOW = 48;
const SPELLING = 52;
const PLACE_BYTES = 64;

// The memory, in order.
/** For each set of directions, the distances to those neighbours, with no gaps between. */
const DISTANCES = 0;
const PLACE_FACTS = DISTANCES + 256 * 32;
/** By place, two bytes: the numbers of the bits of a state that stand for its letter and for its cell. */
const BIT_NUMBERS = PLACE_FACTS + PLACES * PLACE_BYTES;
export const CELL_AT = BIT_NUMBERS + PLACES * 2;
const PLACE_OF = CELL_AT + PLACES * 2;
/** By cell: the mask bit of its first letter, below the address of its spelling if the bit does not tell all. */
export const TILES = PLACE_OF + PLACES * 2;
/** Runs of letters, each ended by -1. */
export const SPELLINGS = TILES + PLACES * 4;
const STATES = SPELLINGS + MOST_CELLS * (MAX_WORD_LETTERS + 4) * 4;
/** By step: the step before, above the place. Step 0 is the empty path. */
export const LINKS = STATES + STEP_ROOM * 16;
/** By step: the rank so far, above the number of letters. */
export const TALLIES = LINKS + STEP_ROOM * 4;
/** The steps that end words. */
export const FOUND = TALLIES + STEP_ROOM * 4;
export const EDGES = FOUND + STEP_ROOM * 4;

/** After the edges, a byte for each rank: the search that last found the word. It saves clearing them. */
let marks = 0;
let markCount = 0;
let mark = 0;

let shortest = 0;
let longest = 0;
/** With this many letters, a path may reach a cell that has the same bit as one that it has used. */
let farLetters = 0;
let stepsLeft = 0;

/** In the order of `DIRECTIONS`, which decides which of a word's paths is found. */
function distancesAround(): v128 {
  const row = <i16>ROW;
  return i16x8(1, row + 1, row, row - 1, -1, -row - 1, -row, -row + 1);
}

/** Makes room for a dictionary, whose edges the caller then writes. Returns whether there was room. */
export function open(edgeBytes: i32, words: i32): bool {
  marks = EDGES + edgeBytes;
  markCount = words + 1;
  if (memory.grow(((marks + markCount) >>> 16) + 1) < 0) return false;
  v128.store(BIT_NUMBERS, distancesAround());
  for (let ways = 0; ways < 256; ways++) {
    for (let left = ways, at = DISTANCES + ways * 32; left; left &= left - 1, at += 4) {
      store<i32>(at, load<i16>(ctz(left) * 2, BIT_NUMBERS));
    }
  }
  return true;
}

/** Begins the search of the grid in TILES. */
export function begin(height: i32, width: i32, revisit: bool, min: i32, max: i32, mostSteps: i32): void {
  shortest = min;
  longest = max;
  stepsLeft = mostSteps;
  farLetters = revisit || (height <= SQUARE && width <= SQUARE) ? i32.MAX_VALUE : SQUARE;
  if (++mark > 0xff) {
    memory.fill(marks, 0, markCount);
    mark = 1;
  }
  layTiles(height, width, revisit);
  for (let cell = 0; cell < height * width; cell++) lookAround(load<u16>(cell * 2, PLACE_OF));
}

function layTiles(height: i32, width: i32, revisit: bool): void {
  const border = i8x16.splat(<i8>(FIRST_MASK_BIT + NO_BIT));
  for (let row = 0; row < height + 2; row++) {
    for (let column = 0; column < width + 2; column += 8) {
      v128.store((row * ROW + column) * 2, border, BIT_NUMBERS);
    }
  }
  const byteNumbers = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let row = 0, cell = 0; row < height; row++) {
    // Four rows of the square lie before the edge's two integers, and four after.
    const usedByte = (row & 3) + (row & 4) * 3;
    const inUsedByte = i8x16.eq(byteNumbers, i8x16.splat(<i8>usedByte));
    for (let column = 0; column < width; column++, cell++) {
      const place = (row + 1) * ROW + column + 1;
      const facts = PLACE_FACTS + place * PLACE_BYTES;
      const tile = load<i32>(cell * 4, TILES);
      const bit = tile & 0xff;
      const usedBit = column & (SQUARE - 1);
      store<u16>(place * 2, (FIRST_MASK_BIT + bit) | ((usedByte * 8 + usedBit) << 8), BIT_NUMBERS);
      store<u16>(place * 2, cell, CELL_AT);
      store<u16>(cell * 2, place, PLACE_OF);
      v128.store(facts, v128.and(inUsedByte, i8x16.splat(<i8>(i32(!revisit) << usedBit))), USE);
      store<i32>(facts, ~(-1 << bit), BITS_BELOW);
      store<i32>(facts, tile >>> 8, SPELLING);
    }
  }
}

function lookAround(place: i32): void {
  const above = v128.load64_zero((place - ROW - 1) * 2, BIT_NUMBERS);
  const aboveAndBelow = v128.load64_lane((place + ROW - 1) * 2, above, 1, BIT_NUMBERS);
  const beside = v128.load64_zero((place - 1) * 2, BIT_NUMBERS);
  const numbers = i8x16.shuffle(
    aboveAndBelow,
    beside,
    20,
    12,
    10,
    8,
    16,
    0,
    2,
    4,
    21,
    13,
    11,
    9,
    17,
    1,
    3,
    5,
  );
  const powersOfTwo = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const facts = PLACE_FACTS + place * PLACE_BYTES;
  v128.store(facts, i8x16.shr_u(numbers, 3), BYTES_AROUND);
  v128.store(facts, i8x16.swizzle(powersOfTwo, v128.and(numbers, i8x16.splat(7))), BITS_AROUND);
}

/**
 * Lists in FOUND the words that start in a range of cells and are new to this grid. Returns how many there
 * are, or -1 if there are too many paths.
 */
export function search(firstCell: i32, endCell: i32): i32 {
  // Steps are counted in fours, which makes each its own offset in LINKS and TALLIES.
  let end = 4;
  const rootMask = load<i32>(EDGES + MASK * 4);
  store<i32>(STATES + FIRST * 4, load<i32>(EDGES + FIRST * 4));
  store<i32>(STATES + MASK * 4, rootMask);
  for (let cell = firstCell; cell < endCell; cell++) {
    store<i32>(end, load<u16>(cell * 2, PLACE_OF), LINKS);
    end += ((rootMask >>> load<u8>(cell * 4, TILES)) & 1) * 4;
  }

  const far = farLetters;
  let foundEnd = 0;
  for (let step = 4; step < end; step += 4) {
    const link = load<i32>(step, LINKS);
    const place = link & (PLACES - 1);
    const facts = place * PLACE_BYTES;
    const before = link >>> PLACE_BITS;
    const stateBefore = before * 16;
    let tally = load<i32>(before * 4, TALLIES);
    let edge = load<i32>(stateBefore, STATES + FIRST * 4) * 4;
    edge +=
      popcnt(load<i32>(stateBefore, STATES + MASK * 4) & load<i32>(facts, PLACE_FACTS + BITS_BELOW)) *
      EDGE_BYTES;

    let spelling = load<i32>(facts, PLACE_FACTS + SPELLING);
    if (spelling) {
      edge = inline.always(siblingWith(edge, load<i32>(spelling)));
      while (edge && load<i32>((spelling += 4)) >= 0) {
        tally += inline.always(tallyOf(edge));
        edge = inline.always(siblingWith(load<i32>(edge, EDGES + FIRST * 4) * 4, load<i32>(spelling)));
      }
      if (!edge) continue;
    }
    tally += inline.always(tallyOf(edge));
    store<i32>(step, tally, TALLIES);
    store<i32>(foundEnd, step, FOUND);
    foundEnd += (load<i32>(edge, EDGES + LABEL * 4) & ENDS_WORD) * 4;

    const used = v128.or(v128.load(stateBefore, STATES), v128.load(facts, PLACE_FACTS + USE));
    const state = v128.shuffle<i32>(used, v128.load(edge, EDGES), 0, <u8>(4 + FIRST), <u8>(4 + MASK), 3);
    v128.store(step * 4, state, STATES);

    // Sixteen questions at once: may each neighbour's letter follow, and has its cell been used?
    const bytes = i8x16.swizzle(state, v128.load(facts, PLACE_FACTS + BYTES_AROUND));
    const bits = v128.and(bytes, v128.load(facts, PLACE_FACTS + BITS_AROUND));
    const noes = i8x16.bitmask(i8x16.eq(bits, i8x16.splat(0)));
    let ways = ~noes & (noes >>> 8);
    if ((tally & ((1 << LENGTH_BITS) - 1)) >= far) ways = ~noes & inline.always(unusedWays(place, before));

    const links = i32x4.splat((step << (PLACE_BITS - 2)) | place);
    v128.store(end, i32x4.add(links, v128.load(ways * 32, DISTANCES)), LINKS);
    v128.store(end, i32x4.add(links, v128.load(ways * 32, DISTANCES + 16)), LINKS + 16);
    end += popcnt(ways) * 4;
    if (end > MOST_STEPS * 4) return -1;
  }
  stepsLeft -= end >>> 2;
  return stepsLeft < 0 ? -1 : keepNewWords(foundEnd);
}

function tallyOf(edge: i32): i32 {
  return (load<i32>(edge, EDGES + RANK * 4) << LENGTH_BITS) + 1;
}

/** The edge with a letter, from this one to the end of its node, or 0. */
function siblingWith(edge: i32, letter: i32): i32 {
  while (edge) {
    const label = load<i32>(edge, EDGES + LABEL * 4);
    if (label >>> FLAG_BITS === letter) break;
    edge = label & ENDS_NODE ? 0 : edge + EDGE_BYTES;
  }
  return edge;
}

/** Checks the whole path, because two cells of a long path may share a bit. */
function unusedWays(place: i32, before: i32): i32 {
  let used = i16x8.splat(0);
  while (before) {
    const link = load<i32>(before * 4, LINKS);
    const distance = i16x8.splat(<i16>((link & (PLACES - 1)) - place));
    used = v128.or(used, i16x8.eq(distance, inline.always(distancesAround())));
    before = link >>> PLACE_BITS;
  }
  return i16x8.bitmask(used) ^ 0xff;
}

function keepNewWords(foundEnd: i32): i32 {
  const base = marks;
  const current = mark;
  const min = shortest;
  const max = longest;
  let kept = 0;
  for (let at = 0; at < foundEnd; at += 4) {
    const step = load<i32>(at, FOUND);
    const tally = load<i32>(step, TALLIES);
    const letters = tally & ((1 << LENGTH_BITS) - 1);
    const address = base + (tally >>> LENGTH_BITS);
    store<i32>(kept * 4, step >>> 2, FOUND);
    kept += i32(<i32>load<u8>(address) !== current) & i32(letters >= min) & i32(letters <= max);
    store<u8>(address, current);
  }
  return kept;
}
