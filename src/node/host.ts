/** What the command needs of the process that runs it. */
export interface Host {
  input(): AsyncIterable<Uint8Array>;
  output(text: string): void;
  errors(text: string): void;
  /** The folder of the built site, with the word data in `words`. */
  readonly site: string;
  newSeed(): string;
  /** The date on this computer's calendar, as 2026-12-25. */
  today(): string;
  /** Says which paper to use: en-US, or en_US.UTF-8. */
  readonly locale: string;
  /** Stops a server. Without it, one runs until the process is ended. */
  readonly signal?: AbortSignal;
}

export const STATUS = { done: 0, badInput: 1, badUsage: 2, incomplete: 3 } as const;

/** Text from a file must not be able to steer the terminal, or reorder what it shows. */
const printable = (text: string): string =>
  text.replace(/(?!\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (character) => (character === '\t' ? ' ' : ''));

export const print = (host: Host, text: string): void => host.output(printable(text));

/** One line on standard error. */
export const report = (host: Host, message: string): void =>
  host.errors(`wordtrail: ${printable(message.replace(/[\n\u2028\u2029]/g, ' '))}\n`);
