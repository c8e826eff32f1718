/**
 * An adaptive binary range coder. It learns how likely each bit is in its context, and spends less on the
 * likelier ones. Writer and reader learn alike, so they must be given the same contexts in the same order.
 */

const TABLE_BITS = 20;
const TABLE_SIZE = 1 << TABLE_BITS;
const CHANCE_BITS = 12;
const EVEN = 1 << (CHANCE_BITS - 1);
/** A context learns quickly at first, and then more slowly, until it has been met this often. */
const MOST_MEETINGS = 15;
const PACES = Array.from({ length: MOST_MEETINGS + 1 }, (_, meetings) =>
  Math.floor(256 / (1.5 + meetings * 1.75)),
);
const MOST_DIGITS = 29;

/** Mixes a number into a context. */
export const within = (context: number, detail: number): number =>
  Math.imul((context ^ (context >>> 15)) + detail + 1, 0x2c9277b5);

abstract class Coder {
  /** By hashed context: the chance of a 1, less EVEN, above four bits that count how often the context was met. */
  readonly #table = new Int16Array(TABLE_SIZE);
  /**
   * The interval that the bits so far leave open: its lowest and highest values, as unsigned 32-bit
   * numbers.
   */
  protected low = 0;
  protected high = -1;

  /** Tells which bit is coded, given the highest value that would stand for a 1. */
  protected abstract choose(split: number, bit: number): number;
  /** Moves on by one byte, on which the ends of the interval now agree. */
  protected abstract shift(): void;

  /** `variant` picks one of the slots that follow the context's own, which lie close in memory. */
  protected codeBit(context: number, variant: number, given: number): number {
    const slot = ((context >>> (32 - TABLE_BITS)) + variant) & (TABLE_SIZE - 1);
    const entry = this.#table[slot]!;
    const chance = (entry >> 4) + EVEN;
    const split = (this.low + Math.imul((this.high - this.low) >>> CHANCE_BITS, chance)) | 0;
    const bit = this.choose(split, given);
    if (bit === 1) this.high = split;
    else this.low = (split + 1) | 0;
    while ((this.low ^ this.high) >>> 24 === 0) {
      this.shift();
      this.low <<= 8;
      this.high = (this.high << 8) | 0xff;
    }
    const meetings = entry & MOST_MEETINGS;
    const learnt = chance + ((((bit === 1 ? 2 * EVEN - 1 : 16) - chance) * PACES[meetings]!) >> 8);
    this.#table[slot] = ((learnt - EVEN) << 4) | Math.min(meetings + 1, MOST_MEETINGS);
    return bit;
  }

  /**
   * A number goes as the count of its binary digits and then the digits, each in the context of those
   * before.
   */
  protected codeNumber(context: number, given: number): number {
    const givenDigits = 31 - Math.clz32(given + 1);
    let digits = 0;
    while (digits < MOST_DIGITS && this.codeBit(context, digits, digits < givenDigits ? 1 : 0) === 1)
      digits++;
    const afterCount = MOST_DIGITS + (1 << digits);
    let value = 1;
    while (--digits >= 0) {
      value = (value << 1) | this.codeBit(context, afterCount + value, ((given + 1) >> digits) & 1);
    }
    return value - 1;
  }
}

export class RangeWriter extends Coder {
  readonly #bytes: number[] = [];

  writeFlag(context: number, flag: boolean): void {
    this.codeBit(context, 0, Number(flag));
  }

  writeNumber(context: number, value: number): void {
    this.codeNumber(context, value);
  }

  finish(): Uint8Array {
    for (let i = 0; i < 4; i++, this.low <<= 8) this.shift();
    return Uint8Array.from(this.#bytes);
  }

  protected choose(_split: number, bit: number): number {
    return bit;
  }

  protected shift(): void {
    this.#bytes.push(this.low >>> 24);
  }
}

export class RangeReader extends Coder {
  readonly #bytes: Uint8Array;
  #offset = 0;
  #value = 0;

  constructor(bytes: Uint8Array) {
    super();
    this.#bytes = bytes;
    for (let i = 0; i < 4; i++) this.shift();
  }

  readFlag(context: number): boolean {
    return this.codeBit(context, 0, 0) === 1;
  }

  readNumber(context: number): number {
    return this.codeNumber(context, 0);
  }

  protected choose(split: number): number {
    return this.#value >>> 0 <= split >>> 0 ? 1 : 0;
  }

  protected shift(): void {
    this.#value = (this.#value << 8) | (this.#bytes[this.#offset++] ?? 0);
  }
}
