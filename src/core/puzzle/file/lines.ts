export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export const splitLines = (text: string): Line[] =>
  text.split(/\r\n?|\n/).map((line, index) => ({ number: index + 1, text: line }));

/** Someone's text, quoted and cut to fit in a message. */
export function quote(text: string): string {
  const start = text.trim().slice(0, 100);
  const letters = [...start.replace(/[\s\p{Cc}]+/gu, ' ')];
  return `"${letters.slice(0, 40).join('')}${letters.length > 40 ? '…' : ''}"`;
}
