import { note, type Note } from './note.ts';

/** Bad input, as opposed to a bug. Its note is fit to show to the person who supplied the input. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly note: Note;
  /** The line at fault, from 1, where there is one. */
  readonly line: number | undefined;

  constructor(problem: Note, line?: number) {
    super();
    this.note = line === undefined ? problem : note('at-line', line, problem);
    this.line = line;
  }

  override get message(): string {
    if (this.note.code === 'unexpected') return String(this.note.values[0]);
    return [this.note.code, ...this.note.values.map((value) => JSON.stringify(value))].join(' ');
  }
}

/** A bug has no wording of its own, so its message is passed on as it is. */
export const noteOf = (error: unknown): Note =>
  error instanceof InputError
    ? error.note
    : note('unexpected', error instanceof Error ? error.message : String(error));
