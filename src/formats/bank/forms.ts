import type { InGrid } from '../evidence.ts';

const DOUBLED = [...'bdglmnprt'].map((letter) => `(?<=${letter}\\(-?)${letter}`).join('|');
const ENDING = [
  `(?:${DOUBLED})?(?:ing|ed|er|est|en|y)s?`,
  'e?s|[dehrx]|st|th|al|ly|ally|ies|[st]?ion|ation|ment|ness|less|ful(?:ly)?|[ai]ble|ous|ive|[ae]nce|ity',
  'ish|ist|ism|i[sz]e|ic|ial|ical|ary|or|ship|hood|ward|ren|me|ue',
  // Within a word, any letter or two.
  '\\p{L}{1,2}(?=\\)\\p{L})',
].join('|');
const BEGINNING = 'un|re|de|i[lmnr]|dis|mis|pre|non|sub|anti|auto|over|under|inter|super';
/** `accident(ally)`, `colo(u)r`, `(un)happy`, and with a space only what cannot be a clue: `forward (s)`. */
const OPTIONAL_PART = new RegExp(
  `(?<=\\p{L})\\(-?(${ENDING})\\)|\\((${BEGINNING})-?\\)(?=\\p{L})|(?<=\\p{L}) \\(-?(e?s|ly|ed|ing)\\)`,
  'giu',
);
const ALTERNATIVES = /^[^\s/]+(?:\/[^\s/]+)+$/;

const PART_OR_ASIDE = new RegExp(`${OPTIONAL_PART.source}|(\\([^()]*\\))`, 'giu');

/** The text without its brackets and what they hold, unless that is a part of a word. */
export const withoutAsides = (text: string): string =>
  text.replace(PART_OR_ASIDE, (found, _ending, _beginning, _spaced, aside?: string) => (aside ? '' : found));

/** The words that an entry stands for. Where the grid holds only some of them, those are meant. */
export function formsOf(text: string, inGrid: InGrid | null): string[] {
  if (!/[(/]/.test(text)) return [text];
  const spelledOut = text.replace(/(?<=\p{L}{3})\/(e?s)$/u, '($1)');
  const isChoice = ALTERNATIVES.test(spelledOut) && !/[\d.:]/.test(text);
  const forms = (isChoice ? spelledOut.split('/') : [spelledOut]).flatMap((word) => [
    ...new Set([word.replace(OPTIONAL_PART, ''), word.replace(OPTIONAL_PART, '$1$2$3')]),
  ]);
  const found = forms.filter((form) => inGrid?.(form));
  return found.length > 0 ? found : forms;
}
