import type { Grid } from './grid.ts';
import { createPuzzle, type Puzzle } from './puzzle.ts';
import { pick, shuffle, type Random } from './random.ts';
import type { Scoring } from './scoring.ts';
import type { Tile } from './tile.ts';

export const DICE_NAMES = ['modern', 'classic', 'big', 'super'] as const;
export type DiceName = (typeof DICE_NAMES)[number];

export interface DiceSet {
  /** Stored as the title of a rolled puzzle. Screens name the dice with `diceName`. */
  readonly title: string;
  readonly side: number;
  readonly min: number;
  readonly scoring: Scoring;
  readonly minutes: number;
  readonly dice: readonly (readonly Tile[])[];
}

/** Spaces separate the dice. A face is a capital with any small letters after it, or # for a blocked face. */
const readDice = (text: string): Tile[][] =>
  text.split(/\s+/).map((die) => (die.match(/[A-Z#][a-z]*/g) ?? []).map((face) => face.toUpperCase()));

export const DICE: Record<DiceName, DiceSet> = {
  modern: {
    title: 'Modern 4×4',
    side: 4,
    min: 3,
    scoring: 'standard',
    minutes: 3,
    dice: readDice(`AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
      DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ`),
  },
  classic: {
    title: 'Classic 4×4',
    side: 4,
    min: 3,
    scoring: 'standard',
    minutes: 3,
    dice: readDice(`AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX
      DENOSW DKNOTU EEFHIY EGKLUY EGINTV EHINPS ELPSTU GILRUW`),
  },
  big: {
    title: 'Big 5×5',
    side: 5,
    min: 4,
    scoring: 'big',
    minutes: 3,
    dice: readDice(`AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCENST
      CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU
      FIPRSY GORRVW IPRRRY NOOTUW OOOTTU`),
  },
  super: {
    title: 'Super 6×6',
    side: 6,
    min: 4,
    scoring: 'super',
    minutes: 4,
    dice: readDice(`AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY
      AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS
      EIILST EILPST EIO### EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU`),
  },
};

export function rollDice({ side, dice }: DiceSet, random: Random): Grid {
  return { height: side, width: side, tiles: shuffle(random, dice).map((die) => pick(random, die)) };
}

/** A fresh roll, under the rules and scoring that go with its dice. */
export function rollPuzzle(name: DiceName, random: Random): Puzzle {
  const { title, min, scoring } = DICE[name];
  return createPuzzle({ title, scoring, grid: rollDice(DICE[name], random), rules: { min } });
}
