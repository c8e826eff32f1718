import type { InGrid } from '../evidence.ts';

const DOUBLED = [...'bdglmnprt'].map((letter) => `(?<=${letter}\\(-?)${letter}`).join('|');
const ENDING = [
  `(?:${DOUBLED})?(?:ing|ed|er|est|en|y)s?`,
  'e?s|[adehrx]|st|th|al|ly|ally|ies|[st]?ion|ation|ment|ness|less|ful(?:ly)?|[ai]ble|ous|ive|[ae]nce|ity',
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
const PART_OR_ASIDE = new RegExp(`${OPTIONAL_PART.source}|\\(([^()]*)\\)`, 'giu');

export function cutAsides(written: string): { text: string; asides: string[] } {
  const asides: string[] = [];
  const text = written.replace(PART_OR_ASIDE, (found, _ending, _beginning, _spaced, aside?: string) =>
    aside === undefined ? found : (asides.push(aside), ''),
  );
  return { text, asides };
}

export const hasAside = (text: string): boolean => cutAsides(text).asides.length > 0;

/** `mouse/mice`, `hen/s`, `amigo/a` and `el/la artista` each stand for two. */
function alternativesOf(text: string): string[] {
  if (/[\d:]|\.\p{L}/u.test(text)) return [text];
  return text
    .replace(/^(.*\p{L}{2})o(s?) ?[/(]-?a\2\)?$/u, '$1o$2/$1a$2')
    .replace(/(?<=\p{L}{3})\/(e?s|[ae])$/u, '($1)')
    .replace(/^(\p{L}{1,3})\/(\p{L}{1,3}) (.+)/u, '$1 $3/$2 $3')
    .split('/')
    .map((part) => part.trim())
    .filter(Boolean);
}

export function formsOf(text: string, inGrid: InGrid | null): string[] {
  if (!/[(/]/.test(text) || text.length > 200) return [text];
  const forms = alternativesOf(text).flatMap((word) => [
    ...new Set([word.replace(OPTIONAL_PART, ''), word.replace(OPTIONAL_PART, '$1$2$3')]),
  ]);
  const found = forms.filter((form) => inGrid?.(form));
  return found.length > 0 ? found : forms;
}
