import { expect, test } from 'vitest';
import { say } from '../../src/app/messages/say.ts';
import { note } from '../../src/core/puzzle/note.ts';

test.each([String.raw`C:\users\x41`, String.raw`\u0041`, '\\', '{name} <0>#</0> $&'])(
  'a person’s own text, such as %s, passes through a message unchanged',
  (text) => expect(say(note('at-line', 2, text))).toBe(`Line 2: ${text}`),
);
