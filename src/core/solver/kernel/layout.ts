// How the kernel packs its integers. Its build reads these too.

/** A link holds a place in this many bits, below the step before. */
export const PLACE_BITS = 12;
/** A tally holds a number of letters in this many bits, below the rank. */
export const LENGTH_BITS = 7;
/** No mask has this bit, so no word enters a cell that has it. */
export const NO_BIT = 31;
