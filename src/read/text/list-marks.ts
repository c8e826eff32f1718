// The marks with which other scripts part and number a list, as the ones that the readers know.

/** Unicode keeps each script's digits in a row of ten, from zero. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

const FOREIGN_MARK = /[،؛、・。､･]|(?!\d)\p{Nd}/u;
/** In a list of one entry a line, this is a foreign name of two or three parts. */
const KATAKANA_NAME = /^[^・]*[\p{Script=Katakana}ー](?:・[\p{Script=Katakana}ー]+){1,2}\s*$/u;

/** A clue, after `=`, is left as it was written. */
export function withPlainMarks(line: string, isOnlyLine: boolean): string {
  if (!FOREIGN_MARK.test(line)) return line;
  return line.replace(/^[^=]+/, (words) => {
    const entry = words.replaceAll('･', '・').replace(/^(\s*)・\s*/, '$1• ');
    return entry
      .replaceAll('・', !isOnlyLine && KATAKANA_NAME.test(entry) ? ' ' : ',')
      .replace(/[،、､]/g, ',')
      .replaceAll('؛', ';')
      .replace(/。\s*$/, '.')
      .replace(/\p{Nd}+(?=\s?[-.):,]|\s)/gu, (number) => Array.from(number, valueOf).join(''))
      .replace(/^(\s*\d+),(?=\S)/, (numbered, number: string) =>
        /^\s*\d+、/.test(line) ? `${number}. ` : numbered,
      );
  });
}
