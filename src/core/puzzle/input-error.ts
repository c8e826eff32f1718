/** Bad input, as opposed to a bug: its message is fit to show to the person who supplied it. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** The line at fault, from 1, where there is one. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(line === undefined ? message : `Line ${line}: ${message}`);
    this.line = line;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
