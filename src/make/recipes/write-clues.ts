// Writes clues into a list as it was typed, and takes nothing out of it.
import { splitLines } from '../../core/puzzle/file/lines.ts';
import { formatTargetLines } from '../../core/puzzle/file/target-lines.ts';
import type { Target } from '../../core/puzzle/puzzle.ts';
import { readTargets } from '../../read/text/read-targets.ts';
import type { Recipe } from './recipe.ts';

type Written = Pick<Recipe, 'list' | 'reading'>;
type Roles = NonNullable<NonNullable<Recipe['reading']>['roles']>;

const LABEL = /^[^,]*?:/;
const SEPARATOR = /[,;\t]| {2,}/;
const BULLET = /^\P{L}+/u;

/** A clue runs to the end of its line, so "Pets: cat, dog" becomes three lines. */
function linesWithClues(line: string, clues: ReadonlyMap<string, string>): string[] {
  const label = LABEL.exec(line)?.[0] ?? '';
  const words = line
    .slice(label.length)
    .split(SEPARATOR)
    .map((word) => word.trim());
  return [label, ...words].filter(Boolean).map((word) => {
    const clue = clues.get(word.replace(BULLET, ''));
    return clue ? `${word} = ${clue}` : word;
  });
}

/** Rewrites as few lines as it can. With `pinned`, a word without one cannot pass for a heading. */
function inPlace({ list, reading }: Written, clues: ReadonlyMap<string, string>, pinned: boolean): Written {
  // Words that are thrown out are reported with their lines, and those of unticked lists are not.
  const { lines, leftOut, lists } = readTargets(list, undefined, {
    ...reading,
    thrownOut: [...clues.keys()],
  });
  const toRewrite = new Set(leftOut.flatMap(({ line, text }) => (clues.has(text) ? line : [])));
  const ofWords = new Set(lines.flatMap(({ number, role }) => (role === 'words' ? number : [])));
  const written: string[] = [];
  const roles: Roles = {};
  for (const { number, text } of splitLines(list)) {
    const role = reading?.roles?.[number] ?? (pinned && ofWords.has(number) ? 'words' : undefined);
    // Once "Week 1:" is a heading, "Week 2: cat, dog" must be one too, or it would be read as part of it.
    const isRewritten = toRewrite.has(number) || lists.some(({ name }) => text.trim().startsWith(`${name}:`));
    for (const line of isRewritten
      ? linesWithClues(text, toRewrite.has(number) ? clues : new Map())
      : [text]) {
      written.push(line);
      if (role && !(isRewritten && line.endsWith(':'))) roles[written.length] = role;
    }
  }
  return { list: written.join('\n'), reading: { ...reading, roles } };
}

/** For a layout that has no place for clues, such as a table: the clued words, and then the old text, ignored. */
function above(list: string, targets: readonly Target[]): Written {
  const text = `${formatTargetLines(targets)}\n\n${list}`;
  const roles = splitLines(text).map(
    ({ number }) => [number, number > targets.length ? 'ignored' : 'words'] as const,
  );
  return { list: text, reading: { roles: Object.fromEntries(roles) } };
}

/** `clues` is by the word as the list spells it. */
export function writeClues(given: Written, clues: ReadonlyMap<string, string>): Written {
  const read = ({ list, reading }: Written) => readTargets(list, undefined, reading);
  const { lists, targets: before } = read(given);
  const targets = before.map(({ text, clue }) => ({ text, clue: clues.get(text) ?? clue, hidden: false }));
  function readsAsMeant(written: Written): boolean {
    const after = read(written);
    return (
      formatTargetLines(after.targets) === formatTargetLines(targets) &&
      JSON.stringify(after.lists) === JSON.stringify(lists)
    );
  }
  return (
    [false, true].map((pinned) => inPlace(given, clues, pinned)).find(readsAsMeant) ??
    above(given.list, targets)
  );
}
